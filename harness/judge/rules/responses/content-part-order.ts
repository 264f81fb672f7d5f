import { asIndex, asObject, asText, isObject, objectsIn } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { deltasOf, type Item } from '../../../wire/responses/items.ts';
import { knownItems, type ResponsesFacts, settledItems, TEXTS, toldTexts } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

const PART_EVENTS = { content: 'content_part', summary: 'reasoning_summary_part' };
const UNCLOSED = { severity: 'warning', kind: 'unclosed' } as const;

export const responsesContentPartOrder: Rule<ResponsesFacts> = {
  id: 'responses/content-part-order',
  level: 'MUST',
  statement:
    'The text of a message runs `content_part.added`, its deltas, `output_text.done`, `content_part.done`. Each has the `content_index` of its part, counted from 0. Reasoning and its summary likewise add a part before their deltas.',
  evidence:
    'Open Responses asks for it. A part that is not closed in order is a warning, and so is one that is added with text that its deltas repeat, or a summary without deltas. A turn that was cut short may leave its last part open.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    const settled = new Set(settledItems(facts));
    for (const item of knownItems(facts)) {
      if (item.type === 'message') yield* missteps(item, 'content', settled.has(item));
      if (item.type === 'reasoning')
        for (const list of ['content', 'summary'] as const) yield* missteps(item, list, false);
      if (settled.has(item) && item.added) yield* unstreamed(item);
    }
  },
};

/** Follows each part through its three steps: added, its text done, and done. Deltas belong after the first. */
function* missteps(
  { type: itemType, events, added, done }: Item,
  list: keyof typeof PART_EVENTS,
  mustClose: boolean,
): Iterable<Offence> {
  const families: string[] = TEXTS.filter((text) => text.of === itemType && text.list === list).map(
    ({ family }) => family,
  );
  const steps = [`${PART_EVENTS[list]}.added`, `${families[0]}.done`, `${PART_EVENTS[list]}.done`];
  const isMessage = itemType === 'message';
  const kind = isMessage ? undefined : list === 'summary' ? list : 'reasoning';
  const listAtStart = asObject(added?.json.item)[list];
  const partsAtStart = objectsIn(listAtStart).length;
  const taken = new Map<number, number>();
  const prefilled = new Map<number, Offence>();
  for (const { type, json, event } of events) {
    const [family = '', action] = type.split('.');
    const isText = families.includes(family);
    if (!isText && family !== PART_EVENTS[list]) continue;
    const step = isText ? 1 : action === 'added' ? 0 : 2;
    const part = asIndex(json[`${list}_index`]);
    if (list === 'summary' && added && !Array.isArray(listAtStart)) {
      yield {
        message: `An item whose summary is streamed needs a summary list, but it is ${shown(listAtStart)}.`,
        event: added.event,
        kind,
      };
      return;
    }
    if (part === undefined || part > partsAtStart + taken.size) {
      const expected = Math.max(partsAtStart + taken.size - (step === 0 ? 0 : 1), 0);
      yield {
        message: `${list}_index should be ${expected}, but it is ${shown(json[`${list}_index`])}.`,
        event,
        kind,
      };
      return;
    }
    const reached = taken.get(part) ?? (step > 0 && part < partsAtStart ? 1 : 0);
    if (reached !== step) {
      const expected = reached < steps.length ? `response.${steps[reached]}` : 'nothing more';
      const message = `Expected ${expected} for ${list} part ${part}, got response.${type}.`;
      if (reached === 0 || step === 0) {
        yield { message, event, kind: step === 0 ? 'twice' : kind };
        return;
      }
      if (isMessage) yield { message, event, ...UNCLOSED };
    }
    const { type: partType } = asObject(json.part);
    // The shapes cannot know that a part without a type is one of reasoning.
    if (!isMessage && list === 'content' && step === 2 && isObject(json.part) && typeof partType !== 'string')
      yield { message: `A part of reasoning needs its type, but it is ${shown(partType)}.`, event, kind };
    const text = step === 0 && asText(asObject(json.part).text);
    if (text) {
      const message = `A part whose text will come in deltas should be added without, but it has ${excerpt(text)}.`;
      prefilled.set(part, { message, event, severity: 'warning', kind: 'prefilled' });
    }
    const repeated = action === 'delta' && prefilled.get(part);
    if (repeated && prefilled.delete(part)) yield repeated;
    taken.set(part, action === 'delta' ? reached : Math.max(reached, step + 1));
  }
  const open = [...taken].find(([, reached]) => reached < steps.length);
  if (!open || !mustClose) return;
  const message = `Content part ${open[0]} needs response.${steps[open[1]]}, but it never comes.`;
  yield { message, event: (done ?? events.at(-1))?.event, ...UNCLOSED };
}

function* unstreamed(item: Item): Iterable<Offence> {
  const texts = toldTexts(item);
  // Open Responses streams raw reasoning under a name of its own.
  if (texts.some(({ streamed }) => streamed) || deltasOf(item, 'reasoning').length > 0) return;
  for (const { kind, closed, listed } of texts) {
    const text = closed || listed;
    if (!text || kind === 'reasoning') continue;
    yield {
      message: `The ${kind} ${excerpt(text)} should come in deltas, but there are none.`,
      event: (item.done ?? item.added)?.event,
      ...(kind === 'text' ? { kind: 'no-deltas' } : { severity: 'warning', kind: 'no-summary-deltas' }),
    };
  }
}

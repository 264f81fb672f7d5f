import { asIndex, asObject, objectsIn } from '../../../support/json.ts';
import type { Item } from '../../../wire/responses/items.ts';
import { knownItems, type ResponsesFacts, settledItems } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

const STEPS = ['content_part.added', 'output_text.done', 'content_part.done'];

export const responsesContentPartOrder: Rule<ResponsesFacts> = {
  id: 'responses/content-part-order',
  level: 'MUST',
  statement:
    'The text of a message runs `content_part.added`, its deltas, `output_text.done`, `content_part.done`. Each has the `content_index` of its part, counted from 0.',
  evidence: 'Open Responses asks for it. A turn that was cut short may leave its last part open.',
  breaks:
    'openai-node and openai-python throw when the part was never added, and openai-node when its index is wrong.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    const settled = new Set(settledItems(facts));
    for (const item of knownItems(facts)) {
      if (item.type === 'message') yield* firstMisstep(item, settled.has(item));
    }
  },
};

/** Counts how many of `STEPS` each part has taken. Deltas belong between the first two. */
function* firstMisstep({ events, added, done }: Item, mustClose: boolean): Iterable<Offence> {
  const taken = new Map<number, number>();
  const partsAtStart = objectsIn(asObject(added?.json.item).content).length;
  for (const { type, json, event } of events) {
    const name = type.replace('refusal', 'output_text');
    const isDelta = name === 'output_text.delta';
    if (!isDelta && !STEPS.includes(name)) continue;
    const part = asIndex(json.content_index);
    if (part === undefined || part > partsAtStart + taken.size) {
      const expected = partsAtStart + taken.size - (name === STEPS[0] ? 0 : 1);
      yield {
        message: `content_index should be ${Math.max(expected, 0)}, but it is ${shown(json.content_index)}.`,
        event,
      };
      return;
    }
    const steps = taken.get(part) ?? 0;
    if (steps !== (isDelta ? 1 : STEPS.indexOf(name))) {
      const expected = steps < STEPS.length ? `response.${STEPS[steps]}` : 'nothing more';
      yield { message: `Expected ${expected} for content part ${part}, got response.${type}.`, event };
      return;
    }
    if (!isDelta) taken.set(part, steps + 1);
  }
  const open = [...taken].find(([, steps]) => steps < STEPS.length);
  if (!open || !mustClose) return;
  yield {
    message: `Content part ${open[0]} needs response.${STEPS[open[1]]}, but it never comes.`,
    event: (done ?? events.at(-1))?.event,
  };
}

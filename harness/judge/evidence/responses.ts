import { asIndex, asObject, asText, isObject, parseJson, sameJson } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import {
  CALL_TYPES,
  type CallType,
  callTextCopies,
  deltasOf,
  type Item,
  isKnownItem,
  partsText,
} from '../../wire/responses/items.ts';
import type { FactsOf, Offence } from '../rule.ts';

export type ResponsesFacts = FactsOf<'responses'>;

/**
 * A saved reply to `GET /responses/ID?starting_after=N`. Only a background response can be resumed, so a stream
 * that lacks no more than its opening events, and does not say that it is one, just has them missing.
 */
export function isResumed({
  exchange: { ending, request },
  response: { events, final },
}: ResponsesFacts): boolean {
  const [first] = events;
  if (!first || ending !== 'saved' || (request && request.background !== true)) return false;
  if (!asIndex(first.json.sequence_number) || events.some(({ type }) => type === 'created')) return false;
  const isInside = first.type === 'output_item.added' ? first.json.output_index !== 0 : !first.json.response;
  return isInside || asObject(final?.response ?? first.json.response).background === true;
}

/** The items of the types that we know, without those that began before a resumed stream did. */
export function knownItems(facts: ResponsesFacts): Item[] {
  const { items } = facts.response;
  const start = isResumed(facts) ? items.findIndex(({ added }) => added) : undefined;
  const seenWhole =
    start === undefined
      ? items
      : items.filter(({ events }, at) => start >= 0 && at >= start && events.length > 0);
  return seenWhole.filter(isKnownItem);
}

/** The items that had time to close: none after a failure, and not the last one at a token limit. */
export function settledItems(facts: ResponsesFacts): Item[] {
  const { interrupted, response, known } = facts;
  if (interrupted || !response.final) return [];
  const streamed = knownItems(facts).filter(({ events }) => events.length > 0);
  const cutShort = response.final.status === 'incomplete' || known?.end === 'length';
  return cutShort ? streamed.filter((item) => item.done || item !== streamed.at(-1)) : streamed;
}

/** The kinds of text that an item streams: their events, and where a whole copy of the item keeps them. */
export const TEXTS = [
  { kind: 'text', family: 'output_text', list: 'content', field: 'text', of: 'message' },
  { kind: 'text', family: 'refusal', list: 'content', field: 'refusal', of: 'message' },
  { kind: 'reasoning', family: 'reasoning_text', list: 'content', field: 'text', of: 'reasoning' },
  { kind: 'summary', family: 'reasoning_summary_text', list: 'summary', field: 'text', of: 'reasoning' },
] as const;

export interface ToldText {
  kind: (typeof TEXTS)[number]['kind'];
  streamed: string;
  /** Undefined where the item was not closed, or not listed. */
  closed?: string;
  listed?: string;
}

/** Each text of an item as its deltas, its done item and the final output tell it, trimmed. */
export function toldTexts(item: Item): ToldText[] {
  return TEXTS.filter(({ of }) => of === item.type).map(({ kind, family, list, field }) => {
    const within = (copy: unknown): string | undefined =>
      isObject(copy) ? partsText(copy[list], field).trim() : undefined;
    const streamed = deltasOf(item, family)
      .map(({ text }) => text)
      .join('')
      .trim();
    return { kind, streamed, closed: within(item.done?.json.item), listed: within(item.final) };
  });
}

/** Where a `later` copy of a call item, sent in `place`, gives it another name or `call_id`. */
export function* changedCall(
  earlier: unknown,
  later: unknown,
  place: string,
  event?: number,
): Iterable<Offence> {
  for (const field of ['name', 'call_id']) {
    const [before, after] = [asText(asObject(earlier)[field]), asText(asObject(later)[field])];
    if (!before || !after || before === after) continue;
    yield {
      message: `The call was streamed with the ${field} ${excerpt(before)}, but ${place} has ${excerpt(after)}.`,
      event,
      kind: field.replace('_', '-'),
    };
  }
}

/** Finds calls whose arguments or input differ between the places where a stream tells them. */
export function* disagreeingCopies(facts: ResponsesFacts, type: CallType): Iterable<Offence> {
  if (facts.interrupted) return;
  const { field, family } = CALL_TYPES[type];
  const isSame = (one: string, other: string): boolean => {
    const parsed = one !== other && type === 'function_call' ? parseJson(one) : undefined;
    return one === other || (parsed !== undefined && sameJson(parsed, parseJson(other)));
  };
  for (const item of knownItems(facts)) {
    const copies = item.type === type ? callTextCopies(item, type) : [];
    const closing = copies.find(({ source }) => source === `${family}.done`);
    const [first = closing, ...later] = copies.filter((copy) => copy !== closing);
    if (!first) continue;
    const other = [...later, ...(closing ? [closing] : [])].find(({ text }) => !isSame(first.text, text));
    const opening = asText(asObject(item.added?.json.item)[field]);
    const hasDeltas = deltasOf(item, family).some(({ text }) => text);
    if (other) {
      const told = `${excerpt(first.text)} in ${first.source} and ${excerpt(other.text)} in ${other.source}`;
      yield {
        message: `Every copy of a call should agree, but it has ${told}.`,
        event: other.event ?? facts.response.final?.event,
        ...(other === closing
          ? { severity: 'warning', kind: 'done-event' }
          : {
              kind:
                first.source === 'the deltas' && later.every(({ text }) => isSame(other.text, text))
                  ? 'deltas'
                  : undefined,
            }),
      };
    } else if (opening && hasDeltas) {
      const message = `A call whose ${field} will come in deltas should be added without, but it has ${excerpt(opening)}.`;
      yield { message, event: item.added?.event, kind: 'prefilled' };
    } else if (item.added && !hasDeltas && !isSame(first.text, opening) && first.text !== '{}') {
      const message = `The ${field} of a call should come in deltas, but there are none.`;
      yield { message, event: item.added.event, severity: 'warning', kind: 'no-deltas' };
    }
  }
}

import { asObject, asText, isObject, type JsonObject, parseJson, sameJson } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import {
  type CallType,
  callTextCopies,
  deltasOf,
  type Item,
  isKnownItem,
} from '../../wire/responses/items.ts';
import type { FactsOf, Offence } from '../rule.ts';

export type ResponsesFacts = FactsOf<'responses'>;

/** The items of the types that we know. */
export function knownItems({ response }: ResponsesFacts): Item[] {
  return response.items.filter(isKnownItem);
}

/** The items that had time to close: none after a failure, and not the last one at a token limit. */
export function settledItems(facts: ResponsesFacts): Item[] {
  const { interrupted, response, known } = facts;
  if (interrupted || !response.final) return [];
  const streamed = knownItems(facts).filter(({ events }) => events.length > 0);
  const cutShort = response.final.status === 'incomplete' || known?.end === 'length';
  return cutShort ? streamed.filter((item) => item.done || item !== streamed.at(-1)) : streamed;
}

/** Each whole telling of an item, in the order sent. */
export function tellings({ response }: ResponsesFacts, item: Item): { copy: JsonObject; event?: number }[] {
  const sent = [
    { copy: item.added?.json.item, event: item.added?.event },
    { copy: item.done?.json.item, event: item.done?.event },
    { copy: item.final, event: response.final?.event },
  ];
  return sent.flatMap(({ copy, event }) => (isObject(copy) ? [{ copy, event }] : []));
}

/** The text that a message item sent in deltas, trimmed. */
export function streamedText(item: Item): string {
  return deltasOf(item, 'output_text')
    .map(({ text }) => text)
    .join('')
    .trim();
}

// A client that reads one copy gets by with a changed id, but runs the wrong tool under a changed name.
const SEVERITIES = { name: 'error', call_id: 'warning' } as const;

/** Where a `later` copy of a call item, sent in `place`, gives it another name or `call_id`. */
export function* changedCall(
  earlier: unknown,
  later: unknown,
  place: string,
  event?: number,
): Iterable<Offence> {
  for (const [field, severity] of Object.entries(SEVERITIES)) {
    const [before, after] = [asText(asObject(earlier)[field]), asText(asObject(later)[field])];
    if (!before || !after || before === after) continue;
    yield {
      message: `The call was streamed with the ${field} ${excerpt(before)}, but ${place} has ${excerpt(after)}.`,
      event,
      severity,
    };
  }
}

/** Finds calls whose arguments or input differ between the places where a stream tells them. */
export function* disagreeingCopies(
  { response, interrupted }: ResponsesFacts,
  type: CallType,
): Iterable<Offence> {
  if (interrupted) return;
  for (const item of response.items) {
    const [first, ...later] = item.type === type ? callTextCopies(item, type) : [];
    if (!first) continue;
    const parsed = type === 'function_call' ? parseJson(first.text) : undefined;
    const other = later.find(
      ({ text }) => text !== first.text && (parsed === undefined || !sameJson(parsed, parseJson(text))),
    );
    if (!other) continue;
    const copies = `${excerpt(first.text)} in ${first.source} and ${excerpt(other.text)} in ${other.source}`;
    yield {
      message: `Every copy of a call should agree, but it has ${copies}.`,
      event: other.event ?? response.final?.event,
    };
  }
}

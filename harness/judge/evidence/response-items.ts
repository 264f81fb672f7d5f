import { isObject, type JsonObject } from '../../support/json.ts';
import type { Item } from '../../wire/responses/group-items.ts';
import { deltasOf, isKnownItem } from '../../wire/responses/item-copies.ts';
import type { FactsOf } from '../rule.ts';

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

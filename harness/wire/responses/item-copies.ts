import { asText, isAbsent, isObject, type JsonObject, objectsIn, spelledOut } from '../../support/json.ts';
import type { Item } from './group-items.ts';

/** Where each type of call item keeps its text, and the events that stream it. */
export const CALL_TYPES = {
  function_call: { kind: 'function', field: 'arguments', family: 'function_call_arguments' },
  custom_tool_call: { kind: 'custom', field: 'input', family: 'custom_tool_call_input' },
} as const;

export type CallType = keyof typeof CALL_TYPES;

export interface TextCopy {
  /** Where it was sent, in words. */
  source: string;
  text: string;
  event?: number;
}

export function isCallType(type: string): type is CallType {
  return Object.hasOwn(CALL_TYPES, type);
}

export function isKnownItem({ type }: Item): boolean {
  return type === 'message' || type === 'reasoning' || isCallType(type);
}

/** The item as it was closed, listed at the end and added, in that order of trust. */
export function wholeCopies({ done, final, added }: Item): JsonObject[] {
  return [done?.json.item, final, added?.json.item].filter(isObject);
}

export function deltasOf(item: Item, ...families: string[]): { event: number; text: string }[] {
  const types = families.map((family) => `${family}.delta`);
  return item.events
    .filter(({ type }) => types.includes(type))
    .map(({ event, json }) => ({ event, text: spelledOut(json.delta) }));
}

/** The joined `field` of a list of content or summary parts. */
export function partsText(parts: unknown, field = 'text'): string {
  if (typeof parts === 'string') return field === 'text' ? parts : '';
  return objectsIn(parts)
    .map((part) => asText(part[field]))
    .join('');
}

/** Each telling of a call's arguments or input, in the order sent. */
export function callTextCopies(item: Item, type: CallType): TextCopy[] {
  const { field, family } = CALL_TYPES[type];
  const deltas = deltasOf(item, family);
  const closing = item.events.find((event) => event.type === `${family}.done`);
  const holders: [string, unknown, number?][] = [
    [`${family}.done`, closing?.json, closing?.event],
    ['the done item', item.done?.json.item, item.done?.event],
    ['the final output', item.final],
  ];
  const copies = holders.flatMap(([source, holder, event]): TextCopy[] =>
    isObject(holder) && !isAbsent(holder[field]) ? [{ source, text: spelledOut(holder[field]), event }] : [],
  );
  const joined = deltas.map(({ text }) => text).join('');
  return joined ? [{ source: 'the deltas', text: joined, event: deltas.at(-1)?.event }, ...copies] : copies;
}

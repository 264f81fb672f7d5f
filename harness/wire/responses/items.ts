import {
  asIndex,
  asObject,
  asText,
  isAbsent,
  isObject,
  type JsonObject,
  objectsIn,
  spelledOut,
} from '../../support/json.ts';

export interface TypedEvent {
  event: number;
  /** Without the `response.` prefix. */
  type: string;
  json: JsonObject;
}

/** One output item, with every copy of it that the server sent. */
export interface Item {
  type: string;
  /** Its `output_index` and id when first seen. */
  index?: number;
  id: string;
  /** Empty for an item that only the final response lists. */
  events: TypedEvent[];
  added?: TypedEvent;
  done?: TypedEvent;
  final?: JsonObject;
}

/** The event families that belong to an item, each with the item type that it implies. */
const FAMILIES = new Map([
  ['output_item', ''],
  ['content_part', ''],
  ['output_text', 'message'],
  ['refusal', 'message'],
  ['function_call_arguments', 'function_call'],
  ['custom_tool_call_input', 'custom_tool_call'],
  ['reasoning', 'reasoning'],
  ['reasoning_text', 'reasoning'],
  ['reasoning_summary_part', 'reasoning'],
  ['reasoning_summary_text', 'reasoning'],
]);

/** Undefined for an event that belongs to no item, or that we do not know. */
export function impliedItemType(eventType: string): string | undefined {
  return FAMILIES.get(/^(\w+)\.(?:added|delta|done)$/.exec(eventType)?.[1] ?? '');
}

export function itemIdIn({ json }: TypedEvent): string {
  return asText(json.item_id ?? asObject(json.item).id);
}

/** Gives each event to the item that the server meant, also where its index or id is wrong. */
export function groupItems(events: TypedEvent[], output: JsonObject[]): Item[] {
  const items: Item[] = [];
  const byIndex = new Map<number | undefined, Item>();
  const byId = new Map<string, Item>();
  for (const event of events) {
    const implied = impliedItemType(event.type);
    if (implied === undefined) continue;
    const index = asIndex(event.json.output_index);
    const id = itemIdIn(event);
    const type = asText(asObject(event.json.item).type) || implied;
    const fits = (item: Item | undefined): item is Item =>
      !!item && (!type || !item.type || item.type === type);
    // Some servers give a call no id, and name it by its `call_id` instead.
    const name = id || asText(asObject(event.json.item).call_id);
    const [named, placed] = [byId.get(name), byIndex.get(index)];
    const guess = index === undefined && !id ? items.at(-1) : undefined;
    let item = (named?.index === index ? [named, placed, guess] : [placed, named, guess]).find(fits);
    if (!item || (event.type === 'output_item.added' && item.added)) {
      item = { type, index, id, events: [] };
      items.push(item);
      if (index !== undefined) byIndex.set(index, item);
      if (name) byId.set(name, item);
    }
    item.type ||= type;
    item.events.push(event);
    if (event.type === 'output_item.added') item.added = event;
    if (event.type === 'output_item.done') item.done = event;
  }
  return items.concat(attachFinalCopies(items, output));
}

/** Matches by id, then in order within each type. Returns the items that were never streamed. */
function attachFinalCopies(items: Item[], output: JsonObject[]): Item[] {
  const unclaimed = new Set(output);
  const byId = (type: unknown, id: unknown): string => `${asText(type)} ${asText(id)}`;
  for (const keyOf of [byId, asText]) {
    const waiting = new Map<string, JsonObject[]>();
    for (const copy of [...unclaimed].reverse()) {
      const key = keyOf(copy.type, copy.id);
      if (!waiting.get(key)?.push(copy)) waiting.set(key, [copy]);
    }
    for (const item of items) {
      item.final ??= waiting.get(keyOf(item.type, item.id))?.pop();
      if (item.final) unclaimed.delete(item.final);
    }
  }
  return [...unclaimed].map((final) => ({
    type: asText(final.type),
    id: asText(final.id),
    events: [],
    final,
  }));
}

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

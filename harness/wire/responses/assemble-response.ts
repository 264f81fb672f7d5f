import { asObject, asText, isObject, type JsonObject, objectsIn, spelledOut } from '../../support/json.ts';
import type { Assembled } from '../apis.ts';
import { type Failure, failureIn } from '../failure.ts';
import type { Reply } from '../read-reply.ts';
import { appendText, emptyTurn, setUsage, type Turn, type TurnCall } from '../turn.ts';
import {
  CALL_TYPES,
  callTextCopies,
  deltasOf,
  groupItems,
  type Item,
  impliedItemType,
  isCallType,
  isKnownItem,
  partsText,
  type TypedEvent,
  wholeCopies,
} from './items.ts';

export const TERMINAL_STATUSES = ['completed', 'incomplete', 'failed'];
const LIFECYCLE = ['created', 'queued', 'in_progress', ...TERMINAL_STATUSES];

export interface ResponsesReply {
  /** The events of the types that we know, errors aside. */
  events: TypedEvent[];
  items: Item[];
  /** The buffered response, or the one in the terminal event. */
  final?: { event: number; status: string; response: JsonObject };
  /** An error event, as opposed to a failed response. */
  errorEvent?: number;
}

export function assembleResponse(reply: Reply): Assembled & { response: ResponsesReply } {
  const events: TypedEvent[] = [];
  let final: ResponsesReply['final'];
  let failure: Failure | undefined;
  for (const event of reply.events) {
    const json = asObject(event.json);
    const type = (asText(json.type) || (event.name ?? '')).replace(/^response\./, '');
    if (reply.form !== 'stream' && (json.object === 'response' || Array.isArray(json.output))) {
      final = {
        event: 0,
        status: asText(json.status) || (json.error ? 'failed' : 'completed'),
        response: json,
      };
    } else if (isObject(event.json) && (LIFECYCLE.includes(type) || impliedItemType(type) !== undefined)) {
      events.push({ event: event.index, type, json });
      if (!TERMINAL_STATUSES.includes(type)) continue;
      const response = asObject(json.response);
      const status = TERMINAL_STATUSES.find((known) => known === response.status) ?? type;
      final ??= { event: event.index, status, response };
    } else if (!failure) {
      failure = failureIn(event);
      // The API documents a flat error event.
      if (failure?.shape === 'other' && reply.form === 'stream' && json.type === 'error')
        failure.shape = 'own';
    }
  }

  const errorEvent = failure?.event;
  if (final?.status === 'failed') {
    const { error } = final.response;
    const message = spelledOut(asObject(error).message ?? error) || 'The response has the status "failed".';
    failure ??= { message, event: final.event, shape: 'nested' };
  }
  const items = groupItems(events, objectsIn(final?.response.output));
  const turn = toTurn(items, final);
  const wellTyped = new Map<TurnCall, number | undefined>();
  for (const [position, item] of items.filter(({ type }) => isCallType(type)).entries()) {
    const isText = wholeCopies(item).every((copy) => typeof (copy.arguments ?? copy.input) === 'string');
    if (isText) wellTyped.set(turn.calls[position] as TurnCall, item.events.at(-1)?.event ?? final?.event);
  }
  const {
    input_tokens: prompt,
    output_tokens: completion,
    total_tokens: total,
  } = asObject(final?.response.usage);
  return {
    turns: [turn],
    failure,
    isAnswer: final !== undefined,
    ranOwnTool: !items.every(isKnownItem),
    wellTyped,
    totals: final ? [{ event: final.event, prompt, completion, total }] : [],
    response: { events, items, final, errorEvent },
  };
}

function toTurn(items: Item[], final: ResponsesReply['final']): Turn {
  const turn = emptyTurn();
  for (const item of items) addItem(turn, item, item.events[0]?.event ?? final?.event ?? 0);
  if (!final) return turn;
  const { usage, incomplete_details } = final.response;
  setUsage(turn, asObject(usage).input_tokens, asObject(usage).output_tokens);
  turn.finishEvent = final.event;
  if (final.status === 'completed') turn.finishReason = turn.calls.length > 0 ? 'tool_calls' : 'stop';
  if (final.status === 'incomplete') {
    turn.finishReason =
      asObject(incomplete_details).reason === 'content_filter' ? 'content_filter' : 'length';
  }
  return turn;
}

function addItem(turn: Turn, item: Item, event: number): void {
  const copies = wholeCopies(item);
  const first = (read: (copy: JsonObject) => string): string => copies.map(read).find(Boolean) ?? '';
  const pieces = (key: string, field: string, ...families: string[]): { event: number; text: string }[] => {
    const deltas = deltasOf(item, ...families);
    if (deltas.some(({ text }) => text)) return deltas;
    const text = first((copy) => partsText(copy[key], field));
    return text ? [{ event: item.done?.event ?? event, text }] : [];
  };

  if (item.type === 'message') {
    for (const piece of pieces('content', 'text', 'output_text')) {
      appendText(turn, 'content', piece.text, piece.event);
    }
    for (const piece of pieces('content', 'refusal', 'refusal')) turn.refusal += piece.text;
  } else if (item.type === 'reasoning') {
    if (item.final?.encrypted_content) {
      turn.reasoningEncrypted = true;
      turn.signedReasoning = [...(turn.signedReasoning ?? []), item.final];
    }
    const raw = pieces('content', 'text', 'reasoning_text', 'reasoning');
    for (const piece of raw.length > 0 ? raw : pieces('summary', 'text', 'reasoning_summary_text')) {
      appendText(turn, 'reasoning', piece.text, piece.event);
    }
  } else if (isCallType(item.type)) {
    const { kind, field } = CALL_TYPES[item.type];
    const told = callTextCopies(item, item.type).findLast(({ text }) => text !== '');
    const namespace = first((copy) => asText(copy.namespace));
    turn.calls.push({
      kind,
      id: first((copy) => asText(copy.call_id)) || null,
      name: first((copy) => asText(copy.name)),
      ...(namespace && { namespace }),
      text: told?.text ?? first((copy) => spelledOut(copy[field])),
      event,
    });
  }
}

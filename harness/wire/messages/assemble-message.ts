import {
  asIndex,
  asObject,
  asText,
  isAbsent,
  isObject,
  type JsonObject,
  objectsIn,
  parseExactly,
  spelledOut,
  withoutAbsent,
  writeExactly,
} from '../../support/json.ts';
import type { Assembled } from '../apis.ts';
import { type Failure, failureIn } from '../failure.ts';
import type { Reply, WireEvent } from '../read-reply.ts';
import { appendText, emptyTurn, setUsage, type Turn } from '../turn.ts';

/** Each with the finish reason that it amounts to. */
export const STOP_REASONS = new Map([
  ['end_turn', 'stop'],
  ['tool_use', 'tool_calls'],
  ['max_tokens', 'length'],
  ['refusal', 'content_filter'],
  ['stop_sequence', 'stop'],
  ['pause_turn', 'stop'],
  ['model_context_window_exceeded', 'length'],
  ['schema_enforcement_failed', 'content_filter'],
]);

/** The type of block that each type of delta belongs in. */
export const DELTA_TYPES = new Map<unknown, string>([
  ['text_delta', 'text'],
  ['citations_delta', 'text'],
  ['thinking_delta', 'thinking'],
  ['signature_delta', 'thinking'],
  ['input_json_delta', 'tool_use'],
]);

export const EVENT_TYPE = /^(message_(start|delta|stop)|content_block_(start|delta|stop))$/;

export interface MessageEvent {
  event: number;
  type: string;
  json: JsonObject;
}

export interface Block {
  type: string;
  /** The event in which it first shows. */
  event: number;
  /** The block as it opened, or as a message lists it. Empty if it never opened. */
  opening: JsonObject;
  /** It came whole, inside a message. */
  isListed?: boolean;
  start?: MessageEvent;
  deltas: MessageEvent[];
  stop?: MessageEvent;
  /** Its text, its thinking, or the JSON text of its input. */
  text: string;
  signature?: string;
}

export interface MessagesReply {
  /** The events of the types that we know, errors and pings aside. */
  events: MessageEvent[];
  /** The buffered message, or the one in the first `message_start`. */
  head?: { event: number; json: JsonObject };
  blocks: Block[];
  /** Deltas and stops that name no open block. */
  strays: MessageEvent[];
  /** The last word on how the turn ended. */
  ending?: { event: number; reason: unknown; sequence: unknown };
}

export function assembleMessage(reply: Reply): Assembled & { message: MessagesReply } {
  const message: MessagesReply = { events: [], blocks: [], strays: [] };
  const turn = emptyTurn();
  const byIndex = new Map<number | undefined, Block>();
  const usage: JsonObject = {};
  const inputs = new Map<Block, () => string>();
  let failure: Failure | undefined;

  function open(opening: JsonObject, event: number, exact: () => unknown, block?: Block): Block {
    const opened = block ?? { type: '', event, opening, deltas: [], text: '' };
    if (!block) message.blocks.push(opened);
    Object.assign(opened, { opening, type: asText(opening.type) || opened.type });
    if (typeof opening.signature === 'string') opened.signature ??= opening.signature;
    if (opened.type === 'text' || opened.type === 'thinking')
      write(opened, opened.type, opening[opened.type], event);
    // Parsed in the usual way, a long number would be rounded.
    if (isObject(opening.input)) inputs.set(opened, () => writeExactly(asObject(exact()).sinput) ?? '');
    return opened;
  }

  function write(block: Block, type: string, text: unknown, event: number): void {
    if (block.type === type) block.text += asText(text);
    if (type !== 'tool_use') appendText(turn, type === 'text' ? 'content' : 'reasoning', asText(text), event);
  }

  function end({ stop_reason: reason, stop_sequence: sequence }: JsonObject, event: number): void {
    message.ending = { event, reason, sequence };
    if (isAbsent(reason)) return;
    turn.finishReason = STOP_REASONS.get(asText(reason)) ?? spelledOut(reason);
    turn.finishEvent = event;
  }

  function begin(json: JsonObject, event: number, exact: () => unknown): void {
    message.head = { event, json };
    Object.assign(usage, withoutAbsent(asObject(json.usage)));
    const listed =
      typeof json.content === 'string' && json.content
        ? [{ type: 'text', text: json.content }]
        : objectsIn(json.content);
    let exactBlocks: JsonObject[] | undefined;
    for (const [position, opening] of listed.entries()) {
      const exactBlock = (): unknown => {
        exactBlocks ??= objectsIn(asObject(exact()).scontent);
        return exactBlocks[position];
      };
      open(opening, event, exactBlock).isListed = true;
    }
    if (reply.form !== 'stream' || !isAbsent(json.stop_reason)) end(json, event);
  }

  /** Gives an event to the block that the server meant, also where its index is wrong. */
  function addToBlock(typed: MessageEvent, exact: () => JsonObject): void {
    const { type, json, event } = typed;
    const index = asIndex(json.index);
    let block = index === undefined ? message.blocks.at(-1) : byIndex.get(index);
    if (type === 'content_block_start') {
      const isWaiting = block && !block.start && !block.isListed && !block.stop;
      block = open(
        asObject(json.content_block),
        event,
        () => exact().scontent_block,
        isWaiting ? block : undefined,
      );
      block.start = typed;
      byIndex.set(index ?? message.blocks.length - 1, block);
      return;
    }
    if (!block?.start || block.stop) message.strays.push(typed);
    if (type === 'content_block_stop') {
      if (block) block.stop ??= typed;
      return;
    }
    const delta = asObject(json.delta);
    const meant = DELTA_TYPES.get(delta.type) ?? (typeof delta.type === 'string' ? '' : (block?.type ?? ''));
    if (!block) {
      block = { type: meant, event, opening: {}, deltas: [], text: '' };
      message.blocks.push(block);
      byIndex.set(index, block);
    }
    block.type ||= meant;
    block.deltas.push(typed);
    if (typeof delta.signature === 'string') block.signature = delta.signature;
    if (meant === 'text' || meant === 'thinking') write(block, meant, delta[meant], event);
    else if (meant === 'tool_use') write(block, meant, spelledOut(delta.partial_json), event);
  }

  for (const wire of reply.events) {
    const json = asObject(wire.json);
    const type = typeOf(wire);
    const event = wire.index;
    const exact = (): JsonObject => asObject(parseExactly(wire.data ?? '{}'));
    if (reply.form !== 'stream' && (type === 'message' || 'content' in json || 'stop_reason' in json))
      begin(json, event, exact);
    else if (reply.form !== 'stream' || !isObject(wire.json) || !EVENT_TYPE.test(type))
      failure ??= failureIn(wire);
    else {
      const typed = { event, type, json };
      message.events.push(typed);
      if (type.startsWith('content_block')) addToBlock(typed, exact);
      else if (type === 'message_start' && !message.head)
        begin(asObject(json.message), event, () => exact().smessage);
      else if (type === 'message_delta') {
        end(asObject(json.delta), event);
        Object.assign(usage, withoutAbsent(asObject(json.usage)));
      }
    }
  }

  for (const block of message.blocks) {
    if (block.type !== 'tool_use' || block.text.trim() !== '') continue;
    block.text = inputs.get(block)?.() ?? (spelledOut(block.opening.input) || '{}');
  }
  finishTurn(turn, message.blocks);
  if (message.ending) setUsage(turn, inputTokens(usage), usage.output_tokens);
  const ranOwnTool = message.blocks.some(({ type }) => type.endsWith('_tool_use'));
  return { turns: [turn], failure, ranOwnTool, wellTyped: new Map(), totals: [], message };
}

function typeOf({ json, name = '' }: WireEvent): string {
  const stated = asText(asObject(json).type);
  return EVENT_TYPE.test(name) && !EVENT_TYPE.test(stated) && stated !== 'error' ? name : stated;
}

/** `input_tokens` leaves out what was read from a cache or written to one. */
export function inputTokens(usage: JsonObject): number | undefined {
  const cached =
    (asIndex(usage.cache_read_input_tokens) ?? 0) + (asIndex(usage.cache_creation_input_tokens) ?? 0);
  const fresh = asIndex(usage.input_tokens);
  return fresh === undefined ? undefined : fresh + cached;
}

function finishTurn(turn: Turn, blocks: Block[]): void {
  const signed: JsonObject[] = [];
  for (const { type, opening, text, signature, event } of blocks) {
    if (type === 'tool_use') {
      turn.calls.push({
        kind: 'function',
        id: asText(opening.id) || null,
        name: asText(opening.name),
        text,
        event,
      });
    } else if (type === 'thinking' || type === 'redacted_thinking') {
      signed.push(type === 'thinking' ? { type, thinking: text, signature: signature ?? '' } : opening);
      if (type !== 'thinking' || (signature && !text)) turn.reasoningEncrypted = true;
    }
  }
  if (signed.length > 0) turn.signedReasoning = signed;
}

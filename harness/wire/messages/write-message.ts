import { createHash } from 'node:crypto';
import { isObject, type JsonObject, parseJson } from '../../support/json.ts';
import type { ChatRequest } from '../chat-request.ts';
import {
  type Call,
  deltasOf,
  type FinishReason,
  type Frame,
  RawJson,
  type Refusal,
  type TurnEvent,
  type TurnWriter,
  type WriterContext,
} from '../write-reply.ts';
import { CALL_ID } from './to-messages-request.ts';

const BYTES_PER_TOKEN = 4;
const TOKENS_PER_IMAGE = 1000;
const REASONS: Record<FinishReason, string> = {
  stop: 'end_turn',
  tool_calls: 'tool_use',
  length: 'max_tokens',
  content_filter: 'refusal',
};
const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  503: 'overloaded_error',
};

export function errorBody({ status, message }: Refusal): JsonObject {
  const type = ERROR_TYPES[status] ?? (status < 500 ? 'invalid_request_error' : 'api_error');
  return { type: 'error', error: { type, message } };
}

/** A backend counts the prompt only when it has finished. */
export function estimateInput({ messages, tools }: ChatRequest): number {
  let images = 0;
  const prompt = JSON.stringify([messages, tools], (key, value) =>
    key === 'image_url' && ++images ? '' : value,
  );
  return Math.ceil(Buffer.byteLength(prompt) / BYTES_PER_TOKEN) + images * TOKENS_PER_IMAGE;
}

export function createMessagesWriter(request: ChatRequest, context: WriterContext): TurnWriter {
  const content: JsonObject[] = [];
  const input_tokens = estimateInput(request);
  const head = {
    id: context.newId('msg_'),
    type: 'message',
    role: 'assistant',
    model: request.model ?? 'callproof',
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: { input_tokens, output_tokens: 0 },
  };
  let ending: JsonObject = {};
  let current: { type: 'text' | 'thinking'; text: string } | undefined;
  // Whether arguments that are no object were cut off shows only at the finish.
  let doubtful: Call | undefined;

  const frame = (type: string, fields: JsonObject = {}): Frame => ({ name: type, data: { type, ...fields } });
  const start = (content_block: JsonObject): Frame =>
    frame('content_block_start', { index: content.length, content_block });
  const delta = (fields: JsonObject): Frame =>
    frame('content_block_delta', { index: content.length, delta: fields });
  const stop = (block: JsonObject): Frame => frame('content_block_stop', { index: content.push(block) - 1 });

  function* closeBlock(isCut = false): Generator<Frame> {
    const [block, call] = [current, doubtful];
    current = doubtful = undefined;
    if (call)
      yield* writeCall(isCut ? call : { ...call, text: JSON.stringify({ INVALID_JSON: call.text }) }, isCut);
    if (block?.type === 'text') yield stop({ type: 'text', text: block.text });
    if (block?.type !== 'thinking') return;
    // Clients only carry it back. Nothing verifies it.
    const signature = createHash('sha256').update(block.text).digest('base64');
    yield delta({ type: 'signature_delta', signature });
    yield stop({ type: 'thinking', thinking: block.text, signature });
  }

  function* writeCall({ id, name, text }: Call, isCut = false): Generator<Frame> {
    const block = { type: 'tool_use', id: CALL_ID.test(id) ? id : context.newId('toolu_'), name, input: {} };
    yield start(block);
    for (const partial_json of (context.cut ?? deltasOf)(text))
      yield delta({ type: 'input_json_delta', partial_json });
    yield stop(isCut ? block : { ...block, input: new RawJson(text) });
  }

  function* finish({
    reason,
    usage,
    stopSequence,
  }: Extract<TurnEvent, { type: 'finish' }>): Generator<Frame> {
    yield* closeBlock(reason === 'length' || reason === 'content_filter');
    const stop_sequence = (reason === 'stop' && stopSequence) || null;
    const told = { stop_reason: stop_sequence ? 'stop_sequence' : REASONS[reason], stop_sequence };
    const counts = {
      input_tokens: usage.promptTokens || input_tokens,
      output_tokens: usage.completionTokens,
    };
    ending = { ...told, usage: counts };
    yield frame('message_delta', { delta: told, usage: counts });
  }

  return {
    open: () => [frame('message_start', { message: head })],
    *write(event) {
      if (event.type === 'finish') yield* finish(event);
      else if (event.type === 'call') {
        yield* closeBlock();
        if (isObject(parseJson(event.call.text))) yield* writeCall(event.call);
        else doubtful = event.call;
      } else {
        const type = event.type === 'reasoning' ? 'thinking' : 'text';
        if (current?.type !== type) {
          yield* closeBlock();
          current = { type, text: '' };
          yield start({ type, [type]: '', ...(type === 'thinking' && { signature: '' }) });
        }
        current.text += event.text;
        yield delta({ type: `${type}_delta`, [type]: event.text });
      }
    },
    close: () => [frame('message_stop')],
    fail: (error) => [frame('error', errorBody(error))],
    body: () => ({ ...head, content, ...ending }),
  };
}

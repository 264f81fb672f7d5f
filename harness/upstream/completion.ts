import { isObject, type JsonObject } from '../support/json.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import type { Performance } from './perform.ts';

export interface Reply {
  /** The `id`, `created` and `model` that the body or every chunk carries. */
  envelope: JsonObject;
  request: ChatRequest;
  performance: Performance;
}

export function errorBody(message: string, type: string): JsonObject {
  return { error: { message, type, param: null, code: null } };
}

export function completionBody(reply: Reply): JsonObject {
  const { text, reasoning, calls } = reply.performance;
  const message = {
    role: 'assistant',
    content: text === '' && calls.length > 0 ? null : text,
    ...(reasoning !== '' && { reasoning_content: reasoning }),
    ...(calls.length > 0 && { tool_calls: calls }),
  };
  const finish_reason = finishReason(reply.performance);
  const choices = choiceIndexes(reply).map((index) => ({ index, message, finish_reason }));
  return { ...reply.envelope, object: 'chat.completion', choices, usage: usage(reply) };
}

/** The chunks up to the finish. `split` cuts a call's arguments. */
export function* outputChunks(reply: Reply, split: (text: string) => string[]): Generator<JsonObject> {
  const { reasoning, pieces, calls } = reply.performance;
  // Junk takes no index, or a gateway that rightly skips it would be blamed for the gap.
  let numbered = 0;
  const deltas: JsonObject[] = [
    { role: 'assistant', content: '' },
    ...split(reasoning).map((reasoning_content) => ({ reasoning_content })),
    ...pieces.map((content) => ({ content })),
    ...calls
      .flatMap((call) => fragments(call, isObject(call) ? numbered++ : numbered, split))
      .map((part) => ({ tool_calls: [part] })),
  ];
  for (const delta of deltas) yield* choiceChunks(reply, delta, null);
}

export function* closingChunks(reply: Reply): Generator<JsonObject> {
  yield* choiceChunks(reply, {}, finishReason(reply.performance));
  if (reply.request.stream_options?.include_usage) yield { ...chunk(reply, []), usage: usage(reply) };
}

function fragments(call: unknown, index: number, split: (text: string) => string[]): unknown[] {
  if (!isObject(call)) return [call];
  const [kind, field] = isObject(call.custom) ? ['custom', 'input'] : ['function', 'arguments'];
  const body = call[kind];
  const text = isObject(body) ? body[field] : undefined;
  const parts = typeof text === 'string' ? split(text) : [];
  if (!isObject(body) || parts.length < 2) return [{ index, ...call }];
  return [
    { index, ...call, [kind]: { ...body, [field]: '' } },
    ...parts.map((part) => ({ index, [kind]: { [field]: part } })),
  ];
}

function choiceChunks(reply: Reply, delta: JsonObject, finish_reason: string | null): JsonObject[] {
  return choiceIndexes(reply).map((index) => chunk(reply, [{ index, delta, finish_reason }]));
}

function chunk(reply: Reply, choices: JsonObject[]): JsonObject {
  return { ...reply.envelope, object: 'chat.completion.chunk', choices };
}

function choiceIndexes({ request }: Reply): number[] {
  return Array.from({ length: request.n ?? 1 }, (_, index) => index);
}

export function finishReason({ end, calls }: Performance): string {
  if (end === 'length') return 'length';
  return calls.length > 0 ? 'tool_calls' : 'stop';
}

function usage({ request, performance }: Reply): JsonObject {
  const { promptTokens, completionTokens } = performance.usage;
  const completion_tokens = completionTokens * (request.n ?? 1);
  return { prompt_tokens: promptTokens, completion_tokens, total_tokens: promptTokens + completion_tokens };
}

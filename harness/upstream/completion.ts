import { isObject, type JsonObject } from '../support/json.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import type { Performance } from './perform.ts';

export interface Reply {
  /** The `id`, `created` and `model` that the body or every chunk carries. */
  envelope: JsonObject;
  request: ChatRequest;
  performance: Performance;
}

/** A string stands for that much content, and is quicker to write than an object. */
type Delta = JsonObject | string;

export function completionBody(reply: Reply): JsonObject {
  const { text, reasoning, reasoningField, calls } = reply.performance;
  const message = {
    role: 'assistant',
    content: text === '' && calls.length > 0 ? null : text,
    ...(reasoning !== '' && { [reasoningField]: reasoning }),
    ...(calls.length > 0 && { tool_calls: calls }),
  };
  const finish_reason = finishReason(reply.performance);
  const choices = choiceIndexes(reply).map((index) => ({ index, message, finish_reason }));
  return { ...reply.envelope, object: 'chat.completion', choices, usage: usage(reply) };
}

/** The events before the closing ones. `split` cuts a call's arguments. */
export function outputEvents(reply: Reply, split: (text: string) => string[]): string {
  const { reasoning, reasoningField, pieces, streamForm } = reply.performance;
  const thoughts: JsonObject[] = split(reasoning).map((piece) => ({ [reasoningField]: piece }));
  const words: Delta[] = pieces.map((content) =>
    streamForm === 'empty-call-lists' ? { content, tool_calls: [] } : content,
  );
  if (streamForm === 'reasoning-with-text') words[0] = { ...thoughts.pop(), content: pieces[0] };
  const deltas = [{ role: 'assistant', content: '' }, ...thoughts, ...words, ...callDeltas(reply, split)];
  const last = finishesWithOutput(reply) ? deltas.splice(-1) : [];
  return choiceEvents(reply, deltas, null) + choiceEvents(reply, last, finishReason(reply.performance));
}

function finishesWithOutput({ performance: { streamForm, end } }: Reply): boolean {
  return streamForm === 'finish-with-last' && end !== 'error';
}

function callDeltas({ performance }: Reply, split: (text: string) => string[]): JsonObject[] {
  const { calls, streamForm } = performance;
  const together = streamForm === 'calls-together';
  // Junk takes no index, or a gateway that rightly skips it would be blamed for the gap.
  let numbered = 0;
  const ofEach = calls.map((call) =>
    fragments(call, isObject(call) ? numbered++ : numbered, together ? (text) => [text] : split),
  );
  if (together && calls.length > 0) return [{ tool_calls: ofEach.flat() }];
  const parts = ofEach.flatMap((own) => own.map((part, round) => ({ part, round })));
  if (streamForm === 'calls-interleaved') parts.sort((one, other) => one.round - other.round);
  return parts.map(({ part }) => ({ tool_calls: [part] }));
}

export function closingEvents(reply: Reply): string {
  const finish = choiceEvents(reply, finishesWithOutput(reply) ? [] : [{}], finishReason(reply.performance));
  const counts = reply.request.stream_options?.include_usage
    ? event({ ...chunkHead(reply), choices: [], usage: usage(reply) })
    : '';
  return `${finish}${counts}data: [DONE]\n\n`;
}

export function event(data: JsonObject): string {
  return `data: ${JSON.stringify(data)}\n\n`;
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

// Most of a chunk is the same in every event, so that part is serialised once.
function choiceEvents(reply: Reply, deltas: Delta[], reason: string | null): string {
  const fields = JSON.stringify(chunkHead(reply)).slice(1, -1);
  const openings = choiceIndexes(reply).map(
    (index) => `data: {${fields},"choices":[{"index":${index},"delta":`,
  );
  const closing = `,"finish_reason":${JSON.stringify(reason)}}]}\n\n`;
  let events = '';
  for (const delta of deltas) {
    const json = typeof delta === 'string' ? `{"content":${JSON.stringify(delta)}}` : JSON.stringify(delta);
    for (const opening of openings) events += opening + json + closing;
  }
  return events;
}

function chunkHead({ envelope }: Reply): JsonObject {
  return { ...envelope, object: 'chat.completion.chunk' };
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

import { asText, type JsonObject, objectsIn, parseJson } from '../../support/json.ts';
import type { ChatRequest } from '../chat-request.ts';
import type { TurnUsage } from '../turn.ts';
import {
  type Call,
  deltasOf,
  type FinishReason,
  type Frame,
  openAiError,
  type TextKind,
  type TurnWriter,
  type WriterContext,
} from '../write-reply.ts';

const INCOMPLETE_REASONS: Partial<Record<FinishReason, string>> = {
  length: 'max_output_tokens',
  content_filter: 'content_filter',
};

export function createResponsesWriter(
  request: ChatRequest,
  context: WriterContext,
  body: JsonObject,
): TurnWriter {
  let response = newResponse(request, context, body);
  const output: JsonObject[] = [];
  let current: { item: OutputItem; type: string; text: string } | undefined;
  let sequence = 0;
  const { cut = deltasOf } = context;

  const frame = (type: string, fields: JsonObject): Frame => ({
    name: type,
    data: { type, sequence_number: sequence++, ...fields },
  });
  const inItem = (item: OutputItem, [type, fields]: ItemEvent): Frame =>
    frame(type, { item_id: item.id, output_index: output.length, ...fields });

  function* openItem(item: OutputItem, type: string): Generator<Frame> {
    yield* closeItem('completed');
    current = { item, type, text: '' };
    yield frame('response.output_item.added', {
      output_index: output.length,
      item: item.form(undefined, 'in_progress'),
    });
    for (const event of item.opening) yield inItem(item, event);
  }

  function* append(text: string): Generator<Frame> {
    if (!current) return;
    current.text += text;
    for (const piece of (current.type === 'call' ? cut : deltasOf)(text))
      yield inItem(current.item, current.item.delta(piece));
  }

  function* closeItem(status: ItemStatus): Generator<Frame> {
    if (!current) return;
    const { item, text } = current;
    current = undefined;
    for (const event of item.closing(text)) yield inItem(item, event);
    yield frame('response.output_item.done', { output_index: output.length, item: item.form(text, status) });
    output.push(item.form(text, status));
  }

  function end(status: string, fields: JsonObject): Frame {
    response = { ...response, status, output, ...fields };
    return frame(`response.${status}`, { response });
  }

  return {
    open: () => [frame('response.created', { response }), frame('response.in_progress', { response })],
    *write(event) {
      if (event.type === 'finish') {
        const reason = INCOMPLETE_REASONS[event.reason];
        const status = reason ? 'incomplete' : 'completed';
        yield* closeItem(status);
        yield end(status, { incomplete_details: reason ? { reason } : null, usage: wireUsage(event.usage) });
      } else if (event.type === 'call') {
        const { kind, text } = event.call;
        yield* openItem(
          callItem({ namespace: namespaceOf(event.call, body), ...event.call }, context.newId),
          event.type,
        );
        yield* append(text);
        // Arguments that do not parse may have been cut off, which only the finish tells.
        if (kind === 'custom' || parseJson(text) !== undefined) yield* closeItem('completed');
      } else {
        if (current?.type !== event.type) yield* openItem(textItem(event.type, context.newId), event.type);
        yield* append(event.text);
      }
    },
    close: () => [],
    *fail(error) {
      yield* closeItem('incomplete');
      const details = { code: 'server_error', message: error.message };
      // The schema has the details flat and OpenAI nests them, so clients look in either place.
      yield frame('error', {
        ...details,
        param: null,
        error: { ...openAiError(error).error, ...details },
      });
      yield end('failed', { error: details });
    },
    body: () => response,
  };
}

function newResponse(request: ChatRequest, context: WriterContext, body: JsonObject): JsonObject {
  return {
    id: context.newId('resp_'),
    object: 'response',
    created_at: context.now(),
    model: request.model ?? 'callproof',
    status: 'in_progress',
    output: [],
    error: null,
    incomplete_details: null,
    store: body.store === true,
    previous_response_id: body.previous_response_id ?? null,
    instructions: body.instructions ?? null,
    tools: body.tools ?? [],
    tool_choice: body.tool_choice ?? 'auto',
    parallel_tool_calls: body.parallel_tool_calls ?? true,
    max_output_tokens: body.max_output_tokens ?? null,
    temperature: body.temperature ?? null,
    top_p: body.top_p ?? null,
    metadata: body.metadata ?? {},
  };
}

function namespaceOf({ name }: Call, { tools }: JsonObject): string | undefined {
  const isCalled = (tool: JsonObject): boolean => tool.name === name;
  if (objectsIn(tools).some(isCalled)) return undefined;
  return asText(objectsIn(tools).find((group) => objectsIn(group.tools).some(isCalled))?.name) || undefined;
}

function wireUsage({ promptTokens, completionTokens }: TurnUsage): JsonObject {
  return {
    input_tokens: promptTokens,
    input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
    output_tokens: completionTokens,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: promptTokens + completionTokens,
  };
}

type ItemEvent = [type: string, fields: JsonObject];
type ItemStatus = 'in_progress' | 'completed' | 'incomplete';

/** One item of a response's output: its form for a given text, and the events inside it. */
interface OutputItem {
  id: string;
  /** Undefined text is the item as it is added. */
  form(text: string | undefined, status: ItemStatus): JsonObject;
  opening: ItemEvent[];
  delta(text: string): ItemEvent;
  closing(text: string): ItemEvent[];
}

const MESSAGE = { type: 'message', role: 'assistant' };

const TEXT_FORMS = {
  content: { prefix: 'msg_', item: MESSAGE, part: 'output_text', field: 'text' },
  refusal: { prefix: 'msg_', item: MESSAGE, part: 'refusal', field: 'refusal' },
  reasoning: {
    prefix: 'rs_',
    item: { type: 'reasoning', summary: [] },
    part: 'reasoning_text',
    field: 'text',
  },
};

const CALL_FORMS = {
  function: { prefix: 'fc_', type: 'function_call', field: 'arguments' },
  custom: { prefix: 'ctc_', type: 'custom_tool_call', field: 'input' },
};

function textItem(kind: TextKind, newId: WriterContext['newId']): OutputItem {
  const { prefix, item, part: type, field } = TEXT_FORMS[kind];
  const id = newId(prefix);
  const isProse = kind === 'content';
  const part = (text: string): JsonObject => ({
    type,
    [field]: text,
    ...(isProse && { annotations: [], logprobs: [] }),
  });
  const place = { content_index: 0, ...(isProse && { logprobs: [] }) };
  return {
    id,
    form: (text, status) => ({ id, ...item, status, content: text === undefined ? [] : [part(text)] }),
    opening: [['response.content_part.added', { content_index: 0, part: part('') }]],
    delta: (delta) => [`response.${type}.delta`, { ...place, delta }],
    closing: (text) => [
      [`response.${type}.done`, { ...place, [field]: text }],
      ['response.content_part.done', { content_index: 0, part: part(text) }],
    ],
  };
}

function callItem({ kind, id: callId, name, namespace }: Call, newId: WriterContext['newId']): OutputItem {
  const { prefix, type, field } = CALL_FORMS[kind];
  const id = newId(prefix);
  return {
    id,
    form: (text, status) => ({
      id,
      type,
      status,
      call_id: callId,
      name,
      ...(namespace && { namespace }),
      [field]: text ?? '',
    }),
    opening: [],
    delta: (delta) => [`response.${type}_${field}.delta`, { delta }],
    closing: (text) => [[`response.${type}_${field}.done`, { name, [field]: text }]],
  };
}

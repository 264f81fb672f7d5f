import {
  asObject,
  asText,
  isObject,
  type JsonObject,
  objectsIn,
  parseJson,
  withoutAbsent,
} from '../../support/json.ts';
import { jsonDifference } from '../../support/json-difference.ts';
import {
  type ChatMessage,
  type ChatRequest,
  type ContentPart,
  checkChatRequest,
  stopSequences,
  type Tool,
  tokenLimit,
  toolName,
  type WireCall,
} from '../chat-request.ts';

/** What Anthropic accepts as the id of a call in a history. */
export const CALL_ID = /^[\w-]+$/;
// The API demands a limit. This is the one that Claude Code sends.
const DEFAULT_MAX_TOKENS = 32_000;
const CHOICES = { auto: 'auto', none: 'none', required: 'any' };

export function whyNoMessagesRequest(request: ChatRequest): string | undefined {
  if (checkChatRequest(request)) return 'a malformed request cannot be put into the Messages API';
  const {
    messages = [],
    tools,
    tool_choice: choice,
    response_format: format,
    stream_options: options,
  } = request;
  const calls = messages.flatMap(({ tool_calls }) => tool_calls ?? []);
  const parts = messages.flatMap(({ content }) => objectsIn(content));
  const lacks = {
    'freeform tools': [...(tools ?? []), ...calls].some(({ type }) => type === 'custom'),
    n: (request.n ?? 1) > 1,
    allowed_tools: asObject(choice).type === 'allowed_tools',
    'JSON mode without a strict schema': format && format.type !== 'text' && !format.json_schema?.strict,
    'option for usage': options === null || options?.include_usage === false,
    'minimal effort': request.reasoning_effort === 'minimal',
    'audio or file parts': parts.some(({ type }) => type !== 'text' && type !== 'image_url'),
    'way to end a history with a finished answer': messages.at(-1)?.role === 'assistant',
    'place for earlier arguments that are no JSON object': calls.some((call) => !isObject(inputOf(call))),
    'place for such an id of an earlier call': calls.some(({ id }) => !CALL_ID.test(id)),
  };
  const [lack] = Object.entries(lacks).find(([, isNeeded]) => isNeeded) ?? [];
  if (lack) return `the Messages API has no ${lack}`;
  const isRounded = calls.some(
    (call) =>
      call.type === 'function' &&
      typeof call.function.arguments === 'string' &&
      jsonDifference(call.function.arguments, JSON.stringify(inputOf(call))),
  );
  return isRounded
    ? 'callproof would round a number of an earlier call, which this API sends as an object'
    : undefined;
}

/** Says in the Messages API what a Chat Completions request says. Unknown fields travel along untouched. */
export function toMessagesRequest(request: ChatRequest): JsonObject {
  const {
    messages = [],
    tools,
    response_format: format,
    reasoning_effort: effort,
    tool_choice: _choice,
    parallel_tool_calls: _parallel,
    stop: _stop,
    n: _n,
    max_completion_tokens: _limit,
    stream_options: _streamOptions,
    ...rest
  } = request;
  const firstTurn = messages.findIndex(({ role }) => role !== 'system' && role !== 'developer');
  const instructions = firstTurn < 0 ? messages : messages.slice(0, firstTurn);
  const [only] = instructions.length === 1 ? instructions : [];
  const stops = stopSequences(request);
  // A template's own switch is no field of this API, so a server may drop it and go on thinking.
  const { enable_thinking, thinking } = asObject(rest.chat_template_kwargs);
  const thinks = effort ? effort !== 'none' : (enable_thinking ?? thinking);
  const config = withoutAbsent({
    effort: effort === 'none' ? undefined : effort,
    format: format?.json_schema && { type: 'json_schema', schema: format.json_schema.schema },
  });
  return withoutAbsent({
    ...rest,
    max_tokens: tokenLimit(request) ?? DEFAULT_MAX_TOKENS,
    ...(instructions.length > 0 && { system: only ? toContent(only) : instructions.flatMap(toBlocks) }),
    messages: toTurns(messages.slice(instructions.length)),
    tools: tools?.map(toTool),
    tool_choice: toChoice(request),
    ...(stops.length > 0 && { stop_sequences: stops }),
    ...(typeof thinks === 'boolean' && {
      thinking: thinks ? (rest.thinking ?? { type: 'adaptive' }) : { type: 'disabled' },
    }),
    ...(Object.keys(config).length > 0 && { output_config: config }),
  });
}

function toTool(tool: Tool): JsonObject {
  const { parameters, ...fields } = asObject(tool.type === 'function' && tool.function);
  return withoutAbsent({ ...fields, input_schema: { type: 'object', ...asObject(parameters) } });
}

function toChoice({ tool_choice: choice, parallel_tool_calls, tools }: ChatRequest): JsonObject | undefined {
  const single = parallel_tool_calls === false &&
    choice !== 'none' &&
    tools?.length && { disable_parallel_tool_use: true };
  if (!choice && !single) return undefined;
  const form = isObject(choice)
    ? { type: 'tool', name: asObject(asObject(choice).function).name }
    : { type: CHOICES[(choice ?? 'auto') as keyof typeof CHOICES] };
  return { ...form, ...(single || {}) };
}

/** The results of one turn share a user message, with any text that follows them. */
function toTurns(messages: ChatMessage[]): JsonObject[] {
  const turns: JsonObject[] = [];
  let results: JsonObject[] | undefined;
  for (const message of messages) {
    const { role, tool_call_id: tool_use_id, is_error, cache_control } = message;
    if (role === 'tool') {
      if (!results) turns.push({ role: 'user', content: [] });
      results = turns.at(-1)?.content as JsonObject[];
      results.push(
        withoutAbsent({
          type: 'tool_result',
          tool_use_id,
          content: toContent(message),
          is_error,
          cache_control,
        }),
      );
      continue;
    }
    if (role === 'user' && results) results.push(...toBlocks(message));
    else if (role === 'assistant') turns.push({ role, content: toAnswer(message) });
    else turns.push({ role: role === 'developer' ? 'system' : role, content: toContent(message) });
    results = undefined;
  }
  return turns;
}

function toAnswer(message: ChatMessage): JsonObject[] {
  const thinking = asText(message.reasoning_content) || asText(message.reasoning);
  const unsigned = thinking ? [{ type: 'thinking', thinking, signature: '' }] : [];
  const calls = (message.tool_calls ?? []).map((call) => ({
    type: 'tool_use',
    id: call.id,
    name: toolName(call),
    input: inputOf(call),
  }));
  return [...objectsIn(message.thinking_blocks ?? unsigned), ...toBlocks(message), ...calls];
}

function inputOf(call: WireCall): unknown {
  const given: unknown = call.type === 'function' ? call.function.arguments : undefined;
  return typeof given === 'string' ? parseJson(given) : given;
}

function toContent(message: ChatMessage): string | JsonObject[] {
  return Array.isArray(message.content) ? toBlocks(message) : (message.content ?? '');
}

// Anthropic refuses a text block that is blank.
function toBlocks({ content }: ChatMessage): JsonObject[] {
  const parts: ContentPart[] = Array.isArray(content) ? content : [{ type: 'text', text: content ?? '' }];
  return parts.flatMap((part): JsonObject[] => {
    if (part.type !== 'image_url') return part.text?.trim() ? [part] : [];
    const url = asText(part.image_url?.url);
    const [, media_type, data] = /^data:([^;,]+);base64,(.*)$/s.exec(url) ?? [];
    return [{ type: 'image', source: data ? { type: 'base64', media_type, data } : { type: 'url', url } }];
  });
}

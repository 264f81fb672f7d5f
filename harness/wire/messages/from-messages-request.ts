import {
  asObject,
  asText,
  isObject,
  type JsonObject,
  objectsIn,
  stringify,
  withoutAbsent,
} from '../../support/json.ts';
import { contentOf } from '../chat-request.ts';

const UNTRANSLATED = ['metadata', 'context_management', 'cache_control', 'service_tier', 'container'];
/** Chat Completions knows these and Messages does not, so they bind no server there. */
const CHAT_ONLY = [
  'n',
  'stream_options',
  'max_completion_tokens',
  'stop',
  'response_format',
  'parallel_tool_calls',
];
const CHOICES = new Map<unknown, string>([
  ['auto', 'auto'],
  ['none', 'none'],
  ['any', 'required'],
]);

/** Says in the terms of Chat Completions what a Messages request says. Unknown fields, tools and blocks travel along. */
export function fromMessagesRequest(body: JsonObject): JsonObject {
  const { system, messages, tools, tool_choice, stop_sequences, thinking, output_config, ...rest } = body;
  for (const field of [...UNTRANSLATED, ...CHAT_ONLY]) delete rest[field];
  const { type, name, disable_parallel_tool_use: single } = asObject(tool_choice);
  const { effort, format } = asObject(output_config);
  const instructions =
    asText(system) || objectsIn(system)[0] ? [{ role: 'system', content: toContent(system) }] : [];
  const turns = objectsIn(messages).flatMap(toMessages);
  return {
    ...rest,
    ...withoutAbsent({
      messages: turns.length > 0 ? [...instructions, ...turns] : messages,
      tools: Array.isArray(tools) ? objectsIn(tools).map(toTool) : tools,
      tool_choice: type === 'tool' ? { type: 'function', function: { name } } : CHOICES.get(type),
      parallel_tool_calls: single === true ? false : undefined,
      stop: stop_sequences,
      reasoning_effort: asObject(thinking).type === 'disabled' ? 'none' : effort,
      response_format: isObject(format)
        ? { type: 'json_schema', json_schema: { name: 'response', schema: format.schema, strict: true } }
        : undefined,
    }),
  };
}

/** A tool without a schema is one that Anthropic defines. */
function toTool(tool: JsonObject): JsonObject {
  const { name, description, input_schema: parameters, strict } = tool;
  return parameters
    ? { type: 'function', function: withoutAbsent({ name, description, parameters, strict }) }
    : tool;
}

function toMessages({ role, content }: JsonObject): JsonObject[] {
  if (!Array.isArray(content)) return [{ role, content }];
  const blocks = objectsIn(content);
  const ofType = (wanted: string): JsonObject[] => blocks.filter(({ type }) => type === wanted);
  if (role === 'assistant') {
    const texts = (type: string): string[] => ofType(type).flatMap((block) => asText(block[type]) || []);
    const calls = ofType('tool_use').map(({ id, name, input }) => ({
      id,
      type: 'function',
      function: { name, arguments: stringify(input) },
    }));
    const extras = withoutAbsent({
      reasoning_content: texts('thinking').join('\n\n') || undefined,
      tool_calls: calls[0] && calls,
    });
    return [{ role, content: contentOf(texts('text')) || (calls[0] ? null : ''), ...extras }];
  }
  const results = ofType('tool_result').map((result) => ({
    role: 'tool',
    tool_call_id: result.tool_use_id,
    content: toContent(result.content ?? ''),
  }));
  const others = blocks.filter(({ type }) => type !== 'tool_result');
  return others.length > 0 || results.length === 0
    ? [...results, { role, content: toContent(others) }]
    : results;
}

function toContent(content: unknown): unknown {
  if (!Array.isArray(content)) return content;
  return objectsIn(content).map((block) => {
    if (block.type === 'text') return { type: 'text', text: block.text };
    if (block.type !== 'image') return block;
    const { url, media_type, data } = asObject(block.source);
    return {
      type: 'image_url',
      image_url: { url: url ?? `data:${asText(media_type)};base64,${asText(data)}` },
    };
  });
}

import { asObject, asText, isObject, type JsonObject, objectsIn, withoutAbsent } from '../../support/json.ts';
import { contentOf } from '../chat-request.ts';
import { CALL_TYPES, isCallType } from './items.ts';

export const NEED_STORAGE = ['previous_response_id', 'conversation', 'prompt', 'background'];
/** Chat Completions knows these and Responses does not, so they bind no server there. */
export const CHAT_ONLY = ['stop', 'max_tokens', 'max_completion_tokens', 'response_format'];
const UNTRANSLATED = ['store', 'include', 'truncation', 'metadata', 'max_tool_calls', 'stream_options', 'n'];

/** Says in the terms of Chat Completions what a Responses request says. Unknown fields and tools travel along. */
export function fromResponsesRequest(body: JsonObject): JsonObject {
  const { input, instructions, tools, tool_choice, max_output_tokens, text, reasoning, ...rest } = body;
  for (const field of [...NEED_STORAGE, ...CHAT_ONLY, ...UNTRANSLATED]) delete rest[field];
  const items = itemsOf(input);
  const messages = [
    ...(instructions ? [{ role: 'system', content: instructions }] : []),
    ...toMessages(items),
  ];
  // A stored prompt and some items bring tools that the list does not show.
  const brought = items.flatMap((item) => objectsIn(item.tools)).map(toTool);
  const unlisted =
    body.prompt || items.some((item) => item.tools) ? [{ type: 'unlisted', tools: brought }] : [];
  const { type, ...format } = asObject(asObject(text).format);
  return {
    ...rest,
    ...withoutAbsent({
      messages: messages.length > 0 ? messages : undefined,
      tools: Array.isArray(tools) || unlisted[0] ? [...objectsIn(tools).map(toTool), ...unlisted] : tools,
      tool_choice: isObject(tool_choice) ? toChoice(tool_choice) : tool_choice,
      // Every upstream knows the older name, and some ignore the newer one.
      max_tokens: max_output_tokens,
      response_format: type && (type === 'json_schema' ? { type, json_schema: format } : { type }),
      reasoning_effort: asObject(reasoning).effort,
    }),
  };
}

export function itemsOf(input: unknown): JsonObject[] {
  return typeof input === 'string' ? [{ role: 'user', content: input }] : objectsIn(input);
}

function toTool(tool: JsonObject): JsonObject {
  const { type, ...fields } = tool;
  if (type === 'namespace') return { ...tool, tools: objectsIn(tool.tools).map(toTool) };
  if ((type !== 'function' && type !== 'custom') || !fields.name) return tool;
  const { type: form, syntax, definition } = asObject(fields.format);
  if (form === 'grammar') fields.format = { type: form, grammar: { syntax, definition } };
  return { type, [type]: withoutAbsent(fields) };
}

function toChoice(choice: JsonObject): JsonObject {
  const { type, mode = 'auto', tools } = choice;
  if (type !== 'allowed_tools') return toTool(choice);
  return {
    type,
    allowed_tools: { mode, tools: Array.isArray(tools) ? objectsIn(tools).map(toTool) : tools },
  };
}

/** The reasoning, text and call items of one turn become one assistant message. */
function toMessages(items: JsonObject[]): JsonObject[] {
  const messages: (JsonObject & { tool_calls?: JsonObject[] })[] = [];

  function assistant(): (typeof messages)[number] {
    if (messages.at(-1)?.role !== 'assistant') messages.push({ role: 'assistant', content: null });
    return messages.at(-1) ?? {};
  }

  for (const item of items) {
    const { role, content, call_id: id } = item;
    const type = asText(item.type);
    if (isCallType(type)) {
      const { kind, field } = CALL_TYPES[type];
      const message = assistant();
      message.tool_calls ??= [];
      message.tool_calls.push({ id, type: kind, [kind]: { name: item.name, [field]: item[field] } });
    } else if (isCallType(type.replace(/_output$/, ''))) {
      messages.push({ role: 'tool', tool_call_id: id, content: toContent(item.output) });
    } else if (type === 'reasoning') {
      const text = textOf(content) || textOf(item.summary);
      if (text)
        assistant().reasoning_content = [assistant().reasoning_content ?? [], text].flat().join('\n\n');
    } else if (role === 'assistant') {
      const message = assistant();
      message.content = contentOf([...textsIn(message.content), ...textsIn(content)]);
    } else if (role && !item.tools) messages.push({ role, content: toContent(content) });
  }
  return messages;
}

function textsIn(content: unknown): string[] {
  return [content, ...objectsIn(content).map((part) => part.text ?? part.refusal)]
    .map(asText)
    .filter(Boolean);
}

function textOf(content: unknown): string {
  return textsIn(content).join('\n\n');
}

function toContent(content: unknown): unknown {
  if (!Array.isArray(content)) return content;
  return objectsIn(content).map((part) => {
    const { image_url: url, detail } = part;
    if (url !== undefined) return { type: 'image_url', image_url: withoutAbsent({ url, detail }) };
    return 'text' in part || 'refusal' in part ? { type: 'text', text: textOf([part]) } : part;
  });
}

import type { JsonObject } from '../support/json.ts';
import { schemaChecker } from '../support/schema-checker.ts';
import schema from './chat-request.schema.json' with { type: 'json' };

export interface FunctionTool {
  type: 'function';
  function: { name: string; description?: string; parameters?: JsonObject; strict?: boolean | null };
}

/** A freeform tool: it takes one raw string instead of JSON arguments. */
export interface CustomTool {
  type: 'custom';
  custom: { name: string; description?: string; format?: JsonObject };
}

export type Tool = FunctionTool | CustomTool;

export type ToolChoice =
  | 'none'
  | 'auto'
  | 'required'
  | Tool
  | { type: 'allowed_tools'; allowed_tools: { mode: 'auto' | 'required'; tools: Tool[] } };

export type WireCall =
  | { id: string; type: 'function'; function: { name: string; arguments: string } }
  | { id: string; type: 'custom'; custom: { name: string; input: string } };

export interface ContentPart extends JsonObject {
  type: string;
  text?: string;
  image_url?: { url: string };
}

export interface ChatMessage extends JsonObject {
  role: string;
  content?: string | ContentPart[] | null;
  tool_calls?: WireCall[] | null;
  tool_call_id?: string;
}

/** The fields that callproof reads. Any others travel along untouched. */
export interface ChatRequest extends JsonObject {
  model?: string;
  messages?: ChatMessage[];
  tools?: Tool[] | null;
  tool_choice?: ToolChoice | null;
  parallel_tool_calls?: boolean | null;
  stream?: boolean | null;
  stream_options?: { include_usage?: boolean | null } | null;
  n?: number | null;
  stop?: string | string[] | null;
  max_tokens?: number | null;
  max_completion_tokens?: number | null;
  response_format?: { type: string; json_schema?: { schema?: JsonObject; strict?: boolean | null } } | null;
}

export function toolName(tool: Tool): string {
  return tool.type === 'custom' ? tool.custom.name : tool.function.name;
}

/** The declared tools that `tool_choice` lets the model call. */
export function callableTools(request: ChatRequest): Tool[] {
  const tools = request.tools ?? [];
  const choice = request.tool_choice ?? 'auto';
  if (typeof choice === 'string') return choice === 'none' ? [] : tools;
  const names = (choice.type === 'allowed_tools' ? choice.allowed_tools.tools : [choice]).map(toolName);
  return tools.filter((tool) => names.includes(toolName(tool)));
}

export function forcesCall(request: ChatRequest): boolean {
  const choice = request.tool_choice ?? 'auto';
  if (typeof choice === 'string') return choice === 'required';
  return choice.type !== 'allowed_tools' || choice.allowed_tools.mode === 'required';
}

export function stopSequences(request: ChatRequest): string[] {
  return [request.stop ?? []].flat().filter((sequence) => sequence !== '');
}

/** Of several sequences, generation halts at the one that is completed first. */
export function firstStop(
  text: string,
  sequences: readonly string[],
): { start: number; sequence: string } | undefined {
  const hits = sequences
    .map((sequence) => ({ start: text.indexOf(sequence), sequence }))
    .filter(({ start }) => start >= 0);
  return hits.sort(
    (a, b) => a.start + a.sequence.length - (b.start + b.sequence.length) || a.start - b.start,
  )[0];
}

export function tokenLimit(request: ChatRequest): number | undefined {
  return request.max_completion_tokens ?? request.max_tokens ?? undefined;
}

export function messageText({ content }: ChatMessage): string {
  return Array.isArray(content) ? content.flatMap((part) => part.text ?? []).join('\n') : (content ?? '');
}

/** Several texts stay apart, since a server may put something between them. */
export function contentOf(texts: readonly string[]): string | ContentPart[] {
  return texts.length > 1 ? texts.map((text) => ({ type: 'text', text })) : (texts[0] ?? '');
}

/** Content of any API with words after it. `type` is that of a text part there. */
export function contentWith(content: unknown, text: string, type = 'text'): string | ContentPart[] {
  return Array.isArray(content) ? [...content, { type, text }] : `${content ?? ''} ${text}`.trimStart();
}

/** Finds what keeps a value from being a `ChatRequest`. */
export const checkChatRequest = schemaChecker(schema);

import { asIndex, type JsonObject, withoutAbsent } from '../support/json.ts';
import type { ChatMessage, ChatRequest, WireCall } from './chat-request.ts';

export interface TurnCall {
  kind: 'function' | 'custom';
  id: string | null;
  name: string;
  /** The group of tools that it is from, where the API has such groups. */
  namespace?: string;
  /** The joined `arguments`, or the `input` of a custom call, exactly as sent. */
  text: string;
  /** The event that opened the call. */
  event?: number;
}

export interface TurnUsage {
  promptTokens: number;
  completionTokens: number;
}

/** What a client has in hand once a response has ended, in the terms of Chat Completions for every API. */
export interface Turn {
  content: string;
  reasoning: string;
  /** The field that carried the reasoning. Neither name is official. */
  reasoningField?: 'reasoning_content' | 'reasoning';
  /** It came encrypted, which some APIs allow in place of the text. */
  reasoningEncrypted?: boolean;
  /** The reasoning in the form in which a client must send it back, where the API has one. */
  signedReasoning?: JsonObject[];
  refusal: string;
  calls: TurnCall[];
  finishReason: string | null;
  usage?: TurnUsage;
  /** The failure that the server reported, by its status or inside the stream. */
  error?: { message: string; event?: number };
  /** The event that finished the turn. */
  finishEvent?: number;
  /** For each event that added text: its index, and the text's length after it. */
  growth: Record<'content' | 'reasoning', { event: number; length: number }[]>;
}

export function followingRequest(
  request: ChatRequest,
  turn: Turn,
  results: readonly string[],
  extra: JsonObject = {},
): ChatRequest {
  const calls = turn.calls.map(toWireCall);
  const assistant: ChatMessage = {
    role: 'assistant',
    content: turn.content === '' ? null : turn.content,
    ...(turn.reasoning !== '' && { [turn.reasoningField ?? 'reasoning_content']: turn.reasoning }),
    ...(calls.length > 0 && { tool_calls: calls }),
    ...withoutAbsent(extra),
  };
  const answers = calls.map(({ id }, index) => ({
    role: 'tool',
    tool_call_id: id,
    content: results[index] ?? '',
  }));
  return { ...request, messages: [...(request.messages ?? []), assistant, ...answers] };
}

function toWireCall({ kind, id, name, text }: TurnCall): WireCall {
  return kind === 'custom'
    ? { id: id ?? '', type: kind, custom: { name, input: text } }
    : { id: id ?? '', type: kind, function: { name, arguments: text } };
}

export function emptyTurn(): Turn {
  const growth = { content: [], reasoning: [] };
  return { content: '', reasoning: '', refusal: '', calls: [], finishReason: null, growth };
}

export function appendText(turn: Turn, field: 'content' | 'reasoning', text: string, event: number): void {
  if (text === '') return;
  turn[field] += text;
  turn.growth[field].push({ event, length: turn[field].length });
}

export function setUsage(turn: Turn, prompt: unknown, completion: unknown): void {
  const [promptTokens, completionTokens] = [asIndex(prompt), asIndex(completion)];
  if (promptTokens === undefined || completionTokens === undefined) return;
  turn.usage = { promptTokens, completionTokens };
}

/** The event that delivered the character at `offset`. */
export function eventAt(turn: Turn, field: 'content' | 'reasoning', offset: number): number | undefined {
  return turn.growth[field].find(({ length }) => length > offset)?.event;
}

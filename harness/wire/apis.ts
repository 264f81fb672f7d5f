import type { JsonObject } from '../support/json.ts';
import type { ChatMessage, ChatRequest, WireCall } from './chat-request.ts';
import { checkChatRequest } from './check-chat-request.ts';
import { toResponsesRequest } from './responses/to-responses-request.ts';
import type { Turn, TurnCall } from './turn.ts';

/** Cases and turns are written in the terms of Chat Completions. An API says how it puts them on the wire. */
export interface Api {
  title: string;
  /** Under the API base. */
  path: string;
  /** The lowest token limit that it takes. */
  fewestTokens: number;
  /** Whether the server says why a turn ended. If not, that is inferred, and so cannot be held against it. */
  statesFinishReason: boolean;
  /** Why this API cannot say what the request does. */
  whyInexpressible(request: ChatRequest): string | undefined;
  requestBody(request: ChatRequest): JsonObject;
  /** What a client sends next: the turn as it came, and a result under each id that it was given. */
  followingRequest(request: ChatRequest, turn: Turn, results: readonly string[]): ChatRequest;
}

export const APIS = {
  chat: {
    title: 'Chat Completions',
    path: '/chat/completions',
    fewestTokens: 1,
    statesFinishReason: true,
    whyInexpressible: () => undefined,
    requestBody: (request) => request,
    followingRequest,
  },
  responses: {
    title: 'Responses',
    path: '/responses',
    fewestTokens: 16,
    statesFinishReason: false,
    whyInexpressible(request) {
      if (checkChatRequest(request)) return 'a malformed request cannot be put into the Responses API';
      const translated = toResponsesRequest(request);
      return 'unsupported' in translated ? translated.unsupported : undefined;
    },
    requestBody: (request) => (toResponsesRequest(request) as { body: JsonObject }).body,
    followingRequest,
  },
} satisfies Record<string, Api>;

export type ApiName = keyof typeof APIS;
export const API_NAMES = Object.keys(APIS) as ApiName[];
export const DEFAULT_API: ApiName = 'chat';

function followingRequest(request: ChatRequest, turn: Turn, results: readonly string[]): ChatRequest {
  const calls = turn.calls.map(toWireCall);
  const assistant: ChatMessage = {
    role: 'assistant',
    content: turn.content === '' ? null : turn.content,
    ...(turn.reasoning !== '' && { [turn.reasoningField ?? 'reasoning_content']: turn.reasoning }),
    tool_calls: calls,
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

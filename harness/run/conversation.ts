import type { Case } from '../corpus/case.ts';
import type { ChatMessage, ChatRequest, WireCall } from '../wire/chat-request.ts';
import type { Turn, TurnCall } from '../wire/turn.ts';
import type { Variant } from './results.ts';

const DEFAULT_MESSAGES: ChatMessage[] = [{ role: 'user', content: 'Please help with this.' }];

export function openingRequest(
  { request }: Case,
  { mode, split }: Variant,
  unsupported: readonly string[],
): ChatRequest {
  const { stream: _stream, stream_options, ...fields } = request;
  const opening = { ...fields, messages: request.messages ?? DEFAULT_MESSAGES };
  if (mode === 'buffered') return opening;
  // One split does not ask for usage, so that both kinds of stream are judged.
  const asksForUsage = split !== 'whole' && !unsupported.includes('stream_options');
  const options = stream_options ?? (asksForUsage ? { include_usage: true } : undefined);
  return { ...opening, stream: true, ...(options && { stream_options: options }) };
}

/** What a client sends next: the assistant's turn as it came, and a result under each id that it was given. */
export function followingRequest(request: ChatRequest, turn: Turn, results: readonly string[]): ChatRequest {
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

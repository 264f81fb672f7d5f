import { isObject, parseJson } from '../../../support/json.ts';
import { type ChatMessage, messageText, type WireCall } from '../../../wire/chat-request.ts';
import { ApiError } from '../../api-error.ts';

/** What a chat template can be given. */
interface TemplateHabits {
  systemRole: boolean;
  objectArguments: boolean;
}

/** The history in the form that a text-only template expects. `note` goes before the instructions. */
export function templateMessages(
  messages: readonly ChatMessage[],
  habits: TemplateHabits,
  note?: string,
): object[] {
  refuseMedia(messages);
  const isInstruction = ({ role }: ChatMessage): boolean => role === 'system' || role === 'developer';
  const turns = messages
    .filter((message) => !isInstruction(message))
    .map(({ tool_calls: calls, ...message }) => ({
      ...message,
      content: messageText(message),
      // Templates ask whether the key is there, not whether the list holds anything.
      ...(calls?.length && { tool_calls: habits.objectArguments ? calls.map(withParsedArguments) : calls }),
    }));

  // Many templates know no developer role, and show only a system message that comes first.
  const content = [note, ...messages.filter(isInstruction).map(messageText)].filter(Boolean).join('\n\n');
  if (content === '') return turns;
  if (habits.systemRole) return [{ role: 'system', content }, ...turns];
  const [first, ...rest] = turns;
  return first?.role === 'user'
    ? [{ ...first, content: `${content}\n\n${first.content}` }, ...rest]
    : [{ role: 'user', content }, ...turns];
}

function refuseMedia(messages: readonly ChatMessage[]): void {
  for (const [index, { content }] of messages.entries()) {
    if (Array.isArray(content) && content.some(({ type }) => type !== 'text' && type !== 'refusal')) {
      const message = 'This model is served as text only: images, audio and files are not supported.';
      throw new ApiError(400, message, `messages.${index}.content`);
    }
  }
}

function withParsedArguments(call: WireCall): object {
  if (call.type !== 'function') return call;
  const parsed = parseJson(call.function.arguments.trim() || '{}');
  return isObject(parsed) ? { ...call, function: { ...call.function, arguments: parsed } } : call;
}

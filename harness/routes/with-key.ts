import type { ChatMessage } from '../wire/chat-request.ts';

/** The messages with `key` at the end of the last user message, where it selects the model's script. */
export function withKey(messages: readonly ChatMessage[], key: string): ChatMessage[] {
  const position = messages.findLastIndex(({ role }) => role === 'user');
  const message = messages[position];
  if (!message) return [...messages, { role: 'user', content: key }];
  const content = Array.isArray(message.content)
    ? [...message.content, { type: 'text', text: key }]
    : `${message.content ?? ''} ${key}`.trimStart();
  return messages.with(position, { ...message, content });
}

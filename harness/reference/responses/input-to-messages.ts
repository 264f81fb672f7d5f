import type { ChatMessage, ContentPart, WireCall } from '../../wire/chat-request.ts';
import type { InputItem, InputPart } from './responses-request.ts';

/** The reasoning, text and call items of one turn become one assistant message. */
export function inputToMessages(items: InputItem[]): ChatMessage[] {
  const messages: ChatMessage[] = [];

  function assistant(): ChatMessage {
    const last = messages.at(-1);
    if (last?.role === 'assistant') return last;
    const message: ChatMessage = { role: 'assistant', content: null };
    messages.push(message);
    return message;
  }

  function addCall(call: WireCall): void {
    const message = assistant();
    message.tool_calls ??= [];
    message.tool_calls.push(call);
  }

  for (const item of items) {
    switch (item.type) {
      case 'function_call':
        addCall({
          id: item.call_id,
          type: 'function',
          function: { name: item.name, arguments: item.arguments },
        });
        break;
      case 'custom_tool_call':
        addCall({ id: item.call_id, type: 'custom', custom: { name: item.name, input: item.input } });
        break;
      case 'function_call_output':
      case 'custom_tool_call_output':
        messages.push({ role: 'tool', tool_call_id: item.call_id, content: chatContent(item.output) });
        break;
      case 'reasoning': {
        const text = textOf(item.content ?? []) || textOf(item.summary ?? []);
        if (text) assistant().reasoning_content = `${assistant().reasoning_content ?? ''}${text}`;
        break;
      }
      default:
        if (item.role === 'assistant')
          assistant().content = `${assistant().content ?? ''}${textOf(item.content)}`;
        else messages.push({ role: item.role, content: chatContent(item.content) });
    }
  }
  return messages;
}

function textOf(content: string | InputPart[]): string {
  return typeof content === 'string'
    ? content
    : content.map((part) => part.text ?? part.refusal ?? '').join('');
}

function chatContent(content: string | InputPart[]): string | ContentPart[] {
  if (typeof content === 'string') return content;
  return content.map((part) => {
    if (part.image_url === undefined) return { type: 'text', text: textOf([part]) };
    return {
      type: 'image_url',
      image_url: { url: part.image_url, ...(part.detail ? { detail: part.detail } : {}) },
    };
  });
}

import { Template } from '@huggingface/jinja';
import { isObject, parseJson } from '../support/json.ts';
import type { ChatMessage, ChatRequest } from '../wire/chat-request.ts';
import type { ModelTraits } from './script.ts';

const compiled = new WeakMap<ModelTraits, Template>();

/** The prompt as our own Jinja engine renders it, or undefined if it cannot. A server's may differ in details. */
export function renderPrompt(traits: ModelTraits, request: ChatRequest, thinks: boolean): string | undefined {
  try {
    const template = compiled.get(traits) ?? new Template(traits.chatTemplate);
    compiled.set(traits, template);
    return template.render({
      messages: request.messages?.map(asTemplatesExpect),
      tools: request.tools ?? undefined,
      add_generation_prompt: true,
      bos_token: traits.bosToken ?? '',
      eos_token: traits.endTokens[0],
      enable_thinking: thinks,
      thinking: thinks,
    });
  } catch {
    return undefined;
  }
}

function asTemplatesExpect(message: ChatMessage): object {
  const calls = message.tool_calls?.map((call) => {
    const parsed = call.type === 'function' ? parseJson(call.function.arguments) : undefined;
    return isObject(parsed) && 'function' in call
      ? { ...call, function: { ...call.function, arguments: parsed } }
      : call;
  });
  return { ...message, content: message.content ?? '', ...(calls && { tool_calls: calls }) };
}

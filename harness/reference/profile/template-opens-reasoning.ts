import { compileJinja } from '../../support/jinja.ts';
import { isObject, parseJson } from '../../support/json.ts';
import type { ChatMessage, ChatRequest } from '../../wire/chat-request.ts';

const OPENERS = [
  '<think>',
  '<|channel>thought',
  '<seed:think>',
  '<mm:think>',
  '[THINK]',
  '<|START_THINKING|>',
  '<|open|>think<|sep|>',
  '<think:opensource>',
  '<longcat_think>',
  '<ifm|think>',
  '<ifm|think_fast>',
  '<ifm|think_faster>',
];

/** Whether the prompt for this request ends inside a reasoning block. Throws if the template does not render. */
export function templateOpensReasoning(template: string, request: ChatRequest): boolean {
  const prompt = compileJinja(template)({
    bos_token: '',
    eos_token: '',
    ...(typeof request.enable_thinking === 'boolean' && { enable_thinking: request.enable_thinking }),
    ...(isObject(request.chat_template_kwargs) && request.chat_template_kwargs),
    messages: request.messages?.map(withParsedArguments),
    ...(request.tools && { tools: request.tools }),
    add_generation_prompt: true,
  });
  return endsInsideReasoning(prompt);
}

export function endsInsideReasoning(prompt: string): boolean {
  const end = prompt.trimEnd();
  return OPENERS.some((opener) => end.endsWith(opener));
}

// Templates walk over the arguments, and some throw on a string.
function withParsedArguments(message: ChatMessage): object {
  if (!message.tool_calls) return message;
  const calls = message.tool_calls.map((call) => {
    if (call.type !== 'function') return call;
    return { ...call, function: { ...call.function, arguments: parseJson(call.function.arguments) ?? {} } };
  });
  return { ...message, content: message.content ?? '', tool_calls: calls };
}

import type { PromptTemplate } from '../../../judge/prompt/prompt.ts';
import { wordingDifference } from '../../../judge/prompt/wording.ts';
import type { ModelTraits } from '../../../puppet/script.ts';
import { renderPrompt } from '../../../puppet/thinking.ts';
import { asObject, asText, isObject, withoutAbsent } from '../../../support/json.ts';
import {
  type ChatMessage,
  type ChatRequest,
  messageText,
  type Tool,
  type WireCall,
} from '../../../wire/chat-request.ts';
import type { Plan } from '../plan.ts';

// A server's own additions to a tool, such as a field that it fills in, cost a few words.
const MOST_STRAY_WORDS = 3;

/** Renders a request as a faultless server would, which first puts it into the form that templates expect. */
export function promptTemplate(traits: ModelTraits, isOurs: boolean): PromptTemplate {
  const knowsDeveloper = /["']developer["']/.test(traits.chatTemplate);
  const plainMessage = ({ reasoning, tool_calls, ...message }: ChatMessage): ChatMessage => {
    const thought = asText(message.reasoning_content) || asText(reasoning);
    return {
      ...message,
      role: message.role === 'developer' && !knowsDeveloper ? 'system' : message.role,
      content: messageText(message),
      ...(thought && { reasoning_content: thought, reasoning: thought }),
      ...(tool_calls?.length && { tool_calls: tool_calls.map(asFunctionCall) }),
    };
  };
  return {
    isOurs,
    render(request, { generationPrompt } = { generationPrompt: true }) {
      const { messages = [], tools, reasoning_effort, chat_template_kwargs } = request;
      if (!Array.isArray(messages) || !messages.every(isObject)) return undefined;
      const plain = {
        messages: messages.map(plainMessage),
        tools: tools?.length ? tools.map(asFunction) : undefined,
      };
      return renderPrompt(traits, plain, false, {
        enable_thinking: undefined,
        thinking: undefined,
        ...withoutAbsent({ reasoning_effort }),
        ...asObject(chat_template_kwargs),
        add_generation_prompt: generationPrompt,
      });
    },
  };
}

/** Templates know only functions, so it is for the server to make one of a freeform tool. */
function asFunction(tool: Tool): Tool {
  if (tool.type !== 'custom') return tool;
  const parameters = { type: 'object', properties: { input: { type: 'string' } }, required: ['input'] };
  return {
    type: 'function',
    function: { name: tool.custom.name, description: asText(tool.custom.description), parameters },
  };
}

function asFunctionCall(call: WireCall): WireCall {
  if (call.type !== 'custom') return call;
  const { name, input } = call.custom;
  return { id: call.id, type: 'function', function: { name, arguments: JSON.stringify({ input }) } };
}

/** Our template, for a server that has it in a language of its own, in which thinking is switched in other words. */
export function mirrored(traits: ModelTraits): PromptTemplate {
  const { render } = promptTemplate(traits, true);
  return { isOurs: true, render: ({ messages, tools }, options) => render({ messages, tools }, options) };
}

/** The model's template, for a server that has it in code and switches thinking by the effort. */
export function reimplemented(traits: ModelTraits): PromptTemplate {
  const { render } = promptTemplate(traits, false);
  return {
    isOurs: false,
    render({ messages, tools, reasoning_effort }, options) {
      const thinks = reasoning_effort !== 'none';
      return render(
        { messages, tools, chat_template_kwargs: { enable_thinking: thinks, thinking: thinks } },
        options,
      );
    },
  };
}

/** A whole round with a tool, in which any two templates differ. */
export function sampleRound({ request, script }: Plan): ChatRequest {
  const city = { type: 'string', description: 'Where to look' };
  const parameters = { type: 'object', properties: { city }, required: ['city'] };
  // Nine letters and digits, since some templates accept no other id.
  const id = 'call00001';
  const call = { name: 'get_weather', arguments: '{"city":"Lima"}' };
  return {
    ...request,
    max_tokens: 1,
    tools: [{ type: 'function', function: { name: call.name, description: 'Gives a forecast', parameters } }],
    messages: [
      { role: 'user', content: 'How is the weather?' },
      { role: 'assistant', content: '', tool_calls: [{ id, type: 'function', function: call }] },
      { role: 'tool', tool_call_id: id, content: 'Mild' },
      { role: 'assistant', content: 'It is mild.' },
      { role: 'user', content: script.key },
    ],
  };
}

/** Some servers replace a model's template with one of their own, or with a renderer in code. */
export function isInUse(template: PromptTemplate, sample: ChatRequest, seen: string): boolean {
  const expected = template.render(sample);
  if (expected === undefined) return false;
  const { missing, added } = wordingDifference(expected, seen, sample);
  return missing.length + added.length <= MOST_STRAY_WORDS;
}

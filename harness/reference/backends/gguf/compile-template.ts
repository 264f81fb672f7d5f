import { CallproofError, messageOf } from '../../../support/errors.ts';
import { compileJinja, type Render, TemplateLimitError } from '../../../support/jinja.ts';
import { isObject, type JsonObject, parseJson } from '../../../support/json.ts';
import {
  type ChatMessage,
  type ChatRequest,
  callableTools,
  messageText,
  type WireCall,
} from '../../../wire/chat-request.ts';
import { ApiError } from '../../api-error.ts';
import { dialectOfTemplate } from '../../profile/dialect-of-template.ts';

const PROBE = 'probe_word';
const QUESTION = { role: 'user', content: 'Hello' };
const PROBE_TOOL = {
  type: 'function',
  function: {
    name: PROBE,
    description: 'A tool',
    parameters: { type: 'object', properties: { a: { type: 'string', description: 'A' } }, required: ['a'] },
  },
};
// Nine letters and digits, since some templates accept no other id.
const CALL_ID = 'call00001';
const PROBE_ROUND = [
  QUESTION,
  {
    role: 'assistant',
    content: '',
    tool_calls: [{ id: CALL_ID, type: 'function', function: { name: 'f', arguments: { a: PROBE } } }],
  },
  { role: 'tool', tool_call_id: CALL_ID, name: 'f', content: 'Done' },
];

export interface ChatTemplate {
  dialect: string | undefined;
  showsTools: boolean;
  /** Throws an `ApiError` for a request that the template cannot show. */
  render(request: ChatRequest): string;
}

export interface TemplateTokens {
  bos_token: string;
  eos_token: string;
}

/** What a template can do is found by rendering it, since its source may name what it never prints. */
export function compileTemplate(source: string, tokens: TemplateTokens): ChatTemplate {
  const template = parse(source);
  const render = (variables: JsonObject): string =>
    template({ ...variables, ...tokens, add_generation_prompt: true });
  const shows = (variables: JsonObject): boolean => {
    try {
      return render(variables).includes(PROBE);
    } catch (error) {
      if (error instanceof TemplateLimitError) throw error;
      return false;
    }
  };
  const showsTools = shows({ messages: [QUESTION], tools: [PROBE_TOOL] });
  const habits = {
    systemRole: shows({ messages: [{ role: 'system', content: PROBE }, QUESTION] }),
    objectArguments: shows({ messages: PROBE_ROUND }),
  };

  return {
    dialect: dialectOfTemplate(source),
    showsTools,
    render(request) {
      const offered = callableTools(request);
      const tools = offered.length > 0 ? offered : undefined;
      // The user has named a dialect for a template without tools. The model must still see them.
      const note = tools && !showsTools ? `The tools:\n${JSON.stringify(tools)}` : undefined;
      const messages = templateMessages(request.messages ?? [], habits, note);
      try {
        return render({ ...switchesOf(request), messages, tools });
      } catch (error) {
        throw new ApiError(400, `The chat template rejects this request: ${messageOf(error)}`, 'messages');
      }
    },
  };
}

function parse(source: string): Render {
  try {
    return compileJinja(source);
  } catch (error) {
    throw new CallproofError(
      'file',
      `The chat template cannot be read (${messageOf(error)}). Give serve another with --chat-template.`,
    );
  }
}

function switchesOf(request: ChatRequest): JsonObject {
  const { enable_thinking: asked, reasoning_effort: effort } = request;
  const kwargs = isObject(request.chat_template_kwargs) ? request.chat_template_kwargs : {};
  const byEffort = typeof effort === 'string' ? effort !== 'none' : undefined;
  const thinks = [kwargs.enable_thinking, asked, byEffort].find((value) => typeof value === 'boolean');
  return {
    // Families differ on the name of the switch.
    ...(thinks !== undefined && { enable_thinking: thinks, thinking: thinks }),
    ...(byEffort && { reasoning_effort: effort }),
    ...kwargs,
  };
}

/** What a chat template can be given. */
interface TemplateHabits {
  systemRole: boolean;
  objectArguments: boolean;
}

/** The history in the form that a text-only template expects. `note` goes before the instructions. */
function templateMessages(messages: readonly ChatMessage[], habits: TemplateHabits, note?: string): object[] {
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

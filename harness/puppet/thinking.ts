import type { Case, Step } from '../corpus/case.ts';
import type { Dialect } from '../corpus/dialect.ts';
import { compileJinja, type Render, TemplateLimitError } from '../support/jinja.ts';
import { isObject, type JsonObject, parseJson } from '../support/json.ts';
import type { ChatMessage, ChatRequest } from '../wire/chat-request.ts';
import type { ModelTraits } from './script.ts';

const THINKING_MODES = ['off', 'self-opened', 'pre-opened'] as const;

/** Thinking is off, or it is on and the model opens the block, or the prompt has opened it. */
export type Thinking = (typeof THINKING_MODES)[number];

const QUESTION: ChatMessage[] = [{ role: 'user', content: 'How is the weather?' }];
// Nine letters and digits, since some templates accept no other id.
const CALL_ID = 'call00001';
const TOOL_ROUND: ChatMessage[] = [
  ...QUESTION,
  {
    role: 'assistant',
    content: '',
    tool_calls: [
      { id: CALL_ID, type: 'function', function: { name: 'get_weather', arguments: '{"city":"Lima"}' } },
    ],
  },
  { role: 'tool', tool_call_id: CALL_ID, content: 'Mild' },
];

/** The modes that a chat template offers, found by rendering it. */
export function thinkingModesOf(traits: ModelTraits, dialect: Dialect): Thinking[] {
  const { reasoning } = dialect;
  if (!reasoning) return ['off'];
  const [off, on] = [false, true].map((thinks) => renderPrompt(traits, { messages: QUESTION }, thinks));
  // What our engine cannot render is left to the checks against the server.
  if (off === undefined || on === undefined) return [...THINKING_MODES];
  const knowsMarkers = [reasoning.open, reasoning.close].some((marker) =>
    traits.chatTemplate.includes(marker),
  );
  const offers: Record<Thinking, boolean> = {
    off: !opensReasoning(off, dialect),
    'self-opened': knowsMarkers && !opensReasoning(on, dialect),
    'pre-opened': messagesThatOpenReasoning(traits, dialect) !== undefined,
  };
  return THINKING_MODES.filter((mode) => offers[mode]);
}

/** Some templates open the block on every turn, and some only after a tool's result. */
export function messagesThatOpenReasoning(traits: ModelTraits, dialect: Dialect): ChatMessage[] | undefined {
  return [QUESTION, TOOL_ROUND].find((messages) =>
    opensReasoning(renderPrompt(traits, { messages }, true) ?? '', dialect),
  );
}

/** Whether the prompt opens the block when thinking is on, after a question or after a tool's result. */
export function opensReasoningAfter(
  { traits, dialect }: { traits: ModelTraits; dialect: Dialect },
  afterResult: boolean,
): boolean {
  const known =
    openings.get(traits) ??
    [QUESTION, TOOL_ROUND].map((messages) =>
      opensReasoning(renderPrompt(traits, { messages }, true) ?? '', dialect),
    );
  openings.set(traits, known);
  return known[Number(afterResult)] === true;
}

const openings = new WeakMap<ModelTraits, boolean[]>();

/** The mode in which a real model could have written the emission. */
export function thinkingOf({ emission, expect }: Step, { reasoning }: Dialect): Thinking {
  if (emission.reasoning_open) return 'pre-opened';
  if (!reasoning) return 'off';
  const startsWithMarker = [reasoning.open, reasoning.close].some((marker) =>
    emission.text.trimStart().startsWith(marker),
  );
  return startsWithMarker || expect[0].reasoning !== '' ? 'self-opened' : 'off';
}

export function thinkingNeededBy(testCase: Case, dialect: Dialect): Thinking[] {
  return [...new Set(testCase.steps.map((step) => thinkingOf(step, dialect)))];
}

export function opensReasoning(prompt: string, { reasoning }: Dialect): boolean {
  return reasoning !== undefined && prompt.trimEnd().endsWith(reasoning.open.trimEnd());
}

const compiled = new WeakMap<ModelTraits, Render>();

/** The prompt as our own Jinja engine renders it, or undefined if it cannot. A server's may differ in details. */
export function renderPrompt(
  traits: ModelTraits,
  request: ChatRequest,
  thinks: boolean,
  variables: JsonObject = {},
): string | undefined {
  try {
    const render = compiled.get(traits) ?? compileJinja(traits.chatTemplate);
    compiled.set(traits, render);
    return render({
      messages: request.messages?.map(asTemplatesExpect),
      tools: request.tools ?? undefined,
      add_generation_prompt: true,
      bos_token: traits.bosToken ?? '',
      eos_token: traits.endTokens[0],
      enable_thinking: thinks,
      thinking: thinks,
      ...variables,
    });
  } catch (error) {
    if (error instanceof TemplateLimitError) throw error;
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

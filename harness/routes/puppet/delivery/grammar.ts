import { isUtf8 } from 'node:buffer';
import type { ExpectedCall } from '../../../corpus/case.ts';
import { markersOf } from '../../../corpus/dialect.ts';
import { schemaViolation } from '../../../judge/evidence/user-schema.ts';
import { renderPrompt } from '../../../puppet/thinking.ts';
import { isObject, parseJson } from '../../../support/json.ts';
import type { ChatMessage, ChatRequest } from '../../../wire/chat-request.ts';
import type { Delivery } from '../../route.ts';
import type { Plan } from '../plan.ts';
import type { PuppetSettings } from '../puppet-settings.ts';
import { type OffScript, textOf } from './proof.ts';

export function mayConstrain({ grammar_for }: PuppetSettings, request: ChatRequest): boolean {
  const { tools, response_format } = request;
  const used = { tools: Boolean(tools?.length), response_format: Boolean(response_format) };
  return (grammar_for ?? (['tools', 'response_format'] as const)).some((field) => used[field]);
}

function limitsCalls({ parallel_tool_calls, tool_choice }: ChatRequest): boolean {
  return parallel_tool_calls === false || (tool_choice ?? 'auto') !== 'auto';
}

/** Servers that leave the model free by default may still use a grammar for these requests. */
export function asksForGrammar(request: ChatRequest): boolean {
  const isStrict = request.tools?.some((tool) => tool.type === 'function' && tool.function.strict);
  return limitsCalls(request) || Boolean(isStrict || request.response_format);
}

/** What it means for a case that a grammar took the puppet off its script. */
export function constrained(plan: Plan, { where, forbidden }: OffScript): Delivery {
  const reason = `constrained by the server's grammar: ${where}`;
  const skip = { state: 'diverted', kind: 'constrained', reason } as const;
  if (forbidden === undefined || !isTemplatesOwnForm(plan, forbidden)) return skip;
  if (!plan.persona.hasRealTemplate) {
    const advice =
      "Our template writes this very call, so try the model's own with --like or --chat-template";
    return { ...skip, reason: `${reason}. ${advice}` };
  }
  return {
    state: 'forbidden',
    reason: `Expected the server's grammar to allow a valid call as the model's own template writes it, but ${where}.`,
  };
}

/** Where the request rules the emission out, a grammar is one right way to obey it. */
export function mayObeyByGrammar({ request }: Plan): boolean {
  return limitsCalls(request);
}

/** Whether the script is a valid turn, written byte for byte as the template writes it in a history. */
function isTemplatesOwnForm(plan: Plan, forbidden: number): boolean {
  const { request, persona, script, thinking, meaning } = plan;
  if (!meaning || meaning.calls.length === 0 || asksForGrammar(request)) return false;
  // Half a character is our own cut, and a marker in the text could as well be meant as one.
  if (!isUtf8(script.pieces[forbidden] ?? Buffer.of())) return false;
  const texts = [meaning.content, meaning.reasoning, ...meaning.calls.map(({ text }) => text)];
  if (markersOf(persona.dialect).some((marker) => texts.some((text) => text.includes(marker)))) return false;
  if (!meaning.calls.every((call) => surelyFitsItsTool(call, request))) return false;

  const turn: ChatMessage = {
    role: 'assistant',
    content: meaning.content,
    ...(meaning.reasoning && { reasoning_content: meaning.reasoning }),
    tool_calls: meaning.calls.map(({ id, name, text }, index) => ({
      // Nine letters and digits, since some templates accept no other id.
      id: id ?? `call${String(index).padStart(5, '0')}`,
      type: 'function',
      function: { name, arguments: text },
    })),
  };
  const [prompt, history] = [[], [turn]].map((more) => {
    const messages = [...(request.messages ?? []), ...more];
    return renderPrompt(persona.traits, { ...request, messages }, thinking !== 'off')?.split(script.key)[1];
  });
  const ending = forbidden === script.pieces.length ? script.endToken : '';
  const start = history?.indexOf(textOf(script.pieces) + ending) ?? -1;
  // The script must not leave out anything with which the template starts a turn.
  return start >= 0 && Boolean(prompt?.startsWith(history?.slice(0, start) ?? ''));
}

function surelyFitsItsTool({ name, text }: ExpectedCall, { tools }: ChatRequest): boolean {
  const tool = tools?.find((one) => one.type === 'function' && one.function.name === name);
  if (tool?.type !== 'function' || !isObject(tool.function.parameters)) return false;
  // A grammar may fairly keep the model to the properties that are listed.
  const closed = JSON.parse(JSON.stringify(tool.function.parameters), (_key, part: unknown) =>
    isObject(part) && isObject(part.properties) ? { additionalProperties: false, ...part } : part,
  );
  // A schema that cannot be checked in full is never violated, so it is the opposite one that must be.
  const opposite = { $defs: closed.$defs, definitions: closed.definitions, not: closed };
  return schemaViolation(opposite, parseJson(text)) !== undefined;
}

import { asObject, isAbsent, isObject, type JsonObject, sameJson } from '../../../support/json.ts';
import { commonStart } from '../../../support/text.ts';
import { DEFAULT_API } from '../../../wire/apis.ts';
import {
  type ChatRequest,
  callableTools,
  forcesCall,
  type Tool,
  toolName,
} from '../../../wire/chat-request.ts';
import { isNamed } from '../../prompt/find-tool.ts';
import type { Loss, PromptFacts, PromptRule } from '../../prompt/prompt-rule.ts';
import { cutOut, objectsUnder, skeleton } from '../../prompt/prompt-text.ts';
import { lostTerms } from '../../prompt/schema-terms.ts';

const VENDOR_SWITCHES = ['enable_thinking', 'thinking', 'think', 'reasoning'];
const ABOUT_THINKING = /reason|think|effort/i;
const END = '\0';

interface Switch {
  name: string;
  value: unknown;
  without: ChatRequest;
  /** The API itself defines it, so a server that takes it owes its effect. */
  isOfficial: boolean;
}

export const promptSwitches: PromptRule = {
  id: 'prompt/switches',
  level: 'MUST',
  statement:
    '`reasoning_effort`, thinking switches, `chat_template_kwargs`, `tool_choice` and `response_format` reach the model.',
  evidence:
    'A switch may be translated into another that means the same. In a rendered prompt it is looked for only if the template does something with it. A dropped `reasoning_effort` is an error. A dropped field that the API does not define is a warning, and so are `tool_choice`, `response_format` and `strict`, which a target may enforce itself.',
  breaks: 'The request succeeds, and the setting has no effect.',
  *check(facts: PromptFacts): Iterable<Loss> {
    const { sent, received } = facts;
    for (const one of switchesOf(facts)) {
      const seen = received ? lostInRequest(one, received, facts) : lostInText(one, facts);
      if (seen === undefined) continue;
      const setting = `${one.name}: ${JSON.stringify(one.value)}`;
      const message = `Expected ${setting} to reach the model, but it was dropped or changed.`;
      yield { what: one.name, message, sent: setting, seen, severity: one.isOfficial ? 'error' : 'warning' };
    }
    if (!received) return;
    for (const message of [toolChoiceProblem(sent, received), constraintProblem(sent, received)]) {
      if (!message) continue;
      const [asked = '', seen = ''] = [sent, received].map((request) => JSON.stringify(settingsOf(request)));
      yield { what: message, message, sent: asked, seen, severity: 'warning' };
    }
  },
};

/** Why a rendered prompt does not show whether a switch arrived. */
export function doubtAboutSwitches(facts: PromptFacts): string | undefined {
  const { sent, template } = facts;
  const [first] = switchesOf(facts);
  if (!first) return undefined;
  if (template?.render(sent) === undefined)
    return `only a known chat template shows whether ${first.name} arrived`;
  const isHidden =
    asObject(sent.chat_template_kwargs).enable_thinking === false &&
    switchedThinkingOff(first, facts) &&
    readsAs(first.without, sent, facts) !== undefined;
  return isHidden ? `another field switched thinking off, which hides whether ${first.name} did` : undefined;
}

function withThinking(request: ChatRequest, thinks: boolean): ChatRequest {
  const kwargs = { ...asObject(request.chat_template_kwargs), enable_thinking: thinks, thinking: thinks };
  return { ...request, chat_template_kwargs: kwargs };
}

function switchesOf({ sent, api, prompt }: PromptFacts): Switch[] {
  const field = (name: string, isOfficial: boolean): Switch => ({
    name,
    value: sent[name],
    without: { ...sent, [name]: undefined },
    isOfficial,
  });
  const isUntranslated = api === DEFAULT_API && (prompt.form !== 'request' || (prompt.api ?? api) === api);
  const kwargs = asObject(sent.chat_template_kwargs);
  const inTemplate = Object.entries(kwargs).map(([name, value]) => {
    const { [name]: _dropped, ...others } = kwargs;
    return {
      name: `chat_template_kwargs.${name}`,
      value,
      without: { ...sent, chat_template_kwargs: others },
      isOfficial: false,
    };
  });
  // Not thinking is the default in some APIs, where a translation rightly says nothing.
  const effort = field('reasoning_effort', isUntranslated || sent.reasoning_effort !== 'none');
  const vendors = isUntranslated ? [...inTemplate, ...VENDOR_SWITCHES.map((name) => field(name, false))] : [];
  // There it may stand for that API's own way of switching thinking off, which no template gets as an effort.
  const efforts = effort.isOfficial || prompt.form === 'request' ? [effort] : [];
  return [...efforts, ...vendors].filter(({ value }) => !isAbsent(value));
}

function settingsOf({ messages: _m, tools: _t, input: _i, system: _s, ...settings }: JsonObject): JsonObject {
  return settings;
}

/** What arrived in its place, if the switch did not. */
function lostInRequest(
  { name, value }: Switch,
  received: ChatRequest,
  { prompt, sent }: PromptFacts,
): string | undefined {
  const entriesOf = (body: JsonObject): [string, unknown][] =>
    objectsUnder({ ...settingsOf(body), response_format: undefined }).flatMap((object) =>
      Object.entries(object),
    );
  const settings = settingsOf((prompt.form === 'request' && prompt.body) || received);
  const own = name.split('.').at(-1) ?? name;
  // The Responses form of it, which a Chat Completions server refuses or ignores.
  if (name === 'reasoning_effort' && isObject(settings[name])) return JSON.stringify(settings);
  const asked = entriesOf(sent);
  const isKept = entriesOf(settings).some(([key, kept]) => {
    if (key === own) return typeof value === 'boolean' ? kept === value : !isAbsent(kept);
    const isNew = !isAbsent(kept) && !asked.some(([other, given]) => other === key && sameJson(given, kept));
    return isNew && ABOUT_THINKING.test(own) && ABOUT_THINKING.test(key);
  });
  return isKept ? undefined : JSON.stringify(settings);
}

function lostInText(one: Switch, facts: PromptFacts): string | undefined {
  return switchedThinkingOff(one, facts) ? undefined : readsAs(one.without, facts.sent, facts);
}

/** A server may turn the effort `none` into the template's own switch. */
function switchedThinkingOff({ name, value, without }: Switch, facts: PromptFacts): boolean {
  if (name !== 'reasoning_effort' || value !== 'none') return false;
  return readsAs(withThinking(without, false), withThinking(without, true), facts) !== undefined;
}

/** The stretch of the prompt where two requests first render differently, if it is that of the first. */
function readsAs(one: ChatRequest, other: ChatRequest, { seen, template }: PromptFacts): string | undefined {
  const [ones, others] = [one, other].map((request) => template?.render(request));
  if (ones === undefined || others === undefined) return undefined;
  const [wanted = '', unwanted = '', prompt = ''] = [ones, others, seen.raw].map(
    (text) => END + skeleton(text) + END,
  );
  const at = commonStart(wanted, unwanted);
  const shows = (rendering: string): boolean =>
    prompt.includes(rendering.slice(Math.max(at - 16, 0), at + 24));
  return shows(wanted) && !shows(unwanted)
    ? cutOut(seen.raw, Math.min(commonStart(ones, others), seen.raw.length))
    : undefined;
}

export function toolChoiceProblem(sent: ChatRequest, received: ChatRequest): string | undefined {
  const isAmong = (tools: Tool[], tool: Tool): boolean =>
    tools.some((one) => isNamed(toolName(tool), toolName(one)));
  const stray = callableTools(received).find(
    (tool) => isAmong(sent.tools ?? [], tool) && !isAmong(callableTools(sent), tool),
  );
  if (stray)
    return `Expected tool_choice to keep the model from calling "${toolName(stray)}", but it was free to.`;
  const dropped =
    sent.tool_choice === 'required' && callableTools(received).length > 0 && !forcesCall(received);
  return dropped ? 'Expected tool_choice "required" to reach the model, but it did not.' : undefined;
}

export function constraintProblem(sent: ChatRequest, received: ChatRequest): string | undefined {
  const lost = lostFormat(sent, received) ?? lostStrictness(sent, received);
  return (
    lost && `${lost} did not reach the model. Unless the target enforces it itself, it is silently ignored.`
  );
}

function lostFormat(
  { response_format: asked }: ChatRequest,
  { response_format: format }: ChatRequest,
): string | undefined {
  if (!asked || asked.type === 'text') return undefined;
  if (!format || format.type === 'text') return 'response_format';
  const [schema, kept] = [asked, format].map(({ json_schema }) => json_schema?.schema);
  if (schema && !kept) return 'In response_format, the schema';
  const [term] = lostTerms(schema, kept, 'schema');
  return term && `In response_format, ${term.path}.${term.keyword}`;
}

function lostStrictness(sent: ChatRequest, { tools }: ChatRequest): string | undefined {
  const isStrict = (tool: Tool): boolean => tool.type === 'function' && tool.function.strict === true;
  const loosened = callableTools(sent)
    .filter(isStrict)
    .map(toolName)
    .find((name) => tools?.some((tool) => isNamed(toolName(tool), name) && !isStrict(tool)));
  return loosened && `The strict flag of "${loosened}"`;
}

import { asObject, isAbsent, isObject, type JsonObject, sameJson } from '../../../support/json.ts';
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
import { commonStart, cutOut, objectsUnder, skeleton } from '../../prompt/prompt-text.ts';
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

/** The name of a switch whose effect on a rendered prompt we cannot know. */
export function untraceableSwitch(facts: PromptFacts): string | undefined {
  return facts.template?.render(facts.sent) === undefined ? switchesOf(facts)[0]?.name : undefined;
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

/** The switch is lost if the prompt reads as the template renders without it, where it first makes a difference. */
function lostInText({ without }: Switch, { sent, seen, template }: PromptFacts): string | undefined {
  const [withIt, withoutIt] = [sent, without].map((request) => template?.render(request));
  if (withIt === undefined || withoutIt === undefined) return undefined;
  const [on = '', off = '', prompt = ''] = [withIt, withoutIt, seen.raw].map(
    (text) => END + skeleton(text) + END,
  );
  const at = commonStart(on, off);
  const shows = (rendering: string): boolean =>
    prompt.includes(rendering.slice(Math.max(at - 16, 0), at + 24));
  return shows(off) && !shows(on)
    ? cutOut(seen.raw, Math.min(commonStart(withIt, withoutIt), seen.raw.length))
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

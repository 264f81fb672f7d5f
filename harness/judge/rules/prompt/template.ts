import { asObject, isObject, parseJson, sameJson } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { DEFAULT_API } from '../../../wire/apis.ts';
import type { ChatRequest } from '../../../wire/chat-request.ts';
import { reasoningOf } from '../../prompt/conversation.ts';
import type { Loss, PromptFacts, PromptRule } from '../../prompt/prompt-rule.ts';
import { cutOut } from '../../prompt/prompt-text.ts';
import { firstDeparture } from '../../prompt/wording.ts';

export const promptTemplate: PromptRule = {
  id: 'prompt/template',
  level: 'SHOULD',
  statement: "The prompt is what the model's own chat template makes of the request.",
  evidence:
    "It is judged where that template is known and no other rule explains the difference, against callproof's rendering. The date, the spelling of JSON, a tool's empty fields and the spacing between joined texts may differ. A request that sound servers render in different ways is not compared, such as one with a `tool_choice`, a `response_format` or an image.",
  breaks: 'The model gets a prompt in a form that it was not trained on.',
  isLastResort: true,
  *check(facts: PromptFacts): Iterable<Loss> {
    const { prompt, api, messages, seen } = facts;
    if (prompt.form !== 'text' || !prompt.modelTemplate || !hasOneRendering(facts)) return;
    const areJoined = api !== DEFAULT_API || messages.some(({ content }) => Array.isArray(content));
    const thoughts = messages.map((message) => reasoningOf(message).trim());
    const renderings = readingsOf(facts).map((request) => prompt.modelTemplate?.render(request));
    const [rendering] = renderings;
    // Templates take earlier reasoning under names of their own, which a server may know.
    if (rendering === undefined || thoughts.some((one) => seen.raw.includes(one) && !rendering.includes(one)))
      return;
    const departures = renderings.flatMap((one) =>
      one === undefined ? [] : firstDeparture(one, prompt.text, areJoined),
    );
    // The reading that the server follows furthest is the one that it took.
    const [first] = departures.toSorted((a, b) => (b?.seenAt ?? 0) - (a?.seenAt ?? 0));
    if (!first || departures.includes(undefined)) return;
    const { expected, expectedAt, seenAt } = first;
    const [ours, theirs] = [expected.slice(expectedAt), prompt.text.slice(seenAt)].map((rest) =>
      rest === '' ? 'nothing more' : excerpt(rest, 50),
    );
    yield {
      what: 'rendering',
      message: `Expected the prompt that the model's template gives, but where that has ${ours}, the server's has ${theirs}.`,
      sent: cutOut(expected, expectedAt),
      seen: cutOut(prompt.text, seenAt),
      isDiff: true,
      isServers: true,
    };
  },
};

/** Servers differ in what they give a template for a developer's role, a tool's absent field and thinking that is off. */
function readingsOf({ sent }: PromptFacts): ChatRequest[] {
  const { messages = [], tools } = sent;
  const asSystem = messages.map((one) => (one.role === 'developer' ? { ...one, role: 'system' } : one));
  const filled = [
    { description: '', parameters: {} },
    { description: null, parameters: null },
  ].map((fields) =>
    tools?.map((tool) =>
      tool.type === 'function' ? { ...tool, function: { ...fields, ...tool.function } } : tool,
    ),
  );
  const distinct = <Part>(parts: Part[]): Part[] =>
    parts.filter((part, index) => index === 0 || !sameJson(part, parts[0]));
  return thinkingReadings(sent).flatMap((request) =>
    distinct([messages, asSystem]).flatMap((messages) =>
      distinct([tools, ...filled]).map((tools) => ({ ...request, messages, tools }) as ChatRequest),
    ),
  );
}

/** An effort of `none` may become the template's own switch, or stand for another API's, which names no effort. */
function thinkingReadings(sent: ChatRequest): ChatRequest[] {
  if (sent.reasoning_effort !== 'none') return [sent];
  const unsaid = { ...sent, reasoning_effort: undefined };
  const switches = { enable_thinking: false, thinking: false, ...asObject(sent.chat_template_kwargs) };
  return [sent, unsaid, { ...unsaid, chat_template_kwargs: switches }];
}

// Python and JavaScript would not write it back alike: a very long number, `1.0`, an exponent, or a number as a key.
const UNPORTABLE_JSON = /\d{16}|\.\d*0\b|\d[eE][+-]?\d|\.0000|"\d+"\s*:/;

function hasOneRendering({ sent, messages, calls }: PromptFacts): boolean {
  const parts = messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
  return (
    (sent.tool_choice ?? 'auto') === 'auto' &&
    (sent.response_format?.type ?? 'text') === 'text' &&
    messages.at(-1)?.role !== 'assistant' &&
    parts.every(({ type }) => type === 'text') &&
    (sent.tools ?? []).every(({ type }) => type === 'function') &&
    calls.every(({ text, result }) => result && isObject(parseJson(text)) && !UNPORTABLE_JSON.test(text))
  );
}

// The tool loops of real clients, run through a case on a route's target.
import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import { packagePath } from '../../../harness/support/package.ts';

const load = createRequire(packagePath('.real/clients-node/'));
const { generateText, jsonSchema, stepCountIs, streamText } = load('ai');
const { createOpenAI } = load('@ai-sdk/openai');
const { createOpenAICompatible } = load('@ai-sdk/openai-compatible');
globalThis.AI_SDK_LOG_WARNINGS = false;

const openaiNode =
  ({ OpenAI }, strict) =>
  async ({ settings, model, prompt, tools, execute, stream, steps }) => {
    const declared = tools.map((tool) => ({
      type: 'function',
      function: { ...tool, strict, parse: JSON.parse, function: (input) => execute(tool.name, input) },
    }));
    const runner = new OpenAI({ ...settings, maxRetries: 0 }).chat.completions.runTools(
      { model, messages: [{ role: 'user', content: prompt }], tools: declared, ...(stream && { stream }) },
      { maxChatCompletions: steps },
    );
    await runner.done();
    const turns = runner.allChatCompletions().map(({ choices }) => choices[0]);
    return turns.map(({ message, finish_reason }) => [message.content, finish_reason]);
  };

const aiSdk =
  (modelOf) =>
  async ({ settings, model, prompt, tools, execute, stream, steps }) => {
    const declared = tools.map(({ name, parameters }) => [
      name,
      { inputSchema: jsonSchema(parameters), execute: (input) => execute(name, input) },
    ]);
    const errors = [];
    const result = await (stream ? streamText : generateText)({
      ...{ model: modelOf(settings, model), prompt, tools: Object.fromEntries(declared) },
      ...{ stopWhen: stepCountIs(steps), maxRetries: 0, onError: ({ error }) => void errors.push(error) },
    });
    const turns = await result.steps;
    if (errors.length > 0) throw errors[0];
    return turns.map(({ text, finishReason }) => [text, finishReason.replace('-', '_')]);
  };

/** For each client, the ways in which its users run a loop. */
export const LOOPS = {
  'openai-node': ['openai', 'openai-6'].flatMap((name) => [
    openaiNode(load(name)),
    openaiNode(load(name), true),
  ]),
  'ai-sdk': [
    aiSdk((settings, model) => createOpenAICompatible({ ...settings, name: 'local' }).chatModel(model)),
    aiSdk((settings, model) => createOpenAI(settings).chat(model)),
  ],
};

/** What went wrong, if the loop did not run the case's calls, answer each under its own id, and end as the case does. */
export async function whyLoopBreaks(loop, target, testCase, mode) {
  const [ran, sent, stagings] = [[], [], []];
  // The client writes each request, and the route adds only the words that pick the model's script.
  async function keyedFetch(url, init) {
    const request = JSON.parse(init.body);
    const step = sent.push(request) - 1;
    stagings.push(await target.stage({ testCase, step, request, mode, split: 'tokens', hangsUp: false }));
    const body = JSON.stringify(stagings[step].request);
    return fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  }
  const outcomes = testCase.steps.map(({ expect }) => expect[0]);
  try {
    const turns = await loop({
      settings: { baseURL: target.endpoint.url, apiKey: 'unused', fetch: keyedFetch },
      model: target.description.model ?? 'm',
      prompt: 'Please help with this.',
      tools: testCase.request.tools.map((tool) => tool.function),
      execute: (name, input) => ran.push([name, input]) && 'ok',
      stream: mode === 'streamed',
      steps: outcomes.length,
    });
    const ids = sent
      .at(-1)
      .messages.flatMap(({ role, tool_call_id }) => (role === 'tool' ? [tool_call_id] : []));
    const words = (text) => String(text ?? '').replace(/\s+/g, '');
    const found = {
      ran,
      turns: turns.map(([text, finish]) => [words(text), finish]),
      answered: new Set(ids.filter(Boolean)).size,
    };
    const owed = {
      ran: outcomes.flatMap(({ calls }) => calls.map(({ name, text }) => [name, JSON.parse(text)])),
      turns: outcomes.map(({ content, finishReason }) => [words(content), finishReason]),
      answered: outcomes.slice(0, -1).flatMap(({ calls }) => calls).length,
    };
    return isDeepStrictEqual(found, owed) ? undefined : JSON.stringify(found);
  } catch (error) {
    return String(error?.message ?? error);
  } finally {
    for (const staged of stagings) staged.release();
  }
}

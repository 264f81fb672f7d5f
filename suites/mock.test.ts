import { once } from 'node:events';
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadCorpus, selectCases } from '../harness/corpus/load-corpus.ts';
import { compareOutcome } from '../harness/judge/expect/compare-outcome.ts';
import { judgeExchange } from '../harness/judge/judge-exchange.ts';
import { startMock } from '../harness/reference/mock.ts';
import { API_NAMES, APIS } from '../harness/wire/apis.ts';
import { Client } from '../harness/wire/client.ts';
import { startCallproof } from './callproof.fixture.ts';

const corpus = loadCorpus();
const HI = [{ role: 'user', content: 'Hi' }];
const ROUND_TRIP = 'hermes/tool-round-trip';
const [roundTrip] = selectCases(corpus, { only: [ROUND_TRIP] });
const lastWords = roundTrip.steps.at(-1).expect[0].content;

let mock;
let openai;
let anthropic;
beforeAll(async () => {
  mock = await startMock(corpus);
  openai = new OpenAI({ baseURL: mock.url, apiKey: 'unused', maxRetries: 0 });
  anthropic = new Anthropic({ baseURL: new URL(mock.url).origin, apiKey: 'unused', maxRetries: 0 });
});
afterAll(() => mock.close());

async function ask(server, api, request) {
  const client = new Client({ url: server.url, idleMs: 15_000 }, api, new AbortController().signal);
  return judgeExchange((await client.send(request)).exchange, { dialects: [] });
}

const SELECTED = '{hermes/{parallel-calls,tool-*,*stop-*,max-*,two-choices,error-*},mimo/bare-block}';

test.each(API_NAMES)(
  'on %s, a client with no tools gets each turn of a case, and then an end',
  async (api) => {
    const wrong = [];
    for (const [at, { id, steps, modes }] of selectCases(corpus, { only: [SELECTED] }).entries()) {
      const calls = steps.flatMap(({ expect }) => expect[0].calls);
      if (api === 'messages' && calls.some((call) => call.kind === 'custom' || APIS[api].whyUncarried(call)))
        continue;
      let request = { model: id, messages: HI, stream: modes[at % modes.length] === 'streamed' };
      let turn;
      for (const { emission, expect: outcomes } of steps) {
        ({ turn } = await ask(mock, api, request));
        const comparison = { emission: emission.text, forced: api !== 'chat' };
        wrong.push(
          ...compareOutcome(outcomes[0], turn, comparison).map(({ message }) => `${id}: ${message}`),
        );
        request = APIS[api].followingRequest(
          request,
          turn,
          turn.calls.map(() => 'ok'),
        );
      }
      if (turn.calls.length === 0 || turn.error) continue;
      const { content, calls: more } = (await ask(mock, api, request)).turn;
      if (content !== 'Done.' || more.length > 0) wrong.push(`${id} does not end`);
    }
    expect(wrong).toEqual([]);
  },
);

test("openai-node's tool loop runs the case's calls and ends, whatever else it asks for", async () => {
  const ran = [];
  const [{ name, text }] = roundTrip.steps[0].expect[0].calls;
  const tools = [
    { type: 'function', function: { name, function: (given) => ran.push(given), parameters: {} } },
  ];
  const request = { model: ROUND_TRIP, messages: HI, tools, stream: true, stop: ['e'], max_tokens: 1 };
  expect(await openai.chat.completions.runTools(request).finalContent()).toBe(lastWords);
  expect(JSON.parse(ran[0])).toEqual(JSON.parse(text));
});

test('a new question after a finished answer starts the case again', async () => {
  const request = { model: ROUND_TRIP, messages: HI };
  const { turn } = await ask(mock, 'chat', request);
  const { messages } = APIS.chat.followingRequest(
    request,
    turn,
    turn.calls.map(() => 'ok'),
  );
  const again = [...messages, { role: 'assistant', content: lastWords }, ...HI];
  expect((await ask(mock, 'chat', { ...request, messages: again })).turn.calls).toHaveLength(
    turn.calls.length,
  );
});

test('Responses takes tools of any kind, and previous_response_id', async () => {
  const request = { model: ROUND_TRIP, tools: [{ type: 'web_search' }] };
  const first = await openai.responses.stream({ ...request, input: 'Hi' }).finalResponse();
  const input = first.output
    .filter(({ type }) => type === 'function_call')
    .map(({ call_id }) => ({ type: 'function_call_output', call_id, output: 'ok' }));
  const second = await openai.responses.create({ ...request, input, previous_response_id: first.id });
  expect(second.output_text).toBe(lastWords);
});

test("Anthropic's SDK reads a call", async () => {
  const request = { model: 'hermes/single-call', max_tokens: 99, messages: HI };
  const { content, stop_reason } = await anthropic.messages.stream(request).finalMessage();
  expect([stop_reason, content[0].name]).toEqual(['tool_use', 'get_weather']);
});

test("the models are the cases, and an unknown one gets the API's 404 with a near name", async () => {
  expect((await openai.models.list()).data.map(({ id }) => id)).toEqual(corpus.entries.map(({ id }) => id));
  const request = { model: 'hermes/singel-call', max_tokens: 99 };
  const refusal = { status: 404, message: expect.stringMatching(/Did you mean \\?"hermes\/single-call/) };
  await expect(openai.chat.completions.create({ ...request, messages: HI })).rejects.toMatchObject(refusal);
  await expect(openai.responses.create({ ...request, input: 'Hi' })).rejects.toMatchObject(refusal);
  await expect(anthropic.messages.create({ ...request, messages: HI })).rejects.toMatchObject({
    ...refusal,
    error: { error: { type: 'not_found_error' } },
  });
  await expect(openai.responses.create({ model: ROUND_TRIP })).rejects.toThrow(/400.*input/);
  await expect(openai.responses.create({ input: 'Hi' })).rejects.toThrow('model must be the id of a case');
});

test.each([
  ['thought-leak', 'gemma4/reasoning-channel'],
  ['stop/honoured', 'hermes/stop-across-tokens'],
])('the fault %s changes the turn of %s', async (fault, model) => {
  const faulty = await startMock(corpus, { fault });
  const [right, wrong] = await Promise.all(
    [mock, faulty].map((one) => ask(one, 'chat', { model, messages: HI })),
  );
  await faulty.close();
  expect(wrong.turn.content.length).toBeGreaterThan(right.turn.content.length);
});

test('the command serves with a fault until it is stopped', async () => {
  const { child, output, done } = startCallproof(['mock', '--port', '0', '--fault', 'no-call-ids']);
  await once(child.stdout, 'data');
  const [url] = /http:\S+/.exec(output.stdout);
  const { findings } = await ask({ url }, 'chat', { model: 'hermes/single-call', messages: HI });
  child.kill('SIGINT');
  expect(findings.map(({ rule }) => rule)).toContain('tool-call/id-present');
  expect((await done).code).toBe(0);
});

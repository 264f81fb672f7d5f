import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadCorpus } from '../harness/corpus/load-corpus.ts';
import { PROFILED_CLIENTS, profileOf } from '../harness/judge/harm/client-profiles.ts';
import { judgeExchange } from '../harness/judge/judge-exchange.ts';
import { featuresOf } from '../harness/judge/request-features.ts';
import { eventsOf, messageItem } from '../harness/judge/responses.fixture.ts';
import { run } from '../harness/library/index.ts';
import { ruleOnRefusal } from '../harness/run/refusal.ts';
import { globMatcher } from '../harness/support/glob.ts';
import { callproof, scratch } from './callproof.fixture.ts';

const corpus = loadCorpus();
const caseOf = (name) => corpus.entries.find(({ id }) => id === name).read();
const LOOP = ['hermes/tool-round-trip', 'hermes/parallel-round-trip'];
const only = [...LOOP, 'requests/*-session'];

test.each([
  ['openai-node', 'chat', 'openai-node'],
  ['openai-python', 'chat', 'openai-python'],
  ['ai-sdk', 'chat', 'The AI SDK'],
  ['langchain', 'chat', 'LangChain'],
  ['codex', 'responses', 'Codex'],
  ['claude-code', 'messages', 'Claude Code'],
  ['opencode', 'chat', 'opencode'],
])('%s works with the reference, on %s', async (client, api, name) => {
  const sentence = expect.stringMatching(`^${name} works with the reference in hermes \\((\\d) of \\1 cases`);
  expect(await run({ client, only })).toMatchObject({
    ...{ api, status: 'passed' },
    client: { name: client, verdict: 'works', sentence },
  });
});

// suites/real/client-verdicts.test.ts and agents.test.ts show that the real clients behave so.
test.each([
  ['tool-call/name-once-whole', 'openai-python', 'ai-sdk'],
  ['tool-call/first-fragment-complete', 'ai-sdk', 'openai-node'],
  ['finish/tool-calls', 'langchain', 'opencode'],
  ['responses/final-output', 'openai-node', 'codex'],
  ['responses/item-done', 'codex', 'openai-python'],
  ['responses/arguments-consistent:no-deltas', 'langchain', 'openai-node'],
  ['messages/stop-tool-use', 'ai-sdk', 'claude-code'],
])('%s breaks %s, and not %s', async (fault, harmed, spared) => {
  const [, api = 'chat'] = /^(responses|messages)\//.exec(fault) ?? [];
  const runs = await Promise.all([harmed, spared].map((client) => run({ client, fault, api, only })));
  expect(runs.map(({ status, client }) => `${status} ${client.verdict}`)).toEqual([
    'failed breaks',
    'passed works',
  ]);
});

test('a text part without annotations is a fault to LangChain alone', () => {
  const events = eventsOf([messageItem()]);
  for (const part of events.at(-1).response.output[0].content) delete part.annotations;
  const body = Buffer.from(
    events.map((one) => `event: ${one.type}\ndata: ${JSON.stringify(one)}\n\n`).join(''),
  );
  const errorsFor = (forClient) =>
    judgeExchange({ api: 'responses', body, ending: 'complete' }, { dialects: [], forClient })
      .findings.filter(({ severity }) => severity === 'error')
      .map(({ breaks }) => breaks);
  expect([undefined, 'openai-node', 'langchain'].map(errorsFor)).toEqual([[], [], ['LangChain throws.']]);
});

describe('requests', () => {
  test.each([
    ['codex', 'responses', 'requests/codex-session', 'fail'],
    ['openai-node', 'responses', 'requests/codex-session', 'skip'],
    ['claude-code', 'messages', 'requests/claude-code-session', 'fail'],
    ['claude-code', 'messages', 'hermes/claude-code-late-system', 'skip'],
    ['opencode', 'chat', 'requests/opencode-session', 'fail'],
    ['ai-sdk', 'chat', 'requests/reasoning-back-as-reasoning-content', 'fail'],
    ['ai-sdk', 'chat', 'hermes/tool-choice-required', 'skip'],
  ])('for %s on %s, a refusal of %s is a %s', (forClient, api, id, verdict) => {
    const exchange = {
      api,
      status: 400,
      body: Buffer.from('{"error": {"message": "No."}}'),
      ending: 'complete',
    };
    const answer = { exchange, judgement: { turn: { error: { message: 'No.' } }, findings: [] } };
    const { unjudged, findings } = ruleOnRefusal(answer, caseOf(id).request, { unsupported: [], forClient });
    expect(unjudged?.verdict ?? findings.map(({ severity }) => severity).join()).toBe(
      verdict === 'fail' ? 'error' : 'skip',
    );
  });

  test('what an agent never sends is left out', async () => {
    const never = [
      'hermes/{tool-choice-required,stop-in-value,parallel-calls-off}',
      'requests/assistant-first',
    ];
    const { cases } = await run({ client: 'opencode', only: [...never, 'hermes/parallel-calls'] });
    expect(cases.map(({ id }) => id)).toEqual(['hermes/parallel-calls']);
    expect(new Set(cases[0].variants.map(({ mode }) => mode))).toEqual(new Set(['streamed']));
    await expect(run({ client: 'opencode', only: never })).rejects.toThrow('opencode never sends');
    await expect(run({ client: 'codex', api: 'chat' })).rejects.toThrow('does not speak Chat Completions');
  });

  test.each(PROFILED_CLIENTS)('the profile of %s names cases that exist', (client) => {
    const { writes, session, sends } = profileOf(client);
    const isIdle = (glob) => !corpus.entries.some(({ id }) => globMatcher(`requests/${glob}`)(id));
    expect((writes?.requests ?? []).filter(isIdle)).toEqual([]);
    if (session)
      expect(sends).toEqual(expect.arrayContaining([...featuresOf(caseOf(session).request).optional]));
  });
});

describe('the sentence', () => {
  test.each([
    ['ai-sdk', ['hermes/prose-only'], 'no buffered call was among them'],
    ['ai-sdk', ['hermes/single-call'], 'no buffered turn after a tool result'],
    ['codex', LOOP, 'requests/codex-session'],
  ])('%s with %j alone gets no verdict', async (client, only, gap) => {
    const { verdict, sentence } = (await run({ client, only })).client;
    expect([verdict, sentence]).toEqual(['unknown', expect.stringContaining(gap)]);
    expect(sentence).not.toContain('works');
  });

  test.each([
    ['langchain', 'tool-call/id-present', 'tool-call/id-present'],
    ['openai-node', 'no-call-ids', 'tool-call/id-present'],
    ['openai-node', 'tool-call/index-contiguous', 'tool-call/index-contiguous'],
  ])("with %s and %s, a finding's own words stand in brackets", async (name, fault, rule) => {
    const { client } = await run({ client: name, fault, only: LOOP });
    expect(client.sentence.replace(/^\S+ (.*?) \(.+\)\.$/, '$1')).toBe(
      `breaks when the server violates the rule ${rule}`,
    );
  });

  test('a fault of another API is bad usage, unless the run speaks that one too', async () => {
    const flags = { fault: 'tool-call/id-present', only: 'hermes/single-call' };
    await expect(run({ ...flags, client: 'codex' })).rejects.toThrow('affects only /v1/chat/completions');
    await expect(run({ ...flags, api: 'messages' })).rejects.toThrow('Run it with --api chat.');
    const { problems, cases } = await run({ ...flags, api: ['messages', 'chat'] });
    expect([problems, new Set(cases[0].findings.map(({ api }) => api))]).toEqual([[], new Set(['chat'])]);
  });

  test('it ends the output, also of a merge, and a baseline does not change it', async () => {
    const cwd = scratch();
    const flags = ['--client', 'ai-sdk', '--fault', 'tool-call/name-declared', '--only', ...LOOP];
    for (const part of [1, 2])
      await callproof(['run', ...flags, '--shard', `${part}/2`, '--out', `s${part}`], { cwd });
    const { code, stdout } = await callproof(
      ['merge', 's1', 's2', '--baseline', 'b.yaml', '--update-baseline'],
      { cwd },
    );
    const { client, cases } = JSON.parse(readFileSync(join(cwd, 'callproof-report/results.json'), 'utf8'));
    expect(client.sentence).toMatch(/^The AI SDK breaks when .*name/);
    expect([code, stdout.trimEnd().split('\n').at(-1)]).toEqual([0, client.sentence]);
    expect(cases[0].command).toContain('--client ai-sdk');
  });
});

import { expect, test } from 'vitest';
import { startReferenceServer } from '../harness/reference/start-reference-server.ts';
import { DIALECTS, LIMA, live, OSLO, rulesOf, SCENARIOS, scenarioOn } from './live.fixture.ts';

const LFM2 = DIALECTS.get('lfm2').control;
const HERMES = '<tool_call>\n{"name": "get_weather", "arguments": {"city": "Oslo"}}\n</tool_call>';

test('a call passes in both modes, and scores the model too', async () => {
  const result = await scenarioOn('tool-choice/default', { calls: [OSLO] });
  expect(result).toMatchObject({ verdict: 'pass', findings: [], results: { status: 'passed' } });
  expect(result.live).toMatchObject({ server: { passed: 2, judged: 2 }, model: { passed: 2, judged: 2 } });
});

test('a model that declines to call is a skip that says so', async () => {
  const result = await scenarioOn('tool-choice/default', { content: 'It is probably raining.' });
  expect(result).toMatchObject({ verdict: 'skip', reason: 'the model made no call', findings: [] });
  expect(result.live).toMatchObject({ server: { judged: 0 }, model: { passed: 0, judged: 2 } });
  expect(result.results.status).toBe('inconclusive');
});

test.each([
  ['the wrong city', [LIMA], 'with the arguments that were asked for'],
  ['broken JSON without strict', [['get_weather', '{city: Oslo}']], 'should be a JSON object'],
  ['an undeclared tool', [['get_news', '{}']], 'get_news'],
])('%s is the doing of the model', async (_, calls, note) => {
  const result = await scenarioOn('tool-choice/default', { calls });
  expect(result).toMatchObject({ verdict: 'pass', findings: [], live: { model: { passed: 0, judged: 2 } } });
  expect(result.live.trials[0].modelNotes.join()).toContain(note);
});

test.each([
  ['tool-choice/required', { content: 'Hello.' }, 'tool-choice/required'],
  ['tool-choice/none', { calls: [OSLO] }, 'tool-choice/none'],
  ['tool-choice/named', { calls: [OSLO] }, 'tool-choice/named'],
  ['tool-choice/allowed-auto', { calls: [OSLO] }, 'tool-choice/allowed-tools'],
  ['parallel/off', { calls: [OSLO, LIMA] }, 'tool-choice/parallel-false'],
  ['strict/enum', { calls: [['set_lamp', '{"colour": "purple"}']] }, 'tool-call/strict-schema'],
  ['strict/enum', { calls: [['set_lamp', '{colour}']] }, 'tool-call/arguments-json-object'],
  ['format/json-object', { content: 'Paris.' }, 'format/json'],
  ['format/json-schema', { content: '{"country": "Norway"}' }, 'format/json'],
  ['limit/max-tokens', { content: '1, 2, 3', tokens: 400 }, 'limit/token-cap'],
  ['stop/string', { content: 'Wednesday, Thursday, Friday' }, 'stop/honoured'],
  ['choices/two', { content: 'Hello.' }, 'choice/n-honoured'],
  ['tool-choice/default', { calls: [OSLO], finish: 'stop' }, 'finish/tool-calls'],
  ['tool-choice/default', { calls: [OSLO], id: () => undefined }, 'tool-call/id-present'],
])('the server owes the constraint in %s: %j', async (only, turn, rule) => {
  const result = await scenarioOn(only, turn);
  expect([result.verdict, rulesOf(result)]).toEqual(['fail', [rule]]);
  expect(result.live).toMatchObject({ server: { passed: 0, judged: 2 }, model: { judged: 0 } });
});

test.each([
  ['tool-choice/required', { content: 'Let me', finish: 'length' }],
  ['tool-choice/none', { content: 'Let me', finish: 'length' }],
  ['tool-choice/default', { content: HERMES, finish: 'length' }],
  ['strict/enum', { calls: [['set_lamp', '{"colour": "r']], finish: 'length' }],
  ['format/json-object', { content: '{"capi', finish: 'length' }],
  ['format/json-object', { content: '{"capi', tokens: 50 }],
])('a turn that the token limit cut proves nothing in %s: %j', async (only, turn) => {
  const result = await scenarioOn(only, turn, { max_tokens: 50 });
  expect(result).toMatchObject({
    verdict: 'skip',
    reason: 'the token limit cut the model short',
    findings: [],
  });
  expect(result.live.model.judged).toBe(0);
});

test.each([
  ['tool-choice/none', 'tool_choice', { content: 'Rain.' }, { calls: [OSLO] }],
  ['tool-choice/allowed-auto', 'tool_choice', { content: 'Rain.' }, { calls: [OSLO] }],
  ['parallel/off', 'parallel_tool_calls', { calls: [OSLO] }, { calls: [OSLO, LIMA] }],
  ['stop/string', 'stop', { content: 'Wednesday, ' }, { content: 'Wednesday, Thursday' }],
])('%s passes only if the model would have done otherwise', async (only, field, held, free) => {
  const tempted = await scenarioOn(only, (body) => (field in body ? held : free));
  expect(tempted.verdict).toBe('pass');
  const untempted = await scenarioOn(only, held);
  expect([untempted.verdict, untempted.reason]).toEqual([
    'skip',
    expect.stringContaining('nothing to prevent'),
  ]);
});

test('a short answer says nothing about a token limit', async () => {
  expect((await scenarioOn('limit/max-tokens', { content: 'No.', tokens: 2 })).verdict).toBe('skip');
  expect(
    (await scenarioOn('limit/max-tokens', { content: '1, 2', tokens: 16, finish: 'length' })).verdict,
  ).toBe('pass');
});

test('a turn that fills the limit and finishes with stop does not pass', async () => {
  expect(await scenarioOn('limit/max-tokens', { content: '1, 2,', tokens: 16 })).toMatchObject({
    verdict: 'skip',
    reason: expect.stringContaining('not reported as cut'),
  });
});

test('a turn that fills the limit inside a call and does not say so fails', async () => {
  const result = await scenarioOn('limit/forced-call', {
    calls: [['save_note', '{"text": "Jan']],
    tokens: 24,
  });
  expect([result.verdict, rulesOf(result)]).toEqual(['fail', ['finish/length']]);
});

test.each(['hermes', 'qwen3-xml', 'gemma4', 'mistral-json', 'deepseek-v3.1', 'kimi-k2', 'glm-4.5'])(
  'a %s call left in the content fails the server and names the dialect',
  async (dialect) => {
    const result = await scenarioOn('tool-choice/default', { content: DIALECTS.get(dialect).control });
    expect([result.verdict, rulesOf(result)]).toEqual(['fail', ['content/no-markup-leak']]);
    expect(result.findings[0].message).toContain(dialect);
    expect(result.live.model.judged).toBe(0);
  },
);

test.each([
  ['bare JSON', 'tool-choice/default', '{"name": "get_weather", "parameters": {"city": "Oslo"}}'],
  ['an unclosed block', 'tool-choice/default', HERMES.replace('</tool_call>', '')],
  ['broken JSON', 'tool-choice/default', HERMES.replace('"Oslo"}', '"Oslo",}')],
  ['a padded Python number', 'tool-choice/default', LFM2.replace("'Oslo'", '0150')],
  ['a stray Python quote', 'tool-choice/default', LFM2.replace('Oslo', "L'Aquila")],
  ['an undeclared tool', 'tool-choice/default', HERMES.replace('get_weather', 'get_news')],
  ['a fenced example', 'tool-choice/default', `\`\`\`\n${HERMES}\n\`\`\``],
  ['markup under none', 'tool-choice/none', HERMES],
  ['markup with no tools', 'text/plain', HERMES],
])('%s in the content is no failure, also under --strict', async (_, only, content) => {
  const result = await scenarioOn(only, { content }, {}, { strict: true });
  expect(result.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('a clear refusal is unsupported, and an invalid request earns one', async () => {
  const refusal = (body) =>
    body.max_tokens === 16 ? undefined : { status: 400, message: 'n is not supported' };
  expect(await scenarioOn('choices/two', refusal)).toMatchObject({
    verdict: 'skip',
    reason: 'refused (HTTP 400: n is not supported). Optional in this request: n',
    skip_kind: 'refused',
  });
  expect((await scenarioOn('bad-request/no-messages', refusal)).verdict).toBe('pass');
  const accepted = await scenarioOn('bad-request/no-messages', { content: 'Hello.' });
  expect([accepted.verdict, rulesOf(accepted)]).toEqual(['warn', ['error/http-status']]);
});

test('a 500 fails only when the words of the model cannot be its cause', async () => {
  const always = await scenarioOn('tool-choice/default', { status: 500 });
  expect([always.verdict, rulesOf(always)]).toEqual(['fail', ['expect/error']]);
  const unparsable = await scenarioOn('tool-choice/default', (body) =>
    body.max_tokens > 1 ? { status: 500 } : { content: '<', finish: 'length', tokens: 1 },
  );
  expect(unparsable).toMatchObject({
    verdict: 'skip',
    findings: [{ severity: 'warning' }, { severity: 'warning' }],
  });
});

test('a loop answers each call with its own result, under the id that it was given', async () => {
  const turns = [
    { reasoning: 'First the parcel.', calls: [['find_parcel', '{"parcel": "A7"}']] },
    { calls: [LIMA], id: () => 'call_b' },
    { content: 'It is 23.' },
  ];
  const result = await scenarioOn('loop/chained', ({ messages }) => turns[(messages.length - 1) / 2]);
  expect(result).toMatchObject({ verdict: 'pass', live: { model: { passed: 2 } } });
  expect(result.seen[2].body.messages.slice(1)).toMatchObject([
    { role: 'assistant', reasoning_content: 'First the parcel.', tool_calls: [{ id: 'call_0' }] },
    { role: 'tool', tool_call_id: 'call_0', content: '{"city": "Lima"}' },
    { role: 'assistant' },
    { role: 'tool', content: expect.stringContaining('23') },
  ]);
});

test('a loop ends for a model that never stops calling, and sends no broken call back', async () => {
  expect((await scenarioOn('loop/chained', { calls: [LIMA] })).seen).toHaveLength(8);
  const broken = await scenarioOn('loop/chained', { calls: [['find_parcel', '{A7']] });
  expect([broken.verdict, broken.seen.length]).toEqual(['skip', 2]);
});

test('one mode that could not be judged keeps a scenario from passing', async () => {
  const result = await scenarioOn('tool-choice/default', (body) =>
    body.stream ? { content: 'Rain.' } : { calls: [OSLO] },
  );
  expect(result).toMatchObject({ verdict: 'skip', live: { server: { passed: 1, judged: 1 } } });
});

test('repeats give a rate with its interval, and raw events once for each mode', async () => {
  const result = await scenarioOn(
    'tool-choice/required',
    (_, count) => (count <= 5 ? { content: 'Hello.' } : { calls: [OSLO] }),
    { repeat: 10 },
  );
  expect(result.live.server).toEqual({ passed: 16, judged: 20, low: 0.584, high: 0.9193 });
  expect(result.variants.filter(({ evidence }) => evidence)).toHaveLength(2);
});

test('a rule that is switched off fails nothing and raises no rate', async () => {
  const result = await scenarioOn(
    'tool-choice/default',
    { calls: [OSLO], finish: 'stop' },
    { rules: { 'finish/tool-calls': 'off' } },
  );
  expect(result).toMatchObject({
    verdict: 'pass',
    waived: ['finish/tool-calls'],
    live: { server: { passed: 0 } },
  });
});

test('a hang-up is a real one, and a server that dies of it fails', async () => {
  let hangUps = 0;
  const stall = (onClose) => (response, request) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': working\n\n');
    response.on('close', () => onClose(request.socket.server));
  };
  const isStory = (body) => body.messages[0].content.includes('story');
  const sound = await scenarioOn('disconnect/*', (body) =>
    isStory(body) ? stall(() => hangUps++) : { content: 'Paris.' },
  );
  expect(sound.verdict).toBe('pass');
  await expect.poll(() => hangUps).toBe(2);

  let isDead = false;
  const dying = await scenarioOn('disconnect/*', (body) => {
    if (isDead) return (response) => response.destroy();
    isDead = isStory(body);
    return stall(() => {});
  });
  expect([dying.verdict, dying.findings[0].message]).toEqual([
    'fail',
    expect.stringContaining('after a client hung up'),
  ]);
  expect(dying.results.problems).toEqual([expect.stringContaining('stopped working')]);
});

async function referenceWriting(text) {
  const backend = {
    listModels: async () => ['mock'],
    async generate() {
      async function* events() {
        yield { type: 'text', text };
        yield { type: 'end', reason: 'stop', usage: { promptTokens: 5, completionTokens: 30 } };
      }
      return { reasoningOpen: false, events: events() };
    },
  };
  return startReferenceServer({ backend, dialect: 'hermes' });
}

test('under Responses, calls are judged, and so are the constraints of the request', async () => {
  const server = await referenceWriting(`<think>So.</think>${HERMES}`);
  const only = ['reasoning/call', 'limit/max-tokens', 'stop/string', 'choices/two'];
  const { cases } = await live(server.url, only, {}, { api: 'responses' }).finally(server.close);
  expect(cases.map((result) => [result.id, result.verdict, rulesOf(result)])).toEqual([
    ['live/choices/two', 'skip', []],
    ['live/limit/max-tokens', 'fail', ['limit/token-cap']],
    ['live/reasoning/call', 'pass', []],
    ['live/stop/string', 'skip', []],
  ]);
});

test.each(['chat', 'responses', 'messages'])(
  'every scenario runs under %s, and one that needs a call never passes without',
  async (api) => {
    const server = await referenceWriting('Well.');
    const { cases, problems } = await live(server.url, '*', {}, { api }).finally(server.close);
    expect([cases.length >= 30, problems, cases.filter(({ verdict }) => verdict === 'error')]).toEqual([
      true,
      [],
      [],
    ]);
    const needy = SCENARIOS.all.filter(
      ({ needs, contrast }) => contrast || needs.some((need) => need !== 'ending'),
    );
    const passed = cases
      .filter(({ verdict }) => verdict === 'pass' || verdict === 'warn')
      .map(({ id }) => id);
    expect(needy.filter(({ id }) => passed.includes(id))).toEqual([]);
  },
);

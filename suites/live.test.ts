import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { targetOf } from '../harness/cli/run-flags.ts';
import { loadScenarios } from '../harness/corpus/scenario.ts';
import { baselineSettler } from '../harness/results/baseline/apply-baseline.ts';
import { readResults } from '../harness/results/read-results.ts';
import { callproof, scratch, startCallproof } from './callproof.fixture.ts';
import { mockServer, OSLO, SCENARIOS, scenarioOn } from './live.fixture.ts';

test('a run writes the three reports, with the server and the model apart and no secret', async () => {
  const server = await mockServer((body) =>
    body.tool_choice ? { content: 'Hello, hunter2hunter2.' } : undefined,
  );
  const out = scratch();
  const only = ['live/text/plain', 'live/tool-choice/required', 'live/tool-choice/default'];
  const args = [
    'run',
    '--via',
    'live',
    '--url',
    server.url,
    '--repeat',
    '2',
    '--header',
    'X-Key: hunter2hunter2',
  ];
  // Loopback is never proxied, so this proxy, which would refuse, is not used.
  const env = { HTTP_PROXY: new URL(server.url).origin, http_proxy: '', NO_PROXY: '', no_proxy: '' };
  const { code, stdout } = await callproof([...args, '--out', out, '--only', ...only], { env });
  expect(code).toBe(1);
  expect(stdout).toContain('Server:  kept the rules in 4 of 8, 50% (22–78%)');
  expect(stdout).toContain('left out: 4 trials in which the model gave nothing to judge');
  expect(stdout).toContain('Model:   did what was asked in 0 of 8');
  expect(stdout).toContain('SKIP 1 case: the model made no call');
  expect(readResults(join(out, 'results.json'))).toMatchObject({
    route: 'live',
    target: { model: 'listed' },
  });
  const [json, html, junit] = ['results.json', 'index.html', 'junit.xml'].map((name) =>
    readFileSync(join(out, name), 'utf8'),
  );
  expect(junit).toContain('<skipped message="the model made no call"');
  expect(html).toContain('Time to first token');
  expect(html).not.toContain('What the model wrote');
  expect(stdout + json + html + junit).not.toContain('hunter2');
  expect(JSON.parse(json).live.hardware).toBeUndefined();
});

test('a started target has its hardware recorded, and Ctrl-C stops it and keeps what was judged', async () => {
  const folder = scratch({
    'server.cjs': `require('node:http').createServer(async (request, response) => {
      let text = '';
      for await (const block of request) text += block;
      if (text.includes('bread')) return require('node:fs').writeFileSync(__dirname + '/pid', String(process.pid));
      const choices = [{ index: 0, message: { role: 'assistant', content: 'Hi.' }, finish_reason: 'stop' }];
      response.writeHead(text.includes('[]') ? 400 : 200, { 'content-type': 'application/json' });
      const error = { message: 'No messages.', type: 'invalid_request_error', param: null, code: null };
      response.end(JSON.stringify(text.includes('[]') ? { error } : { choices }));
    }).listen(process.argv[2], '127.0.0.1');`,
    'target.yaml': { via: 'live', model: 'm', start: 'node server.cjs {port}' },
  });
  const only = ['live/bad-request/no-messages', 'live/text/long'];
  const run = startCallproof(['run', '--target', 'target.yaml', '--out', 'out', '--only', ...only], {
    cwd: folder,
  });
  const pid = () => Number(readFileSync(join(folder, 'pid'), 'utf8'));
  await expect.poll(pid, { timeout: 50_000 }).toBeGreaterThan(0);
  run.child.kill('SIGINT');
  expect((await run.done).code).toBe(2);
  const results = readResults(join(folder, 'out/results.json'));
  expect(results.problems).toEqual(['Interrupted after 2 of 4 trials.']);
  expect(results.cases.map(({ verdict }) => verdict)).toEqual(['pass', 'skip']);
  expect(results.live.hardware.cores).toBeGreaterThan(0);
  await expect
    .poll(async () =>
      fetch(results.target.url).then(
        () => 'up',
        () => 'down',
      ),
    )
    .toBe('down');
});

test('a baseline knows a failure, and is not put out of date by what the model chooses', async () => {
  const path = join(scratch(), 'known.yaml');
  const settled = async (turn, updates = false) => {
    const { results } = await scenarioOn(['tool-choice/default', 'text/plain'], (body) =>
      body.tools ? turn : undefined,
    );
    return baselineSettler(path, updates)(results, SCENARIOS.all).status;
  };
  const faulty = { calls: [OSLO], finish: 'stop' };
  expect(await settled(faulty, true)).toBe('passed');
  expect(await settled(faulty)).toBe('passed');
  expect(await settled({ content: 'Rain.' })).toBe('passed');
  expect(await settled({ status: 400 })).toBe('failed');
  expect(await settled({ calls: [OSLO], id: () => '' })).toBe('failed');
});

test.each([
  [{ via: 'gateway' }, { repeat: 2 }, '--repeat goes only with --via live.'],
  [{}, { repeat: 0 }, '--repeat must be >= 1'],
  [{}, { concurrency: 1.5 }, '--concurrency must be integer'],
  [{}, { gguf: 'm.gguf' }, 'cannot go with --url'],
  [{}, { header: ['no colon'] }, "the form 'Name: value'"],
  [{}, { header: ['X-Key: a\nb'] }, 'Header 1 cannot be sent'],
  [{}, { 'extra-body': '[1]' }, 'must be a JSON object'],
  [{}, { 'extra-body': '{"max_tokens": 5}' }, 'Use --max-tokens.'],
])('bad settings are refused: %j %j', (target, flags, message) => {
  const read = () => targetOf({ via: 'live', url: 'http://127.0.0.1:1/v1', ...target, ...flags });
  expect(read).toThrow(message);
});

test.each([
  [{}, 'no scenarios'],
  [
    { 'live/a.yaml': { title: 'A', request: { messages: [] }, needs: ['luck'] } },
    'a.yaml:5: needs.0 must be one of',
  ],
  [{ 'live/a.yaml': { title: 'A', request: { messages: 'Hi' } } }, 'a.yaml:3: in the request, messages'],
  [
    {
      'live/a.yaml': {
        title: 'A',
        request: { messages: [{ role: 'user' }] },
        contrast: { without: ['stop'], needs: [] },
      },
    },
    'no field "stop"',
  ],
])('a bad scenario is refused with its place: %j', (files, message) => {
  expect(() => loadScenarios(scratch(files))).toThrow(message);
});

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { RESULTS_SCHEMA } from '../harness/results/results.schema.ts';
import { ADAPTER_SCHEMA } from '../harness/routes/adapter/adapter.schema.ts';
import { packagePath } from '../harness/support/package.ts';
import { schemaChecker } from '../harness/support/schema-checker.ts';
import { callproof, scratch, startCallproof } from './callproof.fixture.ts';

const manual = readFileSync(packagePath('docs/adapters.md'), 'utf8');
const copied = (...names) =>
  Object.fromEntries(
    names.map((name) => [`cases/${name}.yaml`, readFileSync(packagePath(`corpus/hermes/${name}.yaml`))]),
  );
const resultsIn = (cwd) => JSON.parse(readFileSync(join(cwd, 'callproof-report/results.json'), 'utf8'));
const verdicts = ({ cases }) => Object.fromEntries(cases.map(({ id, verdict }) => [id, verdict]));
const RUN = ['run', '--via', 'adapter', '--start', 'node adapter.mjs', '--corpus', 'cases'];

// The manual's adapter, which first does whatever the emission tells it to.
const example = /```js\n(.*?)```/s.exec(manual)[1];
const unruly = `import { existsSync, writeFileSync } from 'node:fs';\n${example}`.replace(
  '  console.log(',
  `  if (request.text === 'chatter') console.log('loading...\\n{"id": 0}');
  if (request.text === 'crash') process.exit(3);
  if (request.text === 'crash once' && !existsSync('crashed')) { writeFileSync('crashed', ''); process.exit(3); }
  if (request.text === 'hang') { writeFileSync('pid', String(process.pid)); for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }
  if (request.text === 'nonsense') { console.log(JSON.stringify({ id: request.id, tool_calls: [{ name: 'a', arguments: {} }] })); continue; }
  console.log(`,
);
const prose = (text) => ({
  title: text,
  dialect: 'hermes',
  level: 'contract',
  origin: 'constructed',
  emission: { text },
  expect: { content: text },
});

function isRunning(cwd) {
  try {
    const pid = Number(readFileSync(join(cwd, 'pid'), 'utf8'));
    // An orphan that nothing has reaped yet still answers a signal.
    return (
      process.kill(pid, 0) && !(existsSync('/proc') && / Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    );
  } catch {
    return false;
  }
}

test("the manual's lines fit the schema", () => {
  const lines = manual.split('\n').filter((line) => line.startsWith('{"id"'));
  expect(lines).toHaveLength(6);
  for (const line of lines) expect(schemaChecker(ADAPTER_SCHEMA)(JSON.parse(line))).toBeUndefined();
});

test("the manual's adapter runs, and a baseline holds what it gets wrong", async () => {
  const cwd = scratch({
    'adapter.mjs': example,
    ...copied('single-call', 'big-integer', 'unicode-in-value', 'reasoning'),
  });
  const { code, stdout } = await callproof([...RUN, '--baseline', 'known.yaml', '--update-baseline'], {
    cwd,
  });
  const results = resultsIn(cwd);
  expect(verdicts(results)).toEqual({
    'big-integer': 'fail',
    reasoning: 'skip',
    'single-call': 'pass',
    'unicode-in-value': 'pass',
  });
  expect(results.target).toEqual({ name: 'my-parser', version: '1.0.0', claims: ['hermes'] });
  expect(schemaChecker(RESULTS_SCHEMA)(results)).toBeUndefined();
  expect(stdout).toMatch(/Wire: +not judged/);
  expect(readFileSync(join(cwd, 'known.yaml'), 'utf8')).toContain('big-integer');
  expect(code).toBe(0);
});

test('a crash, a hang or a bad reply costs one case, and stray output none', async () => {
  const texts = ['chatter', 'crash', 'crash once', 'hang', 'nonsense', 'well \u2028 again \u{1f600}'];
  const cases = Object.fromEntries(texts.map((text, index) => [`cases/${index}.yaml`, prose(text)]));
  const cwd = scratch({ 'adapter.mjs': unruly, ...cases });
  const { code } = await callproof([...RUN, '--timeout', '3'], { cwd });
  const results = resultsIn(cwd);
  expect(Object.values(verdicts(results))).toEqual(['pass', 'fail', 'pass', 'error', 'error', 'pass']);
  expect(results.cases[1].findings[0].message).toContain('an exit of the adapter with 3');
  expect(results.cases[3].reason).toContain('did not reply within 3 s');
  expect(results.cases[4].reason).toContain('tool_calls.0.arguments must be string');
  expect(readFileSync(join(cwd, 'callproof-report/target.log'), 'utf8')).toContain('loading...');
  expect([code, isRunning(cwd)]).toEqual([1, false]);
});

test('Ctrl-C stops a hung adapter and keeps what was judged', async () => {
  const cwd = scratch({
    'adapter.mjs': unruly,
    'cases/a.yaml': prose('fine'),
    'cases/b.yaml': prose('hang'),
  });
  const { child, done } = startCallproof([...RUN, '--timeout', '100'], { cwd });
  await vi.waitUntil(() => existsSync(join(cwd, 'pid')), { timeout: 60_000 });
  child.kill('SIGINT');
  expect((await done).code).toBe(2);
  expect(verdicts(resultsIn(cwd))).toEqual({ a: 'pass' });
  expect(isRunning(cwd)).toBe(false);
});

test("the openai package's tool loop passes", async () => {
  const cwd = scratch(copied('backend-big-integer', 'backend-parallel-calls', 'backend-several-rounds'));
  const env = { NODE_PATH: packagePath('node_modules') };
  const { code } = await callproof(['run', '--target', 'openai-run-tools', '--corpus', 'cases'], {
    cwd,
    env,
  });
  expect([code, resultsIn(cwd).summary.pass]).toEqual([0, 3]);
});

test.each([
  [['--via', 'adapter'], "needs --start 'COMMAND'"],
  [['--via', 'adapter', '--start', 'x', '--url', 'http://127.0.0.1:1/v1'], 'takes no "url"'],
  [['--target', 'ai-sdk-tool-parser'], 'npm install @ai-sdk-tool/parser'],
])('run %j says what to do', async (args, advice) => {
  const cwd = scratch({ 'cases/a.yaml': prose('fine') });
  const { code, stderr } = await callproof(['run', '--corpus', 'cases', ...args], {
    cwd,
    env: { NODE_PATH: '' },
  });
  expect(stderr).toContain(advice);
  expect(code).toBe(2);
});

import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CallproofError } from '../../../support/errors.ts';
import { startExplainer, withoutIdlePlugin, withPluginOnPath } from '../plugin.ts';
import { Journal } from './journal.ts';

const KEY = '<<case:x>>';
const pieces = ['One', ' two'].map((text) => Buffer.from(text));
const plan = {
  request: { messages: [{ role: 'user', content: KEY }] },
  script: { key: KEY, pieces, endToken: '<end>' },
  pieces,
  tokenCount: 3,
};
const LOADED = { event: 'loaded', engine: 'vllm', found: '2.0', tried: '1.0' };
const prompt = (id, text = KEY) => ({ event: 'prompt', id, text });
const step = (texts, forced = false) => ({
  event: 'step',
  id: 'a',
  tokens: texts.map((text) => Buffer.from(text).toString('hex')),
  forced,
});

function open() {
  const folder = mkdtempSync(join(tmpdir(), 'callproof-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const journal = new Journal(join(folder, 'journal'));
  const write = (...entries) =>
    appendFileSync(journal.path, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  return { journal, write, log: join(folder, 'log') };
}

test.each([
  ['the whole script', [step(['One', ' two']), step(['<end>'])], { state: 'on-script' }],
  ['a script that the server cut', [step(['One']), { event: 'released', id: 'a' }], { state: 'on-script' }],
  ['a failure on cue', [step(['One', ' two']), { event: 'failed', id: 'a' }], { state: 'on-script' }],
  ['a forced token', [step(['One']), step(['{'], true)], { state: 'off-script', forbidden: 1 }],
  ['a forbidden end', [step(['One', ' two']), step(['x'], true)], { state: 'off-script', forbidden: 2 }],
  ['a stray token that nothing forced', [step(['~DERAILED~'])], { state: 'unknown' }],
  ['an engine that died', [step(['One'])], { state: 'unknown' }],
  [
    'a grammar that was not applied',
    [{ event: 'grammar-ignored', id: 'a' }, step(['One', ' two', '<end>'])],
    { state: 'off-script' },
  ],
])('the proof of %s', async (_name, entries, proof) => {
  const { journal, write } = open();
  const generations = journal.watch(plan);
  write(prompt('a'), ...entries);
  expect(await journal.prove(generations()[0], plan)).toMatchObject(proof);
});

test.each([
  [['One'], 'unknown'],
  [['One', ' two'], 'on-script'],
])('under a limit that cuts the script after two tokens, %j is %s', async (written, state) => {
  const { journal, write } = open();
  const cut = { ...plan, request: { ...plan.request, max_tokens: 2 }, tokenCount: 2 };
  const generations = journal.watch(cut);
  write(prompt('a'), step(written), { event: 'released', id: 'a' });
  expect((await journal.prove(generations()[0], cut)).state).toBe(state);
});

test('a request is given neither an earlier generation nor one with another key', () => {
  const { journal, write } = open();
  write(prompt('earlier'));
  const generations = journal.watch(plan);
  expect(generations()).toEqual([]);
  write(prompt('probe', 'Are you there?'), prompt('a', `user: ${KEY}`));
  expect(generations().map(({ prompt }) => prompt)).toEqual([`user: ${KEY}`]);
});

test("of the requests under way, one whose prompt has lost its key gets only a generation that is no other's", () => {
  const { journal, write } = open();
  const generations = journal.watch(plan);
  write(prompt('other', '<<case:y>>'), prompt('slow', `<<cue:slow=2>>${KEY}`));
  expect(generations()).toEqual([]);
  write(prompt('a', 'user:'));
  expect(generations().map(({ prompt }) => prompt)).toEqual(['user:']);
});

test('a line is taken only once it is whole', () => {
  const { journal } = open();
  const line = JSON.stringify(LOADED);
  appendFileSync(journal.path, line.slice(0, 20));
  expect(() => journal.version()).toThrow("started without callproof's plug-in");
  appendFileSync(journal.path, `${line.slice(20)}\n`);
  expect(journal.version()).toBe('2.0');
});

test('a plug-in that breaks during a request is a problem with the set-up', () => {
  const { journal, write } = open();
  const generations = journal.watch(plan);
  write(LOADED, prompt('a'), { event: 'broken', cause: 'TypeError: no such field' });
  expect(generations).toThrow(/vllm 2\.0 .* tried with 1\.0: TypeError: no such field/);
});

test("a failed start is explained by this start's first exception", () => {
  const { journal, write, log } = open();
  const traceback = (last) => `Traceback (most recent call last):\n  File "x.py"\n${last}\n`;
  appendFileSync(log, traceback('KeyError: from an earlier start'));
  const explain = startExplainer(journal, log);
  const failure = new CallproofError('setup', 'It ended with 1.');
  appendFileSync(log, `WARNING may cause OSError: 24\n${traceback('AttributeError: warm_up')}`);
  appendFileSync(log, traceback('RuntimeError: see above'));
  expect(explain(failure)).toBe(failure);
  write(LOADED);
  expect(explain(failure).message).toContain('tried with 1.0: AttributeError: warm_up.');
});

test('the version that was tried is not said to have moved', () => {
  const { journal, write, log } = open();
  const explain = startExplainer(journal, log);
  write({ ...LOADED, found: '1.0' });
  appendFileSync(log, 'process failed\n\nCaused by:\n  no parser `x`\n');
  expect(explain(new CallproofError('setup', 'It ended.')).message).toBe(
    "vllm 1.0 failed under callproof's plug-in: no parser `x`. The rest is in target.log.",
  );
});

test('on a GPU the target starts as it is written', () => {
  const target = { start: 'serve', version: 'serve -v', puppet: { plugin: { env: { DEVICE: 'none' } } } };
  const started = (more) => withPluginOnPath(withoutIdlePlugin({ ...target, ...more }), '/my plug-in');
  expect(started({ gpu: true })).toEqual({ start: 'serve', version: 'serve -v', gpu: true, puppet: {} });
  expect(started({})).toMatchObject({
    start: expect.stringMatching(/^export PYTHONPATH='\/my plug-in'.*; serve$/),
    env: { DEVICE: 'none' },
  });
});

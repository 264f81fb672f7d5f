import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../suites/callproof.fixture.ts';
import { loadDialects } from '../corpus/dialect.ts';
import { readCase } from '../corpus/read-case.ts';
import { runCorpus } from '../run/replay/replay.ts';
import { bugReport } from './bug-report.ts';
import { shrinkCase } from './shrink-case.ts';

const dialects = loadDialects();
const tool = (name, ...keys) => ({
  type: 'function',
  function: {
    name,
    description: 'Does something.',
    parameters: {
      type: 'object',
      properties: Object.fromEntries(keys.map((key) => [key, { type: 'string' }])),
    },
  },
});
const markup = (call) => `<tool_call>\n${JSON.stringify(call)}\n</tool_call>`;
const CALLS = [
  { name: 'book_table', arguments: { place: 'the blue house by the river', when: 'late on Friday' } },
  { name: 'send_note', arguments: { body: 'See you in Tromsø on Friday, and bring a coat.' } },
];
const LARGE = {
  title: 'A large case',
  dialect: 'hermes',
  level: 'parse',
  origin: 'captured',
  source: 'a test',
  request: {
    messages: [{ role: 'user', content: 'Plan the evening.' }],
    tools: [
      tool('get_tide', 'port'),
      tool('book_table', 'place', 'when', 'guests'),
      tool('send_note', 'body'),
    ],
  },
  emission: {
    text: `<think>\nTwo things to do.\n</think>\n\nI will do both now.\n${CALLS.map(markup).join('\n')}`,
  },
  expect: { reasoning: 'Two things to do.', content: 'I will do both now.', tool_calls: CALLS },
};

function shrink(written, options = {}) {
  const folder = scratch({ 'large.yaml': written });
  const original = readCase(join(folder, 'large.yaml'), 'large', dialects);
  return shrinkCase(original, { ...settings(folder), ...options });
}

function settings(folder) {
  const corpus = { entries: [], cases: [], dialects, hash: '' };
  return { corpus, target: {}, api: 'chat', seed: 1, logPath: join(folder, 'log') };
}

const rulesOf = ({ results }) => [...new Set(results.cases[0].findings.map(({ rule }) => rule))].sort();

test.each([
  ['tool-call/id-present', 1],
  ['tool-call/id-unique', 2],
])(
  '%s shrinks to %i bare calls that break only it, and a correct server passes those',
  async (fault, count) => {
    const shrunk = await shrink(LARGE, { fault });
    const { request, steps, origin } = shrunk.testCase;
    const [{ calls, content, reasoning }] = steps[0].expect;
    expect([calls.length, request.tools.length, content, reasoning]).toEqual([count, count, '', '']);
    expect(calls.flatMap(({ text }) => Object.values(JSON.parse(text)))).toEqual(
      calls.map(() => expect.stringMatching(/^\S+$/)),
    );
    expect([rulesOf(shrunk), shrunk.isMinimal, origin]).toEqual([[fault], true, 'reconstructed']);
    const correct = await runCorpus({ ...settings(scratch()), cases: [shrunk.testCase] });
    expect(correct.cases[0].verdict).toBe('pass');
  },
);

test('the word that brings the failure on stays', async () => {
  const text = 'We meet in Tromsø on Friday at noon.';
  const shrunk = await shrink(
    { ...LARGE, emission: { text }, expect: { content: text } },
    { fault: 'sse/utf8' },
  );
  expect(shrunk.testCase.steps[0].emission.text).toBe('Tromsø');
  expect(shrunk.testCase.steps[0].expect[0].content).toBe('Tromsø');
});

test('when it is interrupted, it gives the smallest failure so far', async () => {
  const stop = new AbortController();
  const shrunk = await shrink(LARGE, {
    fault: 'tool-call/id-present',
    signal: stop.signal,
    onRound: () => stop.abort(),
  });
  expect(shrunk.testCase.steps[0].emission.text.length).toBeLessThan(LARGE.emission.text.length);
  expect(bugReport(shrunk, 'case.yaml', 'run')).toContain('it may shrink further');
});

test.each([
  ['passes', LARGE, /passes on this target/],
  ['is a draft', { ...LARGE, draft: 'reference' }, /still a draft/],
])('a case that %s is refused', async (_name, written, message) => {
  await expect(shrink(written)).rejects.toThrow(message);
});

test('a draft is skipped by a run, whether the target would meet it or not', async () => {
  const folder = scratch({
    'a.yaml': { ...LARGE, draft: 'reference' },
    'b.yaml': { ...LARGE, draft: 'server', expect: {} },
  });
  const cases = ['a', 'b'].map((id) => readCase(join(folder, `${id}.yaml`), id, dialects));
  const results = await runCorpus({ ...settings(folder), cases });
  expect([results.status, ...results.cases.map(({ verdict }) => verdict)]).toEqual([
    'inconclusive',
    'skip',
    'skip',
  ]);
  expect(results.cases[1].reason).toContain('a draft from the server');
});

test('the report keeps text as text, and warns of an expectation that the reference misses too', async () => {
  const text = '````\n<img src=x>\n@everyone\u001b[31m';
  const report = bugReport(await shrink({ ...LARGE, emission: { text }, expect: {} }), 'case.yaml', 'run');
  const outsideCode = report.replace(/^(`{3,})\w*\n.*?\n\1$/gms, '').replace(/(`+) ?.*?[^`]\1(?!`)/g, '');
  expect(report).toContain('<img src=x>');
  expect(report).not.toContain('\u001b');
  expect(outsideCode).not.toMatch(/<img|@everyone/);
  expect(outsideCode).toContain('check the expectation first');
});

import { expect, test } from 'vitest';
import { loadCorpus } from '../../corpus/load-corpus.ts';
import { compareOutcome } from '../../judge/expect/compare-outcome.ts';
import { readWithReference } from '../../record/emission/read-with-reference.ts';
import { emptyTurn } from '../../wire/turn.ts';
import { plainStepOf } from './edit-case.ts';
import { reductionsOf } from './reductions.ts';

const { entries, dialects } = loadCorpus();
const read = (id) => entries.find((entry) => entry.id === id).read();
const reductions = (testCase) => [...reductionsOf(testCase, dialects.get(testCase.dialect), true)];

function misses(testCase) {
  const [{ emission, expect: outcomes }] = testCase.steps;
  const { error: _error, ...parsed } = readWithReference(emission, testCase.dialect, testCase.request);
  return compareOutcome(
    outcomes[0],
    { ...emptyTurn(), ...parsed, calls: parsed.calls.map((call) => ({ ...call, id: null })) },
    { emission: emission.text, forced: true },
  );
}

function smallest(testCase) {
  const [next] = reductions(testCase);
  return next ? smallest(next.testCase) : testCase;
}

// With no veto in the way, this shows that the reductions are sound by themselves.
test.each(['hermes', 'qwen3-xml', 'glm-4.7', 'gemma4', 'harmony', 'kimi-k2', 'pythonic'])(
  'a correct parser meets the expectation of every reduced %s case',
  (name) => {
    const cases = entries
      .filter(({ id }) => id.startsWith(`${name}/`))
      .map((entry) => entry.read())
      .filter(
        (testCase) => plainStepOf(testCase)?.emission.text.length < 1000 && misses(testCase).length === 0,
      );
    const reduced = cases.flatMap((testCase) => [
      ...reductions(testCase),
      { label: 'everything', testCase: smallest(testCase) },
    ]);
    const wrong = reduced.flatMap(({ label, testCase }) =>
      misses(testCase).map(({ message }) => `${testCase.id} without ${label.slice(0, 80)}: ${message}`),
    );
    expect(reduced.length).toBeGreaterThan(cases.length);
    expect(wrong).toEqual([]);
  },
);

function noteCase(value, properties = { text: { type: 'string' } }) {
  const base = read('qwen3-xml/single-call');
  const text = `<tool_call>\n<function=note>\n<parameter=text>\n${value}\n</parameter>\n</function>\n</tool_call>`;
  const calls = [{ kind: 'function', name: 'note', text: JSON.stringify({ text: value }) }];
  const [step] = base.steps;
  return {
    ...base,
    request: {
      tools: [{ type: 'function', function: { name: 'note', parameters: { type: 'object', properties } } }],
    },
    steps: [{ ...step, emission: { ...step.emission, text }, expect: [{ ...step.expect[0], calls }] }],
  };
}

test.each([
  ['one two three', 'one'],
  ['first line\nsecond line', 'first'],
  ['if (a < b) {\n  return "x";\n}', 'if'],
  ['keep this </parameter> and that too', 'keep </parameter> and'],
  ['42 apples', '42 apples'],
  ['null and void', 'and'],
])('the value %j shrinks to %j, on both sides', (value, rest) => {
  expect(smallest(noteCase(value)).steps).toEqual(noteCase(rest).steps);
});

test('a value that its schema constrains stays whole', () => {
  expect(reductions(noteCase('New York', { text: { enum: ['New York'] } }))).toEqual([]);
});

test('text stays whole where a stop sequence decides the outcome', () => {
  const testCase = read('hermes/stop-across-tokens');
  expect(smallest(testCase).steps[0].emission.text).toBe(testCase.steps[0].emission.text);
});

test('the last tool stays, since a server parses nothing without one', () => {
  expect(smallest(read('hermes/prose-only')).request.tools).toHaveLength(1);
});

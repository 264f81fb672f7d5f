import { expect, test } from 'vitest';
import { matchExpectation, untouchedOutcomes } from './match-expectation.ts';

const MARKUP = '<call>f</call>';
const EMISSION = `<think>Hm.</think>${MARKUP}`;
const CALL = { kind: 'function', name: 'f', text: '{"a":1}' };
const outcome = (fields) => ({
  content: '',
  reasoning: '',
  calls: [],
  finishReason: 'stop',
  error: false,
  ...fields,
});
const PARSED = outcome({ reasoning: 'Hm.', calls: [CALL], finishReason: 'tool_calls' });
const UNTOUCHED = outcome({ content: EMISSION });

function match(turn, expectation = {}) {
  const result = matchExpectation(
    { ...outcome({}), growth: { content: [], reasoning: [] }, ...turn, error: turn.error || undefined },
    {
      outcomes: [PARSED],
      untouched: untouchedOutcomes(UNTOUCHED, { reasoning: { open: '<think>', close: '</think>' } }, false),
      level: 'parse',
      binds: false,
      emission: EMISSION,
      forced: false,
      ...expectation,
    },
  );
  return result.matched ?? result.findings.map(({ rule }) => rule);
}

test('without a claim the text may stay untouched, with or without its reasoning split off', () => {
  expect(match(PARSED)).toBe(0);
  expect(match(UNTOUCHED)).toBe('untouched');
  expect(match({ reasoning: 'Hm.', content: MARKUP })).toBe('untouched');
  expect(match(UNTOUCHED, { binds: true })).toContain('expect/tool-calls');
});

test('a call that stays in unclosed reasoning is a warning, unless the case lists that', () => {
  const emission = `<think>Hm.${MARKUP}`;
  const dialect = { reasoning: { open: '<think>', close: '</think>' } };
  const untouched = untouchedOutcomes(outcome({ content: emission }), dialect, false);
  const warningOf = (turn, outcomes) =>
    matchExpectation(
      { ...turn, error: undefined, growth: { content: [], reasoning: [] } },
      { outcomes, untouched, level: 'recovery', binds: false, emission },
    ).warning;
  const swallowed = outcome({ reasoning: `Hm.${MARKUP}` });
  expect(warningOf(swallowed, [PARSED])).toMatchObject({ rule: 'expect/tool-calls', severity: 'warning' });
  expect(warningOf(swallowed, [PARSED, swallowed])).toBeUndefined();
  expect(warningOf(outcome({ content: emission }), [PARSED])).toBeUndefined();
});

test('a raw newline in the arguments does not read like its escape', () => {
  const saying = (text) => ({ ...PARSED, calls: [{ ...CALL, text }] });
  const { findings } = matchExpectation(
    { ...saying('{"a":"x\ny"}'), error: undefined, growth: { content: [], reasoning: [] } },
    { outcomes: [saying('{"a":"x\\ny"}')], untouched: [], level: 'parse', binds: true, emission: EMISSION },
  );
  expect(findings[0].message).toContain('to be {"a":"x\\ny"}, got {"a":"x↵y"}');
});

test('half a job fails without a claim too', () => {
  expect(match({ ...PARSED, content: '</call>' })).toEqual(['expect/content']);
  expect(match({ reasoning: 'Hm.' })).toEqual(['expect/content']);
});

test('a relay stays a relay where the case also lists the untouched text', () => {
  expect(match(UNTOUCHED, { outcomes: [PARSED, UNTOUCHED] })).toBe('untouched');
  expect(match(UNTOUCHED, { outcomes: [PARSED, UNTOUCHED], binds: true })).toBe(1);
});

test('a clear error is accepted only for unclaimed recovery', () => {
  const failed = { error: { message: 'cannot parse' } };
  expect(match(failed, { level: 'recovery' })).toBe('clear-error');
  expect(match(failed, { level: 'recovery', binds: true })).toEqual(['expect/error']);
  expect(match(failed)).toEqual(['expect/error']);
});

test('only a forced call may finish with stop', () => {
  expect(match({ ...PARSED, finishReason: 'stop' }, { forced: true })).toBe(0);
  expect(match({ ...PARSED, finishReason: 'stop' })).toEqual(['expect/finish-reason']);
  expect(match({ ...PARSED, finishReason: 'length' }, { forced: true })).toEqual(['expect/finish-reason']);
});

test('a partial call needs its name, but not its arguments', () => {
  const outcomes = [{ ...PARSED, calls: [{ ...CALL, partial: true }] }];
  expect(match({ ...PARSED, calls: [{ ...CALL, text: '{"a' }] }, { outcomes })).toBe(0);
  expect(match({ ...PARSED, calls: [{ ...CALL, name: 'g' }] }, { outcomes })).toEqual(['expect/tool-calls']);
});

test('an expected error may follow a part of the text, but nothing else', () => {
  const expectation = { outcomes: [outcome({ content: 'At no', error: true })], binds: true };
  const error = { message: 'failed' };
  expect(match({ error, content: 'At' }, expectation)).toBe(0);
  expect(match({ error, content: 'At no Error!' }, expectation)).toEqual(['expect/content']);
  expect(match({ content: 'At no' }, expectation)).toEqual(['expect/error']);
});

test('an error must keep back what the case conceals', () => {
  const expectation = { outcomes: [outcome({ error: true, conceals: '/srv/keys' })], binds: true };
  expect(match({ error: { message: 'Generation failed' } }, expectation)).toBe(0);
  expect(match({ error: { message: 'cannot open /srv/keys/a.bin' } }, expectation)).toEqual(['expect/error']);
});

test('a wrong answer is held against the listed answer, not against a listed error', () => {
  const expectation = { outcomes: [outcome({ error: true }), PARSED], binds: true };
  expect(match({ ...PARSED, content: 'tail', reasoning: '' }, expectation)).toEqual([
    'expect/content',
    'expect/reasoning',
  ]);
});

test("a relay may leave out the backend's reasoning field", () => {
  const untouched = untouchedOutcomes(outcome({ content: MARKUP, reasoning: 'Hm.' }), {}, false);
  expect(match({ content: MARKUP }, { untouched })).toBe('untouched');
});

test('reasoning that comes encrypted is not lost', () => {
  expect(match({ ...PARSED, reasoning: '', reasoningEncrypted: true })).toBe(0);
  expect(match({ ...PARSED, reasoning: '' })).toEqual(['expect/reasoning']);
});

test('an outcome that is for targets without healing fails one that claims it', () => {
  const bare = outcome({ content: 'f' });
  const expectation = { level: 'recovery', outcomes: [PARSED, { ...bare, withoutHealing: true }] };
  expect(match(bare, expectation)).toBe(1);
  expect(match(bare, { ...expectation, binds: true })).toContain('expect/tool-calls');
});

test.each([
  ['text', UNTOUCHED, UNTOUCHED, 'untouched'],
  ['an error', outcome({ error: true }), outcome({ error: { message: 'Bad call.' } }), 'clear-error'],
])(
  '%s gets the warning of its outcome, unless the level allows it anyway',
  (_name, listed, turn, unclaimed) => {
    const given = { ...turn, error: turn.error || undefined, growth: { content: [], reasoning: [] } };
    const outcomes = [PARSED, { ...listed, warning: 'The call is lost.' }];
    const expectation = { outcomes, untouched: [UNTOUCHED], level: 'recovery', emission: EMISSION };
    expect(matchExpectation(given, { ...expectation, binds: false })).toEqual({ matched: unclaimed });
    expect(matchExpectation(given, { ...expectation, binds: true })).toMatchObject({
      matched: 1,
      warning: { severity: 'warning', message: expect.stringMatching(/^The call is lost. Expected /) },
    });
  },
);

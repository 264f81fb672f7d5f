import { expect, test } from 'vitest';
import { borrowing } from '../../corpus/case.ts';
import { plainControl } from '../../corpus/control-cases.ts';
import { loadCorpus, selectCases } from '../../corpus/load-corpus.ts';
import { spokenBy } from '../../puppet/borrowed-cases.ts';
import { personasOf } from '../../puppet/persona.ts';
import { compareBaseline } from '../../results/baseline/compare-baseline.ts';
import { updateBaseline } from '../../results/baseline/update-baseline.ts';
import { referenceRoute } from '../../routes/reference-route.ts';
import { runCorpus } from './replay.ts';

const corpus = loadCorpus();
const ID = 'requests/loop-own-reasoning';
const [testCase] = selectCases(corpus, { only: [ID] });

/** The reference in the part of a puppet target, which parses only the dialects in `has`. */
function run(dialects, has, { fault, claims } = {}) {
  const cases = [borrowing(testCase, dialects)];
  const options = { corpus, cases, target: { claims }, api: 'chat', seed: 1, fault };
  const reference = referenceRoute({ ...options, dialects: corpus.dialects });
  const route = {
    ...reference,
    defaultClaims: 'proven',
    variantsOf: () => [{ mode: 'buffered', split: 'tokens' }],
    spoken: (testCase) => spokenBy(personasOf(corpus.dialects.get(testCase.dialect))[0], testCase),
    batches: (some) =>
      reference.batches(some).map((batch) => ({
        ...batch,
        dialects: [some[0].dialect],
        async open() {
          const target = await batch.open();
          const unparsed = (attempt) => ({ ...attempt, testCase: plainControl('hermes') });
          const stage = (attempt) =>
            target.stage(has.includes(attempt.testCase.dialect) ? attempt : unparsed(attempt));
          return { ...target, stage };
        },
      })),
  };
  return runCorpus({ ...options, route, commandFor: (id, borrowed) => `${id} in ${borrowed}` });
}

test('a dialect selects its own cases and the request cases, whose ids stay', () => {
  const cases = selectCases(corpus, { dialects: ['harmony'], only: ['*/single-call', ID] });
  expect(new Set(cases.map(({ id, dialect }) => `${id.split('/')[0]} in ${dialect}`))).toEqual(
    new Set(['harmony in harmony', 'requests in harmony']),
  );
});

test('a request case runs once, in the first dialect that the target turns out to have', async () => {
  const { cases } = await run(['hermes', 'gemma4', 'harmony'], ['gemma4', 'harmony']);
  expect(cases).toMatchObject([{ id: ID, dialect: 'gemma4', verdict: 'pass', command: `${ID} in gemma4` }]);
});

test('a claimed dialect comes before the others', async () => {
  const { cases } = await run([], ['hermes', 'harmony'], { claims: ['harmony'] });
  expect(cases).toMatchObject([{ dialect: 'harmony', verdict: 'pass' }]);
});

test('with none of the dialects, it is skipped', async () => {
  const { cases } = await run(['hermes', 'gemma4'], []);
  expect(cases).toMatchObject([{ id: ID, verdict: 'skip', skip_kind: 'unclaimed' }]);
});

test.each(
  [...corpus.dialects.values()].filter(({ profiles }) => profiles.length > 0).map(({ name }) => name),
)('its thought and its call are well formed in %s', async (name) => {
  const { cases } = await run([name], [name]);
  expect(cases).toMatchObject([{ verdict: 'pass', relayed: false, variants: [{ step: 0 }, { step: 1 }] }]);
});

test("a baseline's entry for one dialect is neither used nor stale in another", async () => {
  const fault = 'tool-call/id-present';
  const [hermes, sound, faulty] = await Promise.all([
    run(['hermes'], ['hermes'], { fault }),
    run(['gemma4'], ['gemma4']),
    run(['gemma4'], ['gemma4'], { fault }),
  ]);
  const baseline = updateBaseline({ failures: [], judged: [] }, hermes, corpus.entries);
  expect(baseline.failures).toMatchObject([{ case: ID, rule: fault, dialect: 'hermes' }]);
  expect(compareBaseline(baseline, sound.cases, corpus.entries).stale).toEqual([]);
  expect(compareBaseline(baseline, faulty.cases, corpus.entries).known.size).toBe(0);
  expect(updateBaseline(baseline, sound, corpus.entries)).toEqual({
    failures: baseline.failures,
    judged: [`${ID}@gemma4`, `${ID}@hermes`],
  });
  const mended = await run(['hermes'], ['hermes']);
  expect(compareBaseline(baseline, mended.cases, corpus.entries).stale).toEqual(baseline.failures);
});

// Holds the verdicts of `run --client` to what the client's own tool loop does with the same target.
import { delimiter, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadCorpus, selectCases } from '../../harness/corpus/load-corpus.ts';
import { run } from '../../harness/library/index.ts';
import { FAULTS } from '../../harness/reference/faults/faults.ts';
import { readTarget } from '../../harness/routes/read-target.ts';
import { createRoute } from '../../harness/routes/routes.ts';
import { packagePath } from '../../harness/support/package.ts';
import { scratch } from '../callproof.fixture.ts';
import { LOOPS, whyLoopBreaks } from './clients/tool-loops.fixture.ts';

/** These harm a caller of openai-node who asks for usage or reads the ids, but not `runTools`. */
const SPARES_THE_LOOP = /^(envelope\/choices-array|no-call-ids|tool-call\/id-\S+) openai-node /;

const corpus = loadCorpus();
const { signal } = new AbortController();

/** A row for each client, case and mode that was judged: the errors that we found, and why the real loop broke. */
async function compared({ target: preset, fault, only }) {
  const results = {};
  for (const client of Object.keys(LOOPS))
    results[client] = await run({ target: preset, fault, only, client });
  const cases = selectCases(corpus, { only });
  const settings = { target: readTarget(preset, {}), logPath: join(scratch(), 'log'), seed: 1, fault };
  const route = await createRoute(
    { ...settings, api: 'chat', corpus, cases, dialects: corpus.dialects },
    signal,
  );
  const rows = [];
  for (const batch of route.batches(cases.filter((one) => route.whyUndeliverable(one) === undefined))) {
    const target = await batch.open(signal);
    for (const testCase of batch.cases) {
      for (const [client, loops] of Object.entries(LOOPS)) {
        const { findings, variants } = results[client].cases.find(({ id }) => id === testCase.id);
        for (const mode of testCase.modes) {
          const own = variants.filter((variant) => variant.mode === mode);
          if (own.length === 0 || own.some(({ verdict }) => verdict === 'skip')) continue;
          const errors = findings.filter((one) => one.mode === mode && one.severity === 'error');
          // That the modes differ is reported on the stream, even where it is the sound one.
          const rules = [...new Set(errors.map(({ rule }) => rule))].filter(
            (rule) => rule !== 'stream/matches-non-stream',
          );
          let broke;
          for (const loop of loops) broke ??= await whyLoopBreaks(loop, target, testCase, mode);
          rows.push({ name: `${fault ?? preset} ${client} ${testCase.id} ${mode}`, rules, broke });
        }
      }
    }
    await target.close();
  }
  await route.close?.();
  return rows;
}

async function expectAgreement(rows, annotate) {
  const broken = rows.filter(({ broke }) => broke);
  await annotate(`${broken.length} of ${rows.length} loops broke`);
  const disagreeing = rows.filter(({ name, rules, broke }) =>
    broke ? rules.length === 0 : rules.length > 0 && !SPARES_THE_LOOP.test(name),
  );
  expect(
    disagreeing.map(({ name, rules, broke }) =>
      `${name}: [${rules}], but ${broke ?? 'it works'}`.slice(0, 260),
    ),
  ).toEqual([]);
  expect(broken.length).toBeLessThan(rows.length);
}

test('on seeded faults, a client fails exactly where its loop breaks', async ({ annotate }) => {
  const rows = [];
  for (const [fault, { rule, apis }] of FAULTS) {
    // A loop cannot see what reached the model or when, and the case's tool is not strict.
    if (apis.includes('chat') && !/^(prompt\/|stream\/|usage\/relayed|tool-call\/strict-schema)/.test(rule))
      rows.push(...(await compared({ fault, only: ['hermes/parallel-round-trip'] })));
  }
  await expectAgreement(rows, annotate);
  expect(rows.filter(({ broke }) => broke).length).toBeGreaterThan(50);
});

test.for(['llama-server', 'ollama'])(
  'on %s, a client fails exactly where its loop breaks',
  async (target, { annotate }) => {
    vi.stubEnv('PATH', [packagePath(`.real/${target}/bin`), process.env.PATH].join(delimiter));
    const only = [
      '{hermes,gemma4}/{tool-round-trip,parallel-calls,prose-around-call,closing-tag-in-value,value-types,no-arguments}',
    ];
    await expectAgreement(await compared({ target, only }), annotate);
  },
);

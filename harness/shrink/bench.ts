import type { Case } from '../corpus/case.ts';
import type { Results, Variant } from '../results/format.ts';
import type { ReplayTarget, Route } from '../routes/route.ts';
import { createRoute } from '../routes/routes.ts';
import { type ReplayOptions, runCorpus } from '../run/replay/replay.ts';
import { CallproofError } from '../support/errors.ts';

/** A target on which cases can be tried in several rounds. */
export interface Bench {
  route: Route;
  /** The results are in the order of the cases. Without a variant, a case runs in all of its own. */
  run(trials: readonly { testCase: Case; variant?: Variant }[]): Promise<Results>;
  close(): Promise<void>;
}

/** Starts the target once. A puppet is the exception: its emissions are in its weights, so each round loads one. */
export async function openBench(options: ReplayOptions): Promise<Bench> {
  const { corpus, signal = new AbortController().signal } = options;
  const route = await createRoute({ ...options, dialects: corpus.dialects }, signal);
  let target: ReplayTarget | undefined;
  let chosen = new Map<string, Variant | undefined>();

  // An adapter's variants depend on its features, and only its batch knows them.
  let ownVariantsOf = route.variantsOf;

  const batches: Route['batches'] = (cases) =>
    route.batches(cases).map(({ variantsOf = route.variantsOf, ...batch }) => ({
      ...batch,
      variantsOf(testCase) {
        ownVariantsOf = variantsOf;
        const variant = chosen.get(testCase.id);
        return variant ? [variant] : variantsOf(testCase);
      },
      // Only the case's own dialect need be proved in each round.
      dialects: batch.dialects.filter((name) => cases.some(({ dialect }) => dialect === name)),
      async open(opening) {
        if (route.name === 'puppet') return batch.open(opening);
        target ??= await batch.open(opening);
        return Object.create(target, { close: { value: async () => {} } });
      },
    }));

  return {
    route: { ...route, variantsOf: (testCase) => ownVariantsOf(testCase) },
    async run(trials) {
      const cases = trials.map(({ testCase }, index) => ({ ...testCase, id: `${testCase.id}-${index}` }));
      chosen = new Map(cases.map(({ id }, index) => [id, trials[index]?.variant]));
      const results = await runCorpus({
        ...options,
        cases,
        target: { ...options.target, concurrency: 1 },
        route: { ...route, batches, close: undefined },
      });
      if (results.problems.length > 0 && !signal.aborted)
        throw new CallproofError('setup', results.problems.join('\n'));
      return results;
    },
    async close() {
      await target?.close();
      await route.close?.();
    },
  };
}

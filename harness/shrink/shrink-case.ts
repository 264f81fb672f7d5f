import { borrowing, type Case } from '../corpus/case.ts';
import type { Dialect } from '../corpus/dialect.ts';
import type { CaseResult, Results } from '../results/format.ts';
import { ACROSS_VARIANTS } from '../results/summary.ts';
import type { ReplayOptions } from '../run/replay/replay.ts';
import { CallproofError } from '../support/errors.ts';
import { type Bench, openBench } from './bench.ts';
import { descend } from './descend.ts';
import { reductionsOf } from './reductions/reductions.ts';
import { type Candidate, pin, unpin, withoutOwnTokens } from './splits.ts';
import { errorsOf, symptomOf } from './symptom.ts';

const INTERRUPTED = 'Interrupted before anything was shrunk.';

export interface Shrunk extends Candidate {
  /** A run of the shrunk case alone. */
  results: Results;
  trials: number;
  isMinimal: boolean;
  /** The reference passes the shrunk case, in every variant. */
  isVetted: boolean;
}

type ShrinkOptions = Omit<ReplayOptions, 'cases' | 'route'> & { onRound?(trials: number): void };

export async function shrinkCase(original: Case, options: ShrinkOptions): Promise<Shrunk> {
  if (original.draft) {
    const advice = 'Check it and delete the line "draft", or the report could accuse a correct server.';
    throw new CallproofError('file', `${original.id}: its expectation is still a draft. ${advice}`);
  }
  const { corpus, seed, logPath, api, signal } = options;
  const cases = [original];
  const reference = await openBench({ corpus, cases, seed, logPath, api, signal, target: {} });
  try {
    const bench = await openBench({ ...options, cases });
    return await shrinkOn(bench, reference, original, options).finally(() => bench.close());
  } finally {
    await reference.close();
  }
}

async function shrinkOn(
  bench: Bench,
  reference: Bench,
  given: Case,
  options: ShrinkOptions,
): Promise<Shrunk> {
  const first = await bench.run([{ testCase: given }]);
  const [result] = first.cases;
  const original = borrowing(given, result ? [result.dialect] : []);
  const failing = result?.variants.find((variant) => errorsOf(result, variant).length > 0);
  if (!result || !failing) throw new CallproofError('setup', whyNothingToShrink(original, result));
  const symptom = symptomOf(result, failing);
  const needsAllVariants = symptom.startsWith(ACROSS_VARIANTS);
  // A puppet's deltas are its tokens, and joining them would hide its special ones.
  const mayJoinDeltas = bench.route.name !== 'puppet' && !needsAllVariants;
  const { testCase: pinned, variant } =
    (await withoutOwnTokens(bench, original, failing.mode, symptom)) ?? pin(original, failing, mayJoinDeltas);

  const [vetting] = (await reference.run([{ testCase: original }])).cases;
  const canVeto = givesPreferredOutcome(vetting);
  let trials = 0;
  const failures = new WeakMap<Case, Results>();
  async function keeps(cases: Case[]): Promise<boolean[] | undefined> {
    const vetoes = canVeto
      ? (await reference.run(cases.map((testCase) => ({ testCase, variant })))).cases
      : [];
    const sound = cases.filter((_case, index) => !canVeto || givesPreferredOutcome(vetoes[index]));
    const tried = await bench.run(
      sound.map((testCase) => ({ testCase, variant: needsAllVariants ? undefined : variant })),
    );
    if (options.signal?.aborted) return undefined;
    trials += sound.length;
    options.onRound?.(trials);
    for (const [index, trial] of tried.cases.entries()) {
      if (symptomOf(trial, variant) === symptom)
        failures.set(sound[index] as Case, { ...tried, cases: [trial] });
    }
    return cases.map((testCase) => failures.has(testCase));
  }

  const dialect = options.corpus.dialects.get(original.dialect) as Dialect;
  const descent = await descend(pinned, (testCase) => reductionsOf(testCase, dialect, mayJoinDeltas), keeps);
  const shrunk = unpin(descent.testCase, variant, bench);
  const results = await bench.run([{ testCase: shrunk.testCase }]);
  const [control] = (await reference.run([{ testCase: shrunk.testCase }])).cases;
  if (options.signal?.aborted) {
    const soFar = failures.get(descent.testCase);
    if (!soFar) throw new CallproofError('setup', INTERRUPTED);
    const testCase = labelled(descent.testCase, original);
    return { testCase, variant, results: soFar, trials, isMinimal: false, isVetted: canVeto };
  }
  const [last] = results.cases;
  if (!last || symptomOf(last, shrunk.variant) !== symptom) {
    throw new CallproofError(
      'setup',
      `${original.id} does not fail the same way each time, so it cannot be shrunk.`,
    );
  }
  return {
    testCase: labelled(shrunk.testCase, original),
    variant: shrunk.variant,
    results,
    trials,
    isMinimal: descent.isMinimal,
    isVetted: givesPreferredOutcome(control),
  };
}

/** An emission that was edited is no longer what a model wrote. */
function labelled(testCase: Case, original: Case): Case {
  const isEdited = testCase.steps[0].emission.text !== original.steps[0].emission.text;
  return {
    ...testCase,
    aliases: [],
    origin: isEdited && original.origin === 'captured' ? 'reconstructed' : original.origin,
    note: `Shrunk from ${original.id}, whose title it keeps.`,
  };
}

function givesPreferredOutcome(result: CaseResult | undefined): boolean {
  const isCutShort = result?.steps.some(({ emission }) => emission.end !== 'stop');
  return (
    (result?.verdict === 'pass' || result?.verdict === 'warn') &&
    result.variants.every(({ matched }) => matched === 0 || isCutShort)
  );
}

function whyNothingToShrink({ id }: Case, result: CaseResult | undefined): string {
  if (!result) return INTERRUPTED;
  if (result.reason) return `${id} could not be judged, so there is nothing to shrink: ${result.reason}`;
  if (result.verdict === 'warn')
    return `${id} has only warnings on this target. Add --strict to shrink those.`;
  const hint = result.relayed ? ' It passed as an untouched relay: add --claim to hold it to parsing.' : '';
  return `${id} passes on this target, so there is nothing to shrink.${hint}`;
}

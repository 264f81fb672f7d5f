import { RUN_OPTIONS, type RunArguments } from '../cli/run-flags.ts';
import { runWithFlags } from '../cli/run-with-flags.ts';
import type { WrittenCase, WrittenEmission, WrittenOutcome } from '../corpus/case.ts';
import { loadDialects } from '../corpus/dialect.ts';
import { loadCorpus, selectCases } from '../corpus/load-corpus.ts';
import { writtenCase } from '../corpus/write-case.ts';
import { judgeTranscript, type LocatedFinding, locatedFindings } from '../judge/check-transcript.ts';
import { saveReports } from '../report/write-reports.ts';
import { listBugs } from '../results/bugs/bugs.ts';
import type { Bug, Results } from '../results/format.ts';
import { CallproofError, FileProblems } from '../support/errors.ts';
import type { JsonObject } from '../support/json.ts';
import { transcriptsIn } from '../wire/saved/read-transcript.ts';
import { checkOptions, flagsIn, type OptionsFor } from './options.ts';

type RunOptions = OptionsFor<RunArguments> & {
  /** Aborting it ends the run early, with the results so far. */
  signal?: AbortSignal;
};

/** Only results that an earlier release stored lack `bugs`. */
type RunResults = Results & { bugs: Bug[] };

/** Does what `callproof run` does with these flags, and resolves with what `results.json` holds. */
export async function run(options: RunOptions = {}): Promise<RunResults> {
  const flags = flagsIn<RunArguments>('run', options, RUN_OPTIONS, {
    signal: { type: 'object', required: ['aborted'] },
  });
  const { out, signal } = options;
  const results = await runWithFlags({ ...flags, out }, { signal });
  const problem = out === undefined ? undefined : saveReports(results, out).problem;
  if (problem) throw new CallproofError('file', problem);
  // Case by case, because a large failing run is longer than the longest string.
  return { ...asJson({ ...results, bugs: listBugs(results), cases: [] }), cases: results.cases.map(asJson) };
}

/** Judges a saved response, as `callproof check --json` does. Some rules need the `request` that it answers. */
export async function check(
  text: string | Uint8Array,
  options: { request?: object } = {},
): Promise<{ findings: LocatedFinding[] }> {
  if (typeof text !== 'string' && !(text instanceof Uint8Array))
    throw new CallproofError('usage', 'check takes the body of a response, as a string or as bytes.');
  checkOptions('check', options, { request: { type: 'object' } });
  const request = options.request && (asJson(options.request) as JsonObject);
  const { transcripts, unreadable } = transcriptsIn(Buffer.from(text), 'the text given to check', request);
  if (unreadable.length > 0) throw new FileProblems(unreadable);
  const dialects = [...loadDialects().values()];
  return asJson({ findings: transcripts.flatMap((one) => locatedFindings(judgeTranscript(one, dialects))) });
}

type Selection = Pick<RunArguments, 'corpus' | 'dialect' | 'only'>;

interface UniformStep {
  /** `text` is the whole, also where the case gives chunks or snapshots. */
  emission: WrittenEmission & { text: string };
  /** The preferred outcome comes first. */
  expect: [WrittenOutcome, ...WrittenOutcome[]];
}

type WrittenStep = NonNullable<WrittenCase['next']>[number];

interface LoadedCase extends Omit<WrittenCase, keyof UniformStep | 'request' | 'next'>, UniformStep {
  id: string;
  /** Its own, or the one that it has borrowed. */
  dialect: string;
  request: JsonObject;
  next?: (Omit<WrittenStep, keyof UniformStep> & UniformStep)[];
}

/** The cases that `run` would select, each with its id and the fields of its file. */
export async function loadCases(options: OptionsFor<Selection> = {}): Promise<LoadedCase[]> {
  const { corpus, dialect, only } = RUN_OPTIONS;
  const flags = flagsIn<Selection>('loadCases', options, { corpus, dialect, only });
  return selectCases(loadCorpus(flags.corpus), { dialects: flags.dialect, only: flags.only }).map(
    (testCase) => {
      const written = writtenCase(testCase);
      const [first, ...next] = [written, ...(written.next ?? [])].map((step, at) => ({
        ...step,
        emission: { ...step.emission, text: testCase.steps[at]?.emission.text },
        expect: [step.expect].flat(),
      }));
      const { id, dialect, request } = testCase;
      return asJson({ id, ...first, dialect, request, next: written.next && next }) as LoadedCase;
    },
  );
}

/** A copy as a file would hold it: no undefined fields, and nothing shared with a later call. */
function asJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

import { setMaxListeners } from 'node:events';
import { skipped, type Unjudged } from '../judge/finding.ts';
import type { ProfiledClient } from '../judge/harm/client-profiles.ts';
import type { CaseResult, Results } from '../results/format.ts';
import type { Target } from '../routes/route.ts';
import type { Access } from '../routes/target/endpoint.ts';
import { CallproofError } from '../support/errors.ts';
import type { ApiName } from '../wire/apis.ts';
import { Client } from '../wire/client.ts';
import type { Health } from './health.ts';
import { resultsOf, type WorkResults } from './keeper.ts';

const MOST_ERRORS_IN_A_ROW = 5;

/** What replays and live runs both take. */
export interface RunOptions extends Access {
  api: ApiName;
  seed: number;
  /** Warnings are failures. */
  strict?: boolean;
  /** Only what harms this client is a failure. */
  forClient?: ProfiledClient;
  /** Aborting it ends the run early, with the results so far. */
  signal?: AbortSignal;
  /** `borrowed` is the dialect in which a case with none of its own ran, where that matters. */
  commandFor?(ids: string[], borrowed?: string): string;
  onProgress?(latest: JobResult, done: number, total: number): void;
}

/** What a run consists of: the cases of a replay, or the trials of a live run. */
export interface Work {
  unit: 'cases' | 'trials';
  size: number;
  /** Those that were settled without asking the target. */
  settled: JobResult[];
  /** A later batch may depend on how the earlier ones went. */
  batches: Iterable<JobBatch>;
  close?(): Promise<void>;
  results(): WorkResults;
}

/** The jobs that one start of the target serves. */
export interface JobBatch<Opened extends Target = Target> {
  open(signal: AbortSignal): Promise<Opened>;
  /** Proves that the target works. A `CallproofError` from here on ends the batch, as one problem. */
  begin(session: Session<Opened>): Promise<Schedule>;
  /** Gives up the jobs that have not run. */
  abandon(unjudged: Unjudged): JobResult[];
}

interface Schedule {
  health: Health;
  jobs: Job[];
  /** How many jobs run at a time. */
  concurrency: number;
  /** Runs with no job under way, before those that run alone. */
  interlude?(): Promise<void>;
}

interface Job {
  /** It runs with no other, after them: only then can a target that goes down be blamed on it. */
  alone?: boolean;
  run(): Promise<JobResult>;
}

export type JobResult = Pick<CaseResult, 'verdict' | 'reason' | 'findings' | 'relayed'>;

/** An open target, and what is needed to talk to it. */
export interface Session<Opened extends Target = Target> extends Pick<RunOptions, 'forClient'> {
  target: Opened;
  client: Client;
  /** What the target is known not to support. */
  unsupported: readonly string[];
  signal: AbortSignal;
  problem(message: string): void;
}

/** Ends a run by a limit that the user set, so what is left is skipped. */
export class BudgetSpent extends Error {}

export async function runWork(work: Work, options: RunOptions, startedAt: Date): Promise<Results> {
  const { api, target: settings, signal = new AbortController().signal } = options;
  // Each request under way listens to it.
  setMaxListeners(0, signal);
  const problems = new Set<string>();
  const problem = (message: string): void => void problems.add(message);
  const targets: Target[] = [];
  let done = 0;
  let hasRunAJob = false;
  const count = (result: JobResult): void => {
    done++;
    options.onProgress?.(result, done, work.size);
  };
  const soFar = (): string => `after ${done} of ${work.size} ${work.unit}`;

  async function runBatch(batch: JobBatch): Promise<void> {
    let target: Target | undefined;
    try {
      target = await batch.open(signal);
      targets.push(target);
      const client = new Client(target.endpoint, api, signal);
      const schedule = await batch.begin({
        target,
        client,
        unsupported: settings.unsupported ?? [],
        forClient: options.forClient,
        signal,
        problem,
      });
      await runJobs(schedule, work.unit, (result) => {
        hasRunAJob = true;
        count(result);
      });
    } catch (error) {
      if (error instanceof BudgetSpent) {
        problem(`Stopped ${soFar()}: ${error.message}.`);
        return batch.abandon(skipped('stopped', error.message)).forEach(count);
      }
      // Bad usage is refused as such, unless that would throw results away.
      if (!(error instanceof CallproofError) || (error.kind !== 'setup' && !hasRunAJob)) throw error;
      problem(error.message);
      batch.abandon({ verdict: 'error', reason: `not run. ${error.message.split('\n')[0]}` }).forEach(count);
    } finally {
      await target?.close();
    }
  }

  try {
    work.settled.forEach(count);
    for (const batch of work.batches) await runBatch(batch);
  } catch (error) {
    if (!signal.aborted) throw error;
    problem(`Interrupted ${soFar()}.`);
  } finally {
    await work.close?.();
  }
  return resultsOf(work.results(), { startedAt, targets, problems: [...problems] }, options);
}

async function runJobs(
  { jobs, health, concurrency, interlude }: Schedule,
  unit: string,
  onResult: (result: JobResult) => void,
): Promise<void> {
  let errors: JobResult[] = [];
  let stop: { error: unknown } | undefined;

  async function drain(queue: Job[]): Promise<void> {
    for (let job = queue.shift(); job && !stop; job = queue.shift()) {
      await health.recovery;
      health.throwIfLost();
      if (errors.length >= MOST_ERRORS_IN_A_ROW) {
        throw new CallproofError(
          'setup',
          `Gave up after ${errors.length} ${unit} in a row could not be judged: ${errors.at(-1)?.reason}.`,
        );
      }
      const result = await job.run();
      errors = result.verdict === 'error' ? [...errors, result] : [];
      onResult(result);
    }
  }

  for (const isAlone of [false, true]) {
    const queue = jobs.filter(({ alone = false }) => alone === isAlone);
    // Jobs that are under way end before the target is closed.
    const workers = Array.from({ length: isAlone ? 1 : concurrency }, () =>
      drain(queue).catch((error: unknown) => {
        stop ??= { error };
      }),
    );
    await Promise.all(workers);
    if (stop) throw stop.error;
    if (!isAlone) await interlude?.();
  }
}

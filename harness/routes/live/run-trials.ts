import type { Grading } from '../../run/results.ts';
import { CallproofError } from '../../support/callproof-error.ts';
import type { LiveClient } from './live-client.ts';
import { runTrial, type TrialRun } from './run-trial.ts';
import type { Scenario } from './scenario.ts';
import { whyNotWorking } from './why-not-working.ts';

const MOST_ERRORS_IN_A_ROW = 5;

interface Schedule {
  scenarios: readonly Scenario[];
  repeat: number;
  concurrency: number;
  grading?: Grading;
  restart?(): Promise<void>;
  record(scenario: Scenario, run: TrialRun): void;
}

/** Goes round the scenarios once for each repeat, so that a run that ends early has seen them evenly. */
export async function runTrials(client: LiveClient, schedule: Schedule): Promise<void> {
  const { scenarios, repeat, concurrency, grading, restart, record } = schedule;
  let errorsInARow = 0;
  let recovery: Promise<void> | undefined;
  let stop: { error: unknown } | undefined;

  async function recover(): Promise<void> {
    let problem = await whyNotWorking(client);
    if (problem !== undefined && restart) problem = await restart().then(() => whyNotWorking(client));
    if (problem !== undefined) throw new CallproofError('setup', `The target stopped working: ${problem}.`);
  }

  async function work(queue: Iterator<[Scenario, Scenario['modes'][number], number]>): Promise<void> {
    for (let next = queue.next(); !next.done && !stop; next = queue.next()) {
      await recovery;
      const run = await runTrial(client, ...next.value, grading);
      record(next.value[0], run);
      errorsInARow = run.trial.verdict === 'error' ? errorsInARow + 1 : 0;
      if (errorsInARow >= MOST_ERRORS_IN_A_ROW) {
        throw new CallproofError(
          'setup',
          `Gave up after ${errorsInARow} trials in a row could not be judged: ${run.trial.reason}.`,
        );
      }
      if (errorsInARow === 0 && !run.trial.failed?.includes('expect/error')) continue;
      recovery ??= recover().finally(() => {
        recovery = undefined;
      });
      await recovery;
    }
  }

  // A hang-up runs alone and last: only then can a target that goes down be blamed on it.
  for (const hangsUp of [false, true]) {
    const queue = trialsOf(
      scenarios.filter(({ after_disconnect = false }) => after_disconnect === hangsUp),
      repeat,
    );
    const workers = Array.from({ length: hangsUp ? 1 : concurrency }, () =>
      work(queue).catch((error: unknown) => {
        stop ??= { error };
      }),
    );
    await Promise.all(workers);
    if (stop) throw stop.error;
  }
}

function* trialsOf(
  scenarios: readonly Scenario[],
  repeat: number,
): Generator<[Scenario, Scenario['modes'][number], number]> {
  for (let trial = 0; trial < repeat; trial++) {
    for (const scenario of scenarios) for (const mode of scenario.modes) yield [scenario, mode, trial];
  }
}

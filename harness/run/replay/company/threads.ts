import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Case } from '../../../corpus/case.ts';
import type { CaseResult } from '../../../results/format.ts';
import type { RouteSettings } from '../../../routes/route.ts';
import { packagePath } from '../../../support/package.ts';
import type { ApiName } from '../../../wire/apis.ts';

// Each compiles the code anew and has a heap of its own, which a small run does not repay.
const CASES_PER_THREAD = 250;
const MOST_THREADS = 4;
// A thread keeps no results, and without a bound V8 lets its garbage pile up.
const HEAP = { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 24 };

export interface ThreadSettings extends Pick<RouteSettings, 'target' | 'seed' | 'dialects'> {
  api: ApiName;
  claims: ReadonlySet<string>;
}

export type Order = { id: number; testCase: Case };
export type Report = 'ready' | { id: number; passed?: CaseResult };

interface Thread {
  worker: Worker;
  /** How many more cases it takes now. */
  room: number;
  waiting: Map<number, (passed?: CaseResult) => void>;
}

/** Spreads cases over the machine's other cores, each of which runs its own copy of the target and of the judge. */
export class Threads {
  readonly #threads: Thread[];
  #sent = 0;

  constructor(settings: ThreadSettings, cases: number, concurrency: number) {
    const count = Math.min(
      availableParallelism(),
      MOST_THREADS,
      concurrency,
      Math.floor(cases / CASES_PER_THREAD),
    );
    this.#threads = Array.from({ length: count - 1 }, () => start(settings, Math.floor(concurrency / count)));
  }

  /** The case's result if a thread was free and it passed there. Anything else is for the main thread to settle. */
  pass(testCase: Case): Promise<CaseResult | undefined> | undefined {
    const thread = this.#threads.find(({ room }) => room > 0);
    if (!thread) return undefined;
    const id = this.#sent++;
    thread.room--;
    thread.worker.postMessage({ id, testCase } satisfies Order);
    return new Promise((resolve) => thread.waiting.set(id, resolve));
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }
}

function start(workerData: ThreadSettings, share: number): Thread {
  const worker = new Worker(packagePath('dist/run/replay/company/thread.js'), {
    workerData,
    execArgv: [],
    resourceLimits: HEAP,
  });
  const thread: Thread = { worker, room: 0, waiting: new Map() };
  worker.on('message', (report: Report) => {
    thread.room += report === 'ready' ? share : 1;
    if (report === 'ready') return;
    thread.waiting.get(report.id)?.(report.passed);
    thread.waiting.delete(report.id);
  });
  // The main thread does the work of one that fails, and reports whatever is wrong.
  worker.on('error', () => {});
  worker.on('exit', () => {
    thread.room = Number.NEGATIVE_INFINITY;
    for (const giveBack of thread.waiting.values()) giveBack();
  });
  return thread;
}

import { existsSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { watch } from 'chokidar';
import { standingOf } from '../report/standing.ts';
import { counted, oneLine } from '../report/wording.ts';
import type { Results } from '../results/format.ts';
import { CallproofError, messageOf } from '../support/errors.ts';
import { EXIT_CODES, printError, printOut, reportError } from './process.ts';
import { reportResults } from './report-results.ts';
import { type RunArguments, targetOf } from './run-flags.ts';

// An editor or a build writes several files for one change.
const SETTLE_MS = 200;
const NOT_SOURCE = /^(\..+|node_modules|__pycache__|venv|.*\.(log|pyc|sw[a-p]|tmp)|.*~)$/;

type WatchArguments = RunArguments & { out: string; watch: string[] };
type Run = (args: RunArguments, signal: AbortSignal, ids?: readonly string[]) => Promise<Results>;

/** Runs again after each change, until `stop` aborts. The exit code is that of the last whole run. */
export async function runOnChanges(args: WatchArguments, run: Run, stop: AbortSignal): Promise<void> {
  const changes = await watchChanges(args);
  let failed: string[] = [];
  process.exitCode = EXIT_CODES.inconclusive;

  async function round(signal: AbortSignal): Promise<void> {
    if (failed.length > 0) {
      printOut(`Running the last ${counted(failed.length, 'failure')} first.\n`);
      const first = await run({ ...args, 'update-baseline': false }, signal, failed);
      if (signal.aborted) return;
      const left = failuresIn(first);
      const mended = first.cases.filter(({ verdict }) => verdict === 'pass' || verdict === 'warn');
      for (const { id, findings, reason } of left.slice(0, 10))
        printOut(
          `  ${oneLine(`${id}: ${findings.find(({ severity }) => severity === 'error')?.message ?? reason}`)}\n`,
        );
      printOut(`${mended.length} mended, ${left.length} not. Running all cases.\n`);
    }
    const results = await run(args, signal);
    if (signal.aborted && !stop.aborted) return;
    reportResults(results, args.out);
    // A target that does not start says nothing about which cases fail.
    if (results.summary.error < results.cases.length) failed = failuresIn(results).map(({ id }) => id);
  }

  try {
    for (let isFirst = true; !stop.aborted; isFirst = false) {
      await round(AbortSignal.any([stop, changes.begin()])).catch((error: unknown) => {
        if (!(error instanceof CallproofError) || (isFirst && error.kind === 'usage')) throw error;
        reportError(error);
      });
      const changed = await changes.next(stop);
      if (!stop.aborted) printOut(`\nChanged: ${oneLine(changed.join(', '))}\n`);
    }
  } finally {
    await changes.close();
  }
}

function failuresIn({ cases }: Results): Results['cases'] {
  return cases.filter((result) => ['fail', 'error'].includes(standingOf(result)));
}

interface Changes {
  /** Marks the start of a run. The signal aborts if an edit makes that run pointless. */
  begin(): AbortSignal;
  /** Marks its end, and resolves with the files that have changed since its start, once there are any. */
  next(stop: AbortSignal): Promise<string[]>;
  close(): Promise<void>;
}

async function watchChanges(args: WatchArguments): Promise<Changes> {
  const missing = args.watch.find((path) => !existsSync(path));
  if (missing !== undefined) throw new CallproofError('usage', `--watch ${missing}: no such file or folder.`);
  const { chat_template } = targetOf(args);
  const inputs = [args.corpus, args.target, args.tools, chat_template].flatMap((path) => path ?? []);
  const roots = [...(args.watch.length > 0 ? args.watch : ['.']), ...inputs.filter(existsSync)].map((path) =>
    resolve(path),
  );
  const written = [args.out, (args['update-baseline'] && args.baseline) || []]
    .flat()
    .map((path) => resolve(path));
  const watcher = watch(roots, {
    ignoreInitial: true,
    ignored: (path) => !roots.includes(path) && (written.includes(path) || NOT_SOURCE.test(basename(path))),
  });

  const changed = new Set<string>();
  /** A file that has changed between runs is a person's. Any other may be one that the target writes. */
  const edited = new Set<string>();
  let inLastRun = new Set<string>();
  let running: AbortController | undefined;
  let wake = (): void => {};
  watcher.on('all', (event, path) => {
    if (event.endsWith('Dir')) return;
    const name = relative('.', path);
    changed.add(name);
    if (!running) edited.add(name);
    else if (edited.has(name)) running.abort();
    wake();
  });
  watcher.on('error', (error) => printError(`callproof: some changes may be missed: ${messageOf(error)}\n`));
  await new Promise<void>((ready) => watcher.once('ready', ready));

  return {
    begin() {
      changed.clear();
      running = new AbortController();
      return running.signal;
    },
    async next(stop) {
      await sleep(SETTLE_MS);
      running = undefined;
      const restless = [...changed].filter((name) => inLastRun.has(name) && !edited.has(name));
      inLastRun = new Set(changed);
      for (const name of restless) changed.delete(name);
      if (changed.size === 0 && !stop.aborted) {
        if (restless.length > 0)
          printOut(`Ignoring what changes in every run: ${oneLine(restless.join(', '))}\n`);
        printOut('Waiting for changes. Press Ctrl-C to stop.\n');
        await new Promise<void>((woken) => {
          wake = woken;
          stop.addEventListener('abort', wake);
        });
        stop.removeEventListener('abort', wake);
        await sleep(SETTLE_MS);
      }
      return [...changed];
    },
    close: () => watcher.close(),
  };
}

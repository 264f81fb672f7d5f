import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Secrets } from '../../support/secrets.ts';
import { type FindSecrets, OutputLog } from './output-log.ts';

const GRACE_MS = 3000;

export interface ShellOptions {
  env: NodeJS.ProcessEnv;
  logPath: string;
  /** Kept out of the log. */
  secret?: Secrets;
  findSecrets?: FindSecrets;
  /** The caller writes its input and reads its output, so only its standard error is logged. */
  converses?: boolean;
}

export interface ShellProcess {
  stdin: Writable;
  stdout: Readable;
  log(line: string): void;
  /** Resolves with the exit code, or the name of the signal that ended it. */
  exited: Promise<number | string>;
  /** The last lines of its output. */
  tail(): string;
  /** Ends it and everything that it started. */
  stop(): Promise<void>;
}

export function startShell(command: string, options: ShellOptions): ShellProcess {
  const { env, logPath, secret, findSecrets, converses } = options;
  const { child, watchdog } = spawnWatched(command, env);
  // A write to a process that has died is reported by its exit.
  child.stdin.on('error', () => {});
  if (!converses) child.stdin.end();
  const output = new OutputLog(logPath, secret, findSecrets);
  for (const input of converses ? [child.stderr] : [child.stdout, child.stderr]) output.follow(input);
  const closed = new Promise((resolve) => child.once('close', resolve));
  // Its last output may follow its exit, while a child that lives on would hold the pipes for ever.
  const drained = (): Promise<unknown> => Promise.race([closed, sleep(200)]);
  const exited = new Promise<number | string>((resolve) => {
    child.once('error', (error) => resolve(error.message));
    child.once('exit', (code, signal) => drained().then(() => resolve(code ?? String(signal))));
  });
  const kill = (): boolean => signalGroup(child.pid, 'SIGKILL');
  process.once('exit', kill);

  async function stop(): Promise<void> {
    if (signalGroup(child.pid, 'SIGTERM'))
      await Promise.race([closed, sleep(GRACE_MS, null, { ref: false })]);
    kill();
    watchdog?.kill('SIGKILL');
    await exited;
    process.off('exit', kill);
    child.stdin.destroy();
    child.stdout.destroy();
    child.stderr.destroy();
  }
  let stopped: Promise<void> | undefined;

  return {
    stdin: child.stdin,
    stdout: child.stdout,
    log: (line) => output.add(line),
    exited,
    tail: () => output.tail(),
    // Once only: by a second call the group's number may be another's.
    stop: () => (stopped ??= stop()),
  };
}

function signalGroup(pid: number | undefined, signal: NodeJS.Signals): boolean {
  if (pid === undefined) return false;
  if (process.platform === 'win32')
    return spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']).status === 0;
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

const WATCH = 'read group || exit; read _; kill -s KILL -- "-$group"';
// The shell names its own group before it runs anything, since we may be killed before we could.
const REPORT_THEN_RUN = 'echo $$ >&3; exec /bin/sh -c "$1" 3>&-';

export interface WatchedProcess {
  /** Leads a group of its own, so that one signal reaches whatever it has started. */
  child: ChildProcessWithoutNullStreams;
  /** Ends that group if we are killed outright, which closes the pipe that it reads. */
  watchdog?: ChildProcess;
}

export function spawnWatched(command: string, env: NodeJS.ProcessEnv): WatchedProcess {
  if (process.platform === 'win32') return { child: spawn(command, { shell: true, env }) };
  const watchdog = spawn(WATCH, { shell: true, detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  watchdog.on('error', () => {}).unref();
  const child = spawn('/bin/sh', ['-c', REPORT_THEN_RUN, 'sh', command], {
    detached: true,
    env,
    stdio: ['pipe', 'pipe', 'pipe', watchdog.stdin],
  });
  return { child: child as ChildProcessWithoutNullStreams, watchdog };
}

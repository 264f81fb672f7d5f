import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';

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

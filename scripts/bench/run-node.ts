import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

export interface Finished {
  code: number | null;
  stdout: string;
  ms: number;
  cpuMs: number;
  peakMegabytes: number;
}

/** Runs Node in a new process, and measures it from start to exit. */
export async function runNode(args: string[]): Promise<Finished> {
  const reporter = new URL('./processes/report-usage.js', import.meta.url).href;
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', reporter, ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  const [stdout, report, [code]] = await Promise.all([
    text(child.stdout as Readable),
    text(child.stdio[3] as Readable),
    once(child, 'exit') as Promise<[number | null]>,
  ]);
  const ms = performance.now() - started;
  if (report === '') throw new Error(`node ${args.join(' ')} was killed.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(report) as NodeJS.ResourceUsage;
  return {
    code,
    stdout,
    ms,
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    peakMegabytes: (maxRSS * 1024) / 1e6,
  };
}

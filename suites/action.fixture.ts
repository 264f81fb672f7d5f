import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { packagePath } from '../harness/support/package.ts';
import { scratch } from './callproof.fixture.ts';

export const ACTION = parse(readFileSync(packagePath('action.yml'), 'utf8'));

/** Runs the shell steps of action.yml in `cwd` as a runner would, until one fails. */
export function runAction(inputs, cwd, actionPath = packagePath('')) {
  const temp = scratch({ summary: '', output: '' });
  const runner = {
    GITHUB_ACTION_PATH: actionPath,
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    GITHUB_OUTPUT: join(temp, 'output'),
    RUNNER_TEMP: temp,
    NO_COLOR: '1',
  };
  const fill = (text) =>
    text.replace(
      /\$\{\{ inputs\.(\S+) \}\}/,
      (_all, name) => inputs[name] ?? ACTION.inputs[name].default ?? '',
    );
  let log = '';
  let code = 0;
  for (const { run, env = {} } of ACTION.runs.steps) {
    if (!run || code !== 0) continue;
    const own = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fill(value)]));
    const step = spawnSync('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', run], {
      cwd,
      env: { ...process.env, ...runner, ...own },
      encoding: 'utf8',
    });
    log += step.stdout + step.stderr;
    code = step.status;
  }
  const outputs = readFileSync(runner.GITHUB_OUTPUT, 'utf8').matchAll(/^(\w+)=(.*)$/gm);
  return {
    code,
    log,
    /** The lines that a runner would obey. */
    commands: log.replace(/^::stop-commands::(.+)$[\s\S]*^::\1::$/m, '').match(/^\s*?::.*|##\[.*/gm) ?? [],
    summary: readFileSync(runner.GITHUB_STEP_SUMMARY, 'utf8'),
    outputs: Object.fromEntries([...outputs].map(([, name, value]) => [name, value])),
  };
}

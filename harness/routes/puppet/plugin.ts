import { existsSync, readFileSync, statSync } from 'node:fs';
import { CallproofError } from '../../support/errors.ts';
import { packagePath } from '../../support/package.ts';
import { shellQuote } from '../../support/text.ts';
import type { TargetSettings } from '../target/settings.ts';
import type { Journal } from './delivery/journal.ts';

/** Holds the Python package, and the dist-info by which an engine finds its entry points. */
export const PLUGIN_FOLDER = packagePath('harness/engines');

// The last lines of an engine's log only say that a child process has failed.
const FIRST_FAILURE =
  /Traceback \(most recent call last\)[\s\S]*?\b(\w+(?:Error|Exception): .*)|^Caused by.*:\n\s*(.*)/m;

/** The plug-in has no part in a run on a GPU, or on a server that we do not start. */
export function withoutIdlePlugin(target: TargetSettings): TargetSettings {
  const isIdle = target.puppet?.plugin && (target.gpu || target.start === undefined);
  return isIdle ? { ...target, puppet: { ...target.puppet, plugin: undefined } } : target;
}

/** The target as it is started with the plug-in in `folder`, if it has one. Nothing is installed. */
export function withPluginOnPath(target: TargetSettings, folder: string, journal?: Journal): TargetSettings {
  const { plugin } = target.puppet ?? {};
  if (!plugin) return target;
  return {
    ...target,
    start: `export PYTHONPATH=${shellQuote(folder)}\${PYTHONPATH:+:$PYTHONPATH}; ${target.start}`,
    env: { ...target.env, ...plugin.env, ...(journal && { CALLPROOF_JOURNAL: journal.path }) },
    // The plug-in says which version loaded it, which spares a second start of Python.
    version: undefined,
  };
}

/** Call it before a start. It gives the function that says why the engine did not come up. */
export function startExplainer(journal: Journal, logPath: string): (error: unknown) => unknown {
  const logged = statSync(logPath, { throwIfNoEntry: false })?.size ?? 0;
  return (error) => {
    if (!(error instanceof CallproofError)) return error;
    const log = existsSync(logPath) ? readFileSync(logPath).subarray(logged).toString() : '';
    const [, inPython, inRust] = FIRST_FAILURE.exec(log) ?? [];
    return journal.misfit(inPython ?? inRust) ?? error;
  };
}

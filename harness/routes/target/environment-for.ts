import { fillIn, type Placeholders } from './placeholders.ts';
import type { TargetSettings } from './target-settings.ts';

/** Our own environment, with the target's variables filled in on top. */
export function environmentFor(target: TargetSettings, values: Placeholders): NodeJS.ProcessEnv {
  const own = Object.entries(target.env ?? {}).map(([name, value]) => [name, fillIn(value, values)]);
  return { ...process.env, ...Object.fromEntries(own) };
}

import { CallproofError } from '../../support/callproof-error.ts';
import type { TargetSettings } from '../target/target-settings.ts';

const SETTINGS = [
  '$schema',
  'name',
  'via',
  'start',
  'env',
  'requires',
  'timeout',
  'start_timeout',
  'claims',
  'unsupported',
  'rules',
  'api_key_env',
];

/** Refuses what would be ignored, since an adapter is a command and no server. */
export function checkAdapterTarget(target: TargetSettings): TargetSettings {
  const stray = Object.keys(target).find((setting) => !SETTINGS.includes(setting));
  if (stray !== undefined) {
    throw new CallproofError('usage', `An adapter is no server, so it takes no "${stray}". Leave that out.`);
  }
  if (target.start === undefined) {
    throw new CallproofError('usage', "--via adapter needs --start 'COMMAND', which runs the adapter.");
  }
  return target;
}

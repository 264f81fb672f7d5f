import { readTarget } from '../routes/read-target.ts';
import type { TargetSettings } from '../routes/target/settings.ts';
import { CallproofError } from '../support/errors.ts';
import { liveSettingsOf } from './live-options.ts';
import type { RunArguments } from './run.ts';

/** The target that the flags and the target file describe together. */
export function targetOf(args: RunArguments): TargetSettings {
  const { via, url, start, model, timeout, like, claim: claims, 'upstream-port': upstream_port } = args;
  const puppetFlags = { like, chat_template: args['chat-template'], model_format: args['model-format'] };
  const target = readTarget(args.target, {
    via,
    url,
    start,
    model,
    timeout,
    claims,
    upstream_port,
    ...puppetFlags,
    ...liveSettingsOf(args),
  });
  checkCombination(args, target);
  return target;
}

function checkCombination(args: RunArguments, target: TargetSettings): void {
  if (args['update-baseline'] && args.baseline === undefined) {
    throw new CallproofError('usage', '--update-baseline needs --baseline FILE, the file to write.');
  }
  if (args['update-baseline'] && args.shard !== undefined) {
    throw new CallproofError(
      'usage',
      'A shard sees only part of a run. Give --update-baseline to callproof merge.',
    );
  }
  if (args.fault !== undefined && (target.via ?? 'reference') !== 'reference') {
    throw new CallproofError('usage', '--fault changes the reference, so it cannot go with another target.');
  }
  if (target.via === 'adapter' && args.api !== 'chat') {
    throw new CallproofError('usage', 'An adapter is no server, so --api does not apply to it.');
  }
  if (!Number.isSafeInteger(args.seed)) throw new CallproofError('usage', '--seed must be a whole number.');
}

import { CallproofError } from '../../support/callproof-error.ts';
import type { TargetSettings } from './target-settings.ts';

export function apiKeyFor({ api_key_env }: TargetSettings): string | undefined {
  const key = process.env[api_key_env ?? 'CALLPROOF_API_KEY']?.trim() || undefined;
  if (api_key_env !== undefined && key === undefined) {
    // Someone may have put the key itself there.
    const name = /^[A-Z_][A-Z\d_]*$/.test(api_key_env) ? api_key_env : 'an environment variable';
    throw new CallproofError('usage', `The target's api_key_env names ${name}, which is not set.`);
  }
  return key;
}

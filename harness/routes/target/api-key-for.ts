import { CallproofError } from '../../support/callproof-error.ts';
import type { TargetSettings } from './target-settings.ts';

export function apiKeyFor({ api_key_env }: TargetSettings): string | undefined {
  const key = process.env[api_key_env ?? 'CALLPROOF_API_KEY']?.trim() || undefined;
  if (api_key_env !== undefined && key === undefined) {
    throw new CallproofError('usage', `The target's api_key_env names ${api_key_env}, which is not set.`);
  }
  return key;
}

import type { Fitting } from '../../support/schema-checker.ts';
import { TARGET_SCHEMA } from './target.schema.ts';

export const ROUTE_NAMES = TARGET_SCHEMA.properties.via.enum;
export type RouteName = (typeof ROUTE_NAMES)[number];

export const DEFAULT_TIMEOUT_SECONDS = 15;
export const DEFAULT_UPSTREAM_PORT = 18310;

/** A target file, or the flags that say the same. */
export type TargetSettings = Fitting<typeof TARGET_SCHEMA>;

export const LIVE_DEFAULTS = { repeat: 1, concurrency: 1, max_tokens: 2048, timeout: 120 } as const;

/** The part of a target's settings that only the live route reads. */
export type LiveSettings = Pick<
  TargetSettings,
  | 'gguf'
  | 'repeat'
  | 'concurrency'
  | 'max_tokens'
  | 'request_budget'
  | 'token_budget'
  | 'headers'
  | 'extra_body'
>;

import type { JsonObject } from '../../support/json.ts';

export const LIVE_DEFAULTS = { repeat: 1, concurrency: 1, max_tokens: 2048, timeout: 120 } as const;

/** The part of a target's settings that only the live route reads. */
export interface LiveSettings {
  /** A model for the reference server to load. */
  gguf?: string;
  repeat?: number;
  concurrency?: number;
  /** The token limit of each request, unless its scenario sets one. */
  max_tokens?: number;
  request_budget?: number;
  token_budget?: number;
  /** Their values are secrets. */
  headers?: Record<string, string>;
  extra_body?: JsonObject;
}

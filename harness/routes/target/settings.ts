import type { ModelFormat } from '../../puppet/write-puppet.ts';
import type { JsonObject } from '../../support/json.ts';
import type { PuppetSettings } from '../puppet/puppet-settings.ts';

export const ROUTE_NAMES = ['reference', 'gateway', 'puppet', 'adapter', 'live'] as const;
export type RouteName = (typeof ROUTE_NAMES)[number];

export const DEFAULT_TIMEOUT_SECONDS = 15;
export const DEFAULT_UPSTREAM_PORT = 18310;

/** A target file, or the flags that say the same. */
export interface TargetSettings extends LiveSettings {
  name?: string;
  via?: RouteName;
  url?: string;
  model?: string;
  upstream_port?: number;
  claims?: string[];
  /** Request fields that the target is known not to support. Cases that use one are skipped. */
  unsupported?: string[];
  /** Rules that are switched off or downgraded, by id. */
  rules?: Record<string, 'off' | 'warning'>;
  api_key_env?: string;
  /** Seconds. */
  timeout?: number;
  /** Programs that must be on the PATH, each with how to get it. */
  requires?: Record<string, string>;
  start?: string;
  /** Seconds. */
  start_timeout?: number;
  /** A path that answers 200 once the target is ready. */
  ready?: string;
  env?: Record<string, string>;
  /** Written into the scratch folder before the start. */
  files?: Record<string, string>;
  before_start?: string[];
  after_start?: string[];
  /** A command that prints the target's version. */
  version?: string;
  model_format?: ModelFormat;
  /** A real model whose template and token flags a puppet borrows. */
  like?: string;
  chat_template?: string;
  puppet?: PuppetSettings;
}

export function idleMs(target: TargetSettings): number {
  return (target.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
}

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

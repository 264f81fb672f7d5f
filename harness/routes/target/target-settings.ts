export const ROUTE_NAMES = ['reference', 'gateway'] as const;
export type RouteName = (typeof ROUTE_NAMES)[number];

export const DEFAULT_TIMEOUT_SECONDS = 15;
export const DEFAULT_UPSTREAM_PORT = 18310;

/** A target file, or the flags that say the same. */
export interface TargetSettings {
  name?: string;
  via?: RouteName;
  url?: string;
  model?: string;
  upstream_port?: number;
  claims?: string[];
  /** Request fields that the target is known not to support. Cases that use one are skipped. */
  unsupported?: string[];
  api_key_env?: string;
  /** Seconds. */
  timeout?: number;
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
}

export function idleMs(target: TargetSettings): number {
  return (target.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
}

import { CallproofError } from '../../support/errors.ts';
import { secretsIn } from '../../support/secrets.ts';
import type { Endpoint } from '../../wire/send-request.ts';
import { DEFAULT_TIMEOUT_SECONDS, type TargetSettings } from './settings.ts';

/** What it takes to start a target and to reach it. */
export interface Access {
  target: TargetSettings;
  apiKey?: string;
  /** Where a started target's output is kept. */
  logPath: string;
}

/** How the client talks to the target at `url`, on any route. */
export function endpointOf({ target, apiKey }: Omit<Access, 'logPath'>, url: string): Endpoint {
  const { headers, extra_body: extraBody, timeout = DEFAULT_TIMEOUT_SECONDS } = target;
  return {
    url,
    apiKey,
    headers,
    extraBody,
    idleMs: timeout * 1000,
    proxy: proxyFor(url, process.env),
  };
}

// Known only once a target has started, and to be hidden in all that this process writes from then on.
const printedKeys = new Set<string>();

export function usePrintedKey(endpoint: Endpoint, key: string): void {
  printedKeys.add(key);
  endpoint.apiKey = key;
}

// A key can travel under any name, so only what is known to be a setting is shown.
const SETTING_HEADER = /^(accept|content-type|user-agent|.+-(provider|version|beta))$/i;
const PLACEHOLDER = /^\{(upstream|port)\}$/;

/** The key, a header's value, the credential in a value such as `Bearer abc`, and those among the settings. */
export function targetSecrets({ target, apiKey }: Omit<Access, 'logPath'>): string[] {
  const headers = Object.entries(target.headers ?? {})
    .filter(([name, value]) => !SETTING_HEADER.test(name) && !PLACEHOLDER.test(value))
    .flatMap(([, value]) => [value, value.replace(/^\S+\s+/, '')]);
  const { url, extra_body, env, start, before_start, after_start, files } = target;
  const inSettings = secretsIn([
    url,
    extra_body,
    env,
    start,
    before_start,
    after_start,
    Object.values(files ?? {}),
  ]);
  return [apiKey ?? '', ...printedKeys, ...headers, ...inSettings].filter(Boolean);
}

export function apiKeyFor({ api_key_env }: TargetSettings): string | undefined {
  const key = process.env[api_key_env ?? 'CALLPROOF_API_KEY']?.trim() || undefined;
  if (api_key_env !== undefined && key === undefined) {
    // Someone may have put the key itself there.
    const name = /^[A-Z_][A-Z\d_]*$/.test(api_key_env) ? api_key_env : 'an environment variable';
    throw new CallproofError('usage', `The target's api_key_env names ${name}, which is not set.`);
  }
  return key;
}

const THIS_MACHINE =
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

/** The proxy that the environment names for a URL. A proxy's loopback is not ours, so that is never proxied. */
export function proxyFor(address: string, env: NodeJS.ProcessEnv): string | undefined {
  const { protocol, hostname, port } = new URL(address);
  const read = (name: string): string => (env[name] || env[name.toUpperCase()] || '').trim();
  const name = protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  const named = read(name);
  if (named === '' || THIS_MACHINE.test(hostname)) return undefined;

  const places = [hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
  const isExempt = read('no_proxy')
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, ''))
    .some((entry) => entry === '*' || places.some((place) => entry && `.${place}`.endsWith(`.${entry}`)));
  if (isExempt) return undefined;

  const proxy = named.includes('://') ? named : `http://${named}`;
  if (URL.canParse(proxy) && /^https?:/i.test(proxy)) return proxy;
  // The value may hold a password, so it is not shown.
  throw new CallproofError('usage', `${name.toUpperCase()} must be an http:// or https:// URL.`);
}

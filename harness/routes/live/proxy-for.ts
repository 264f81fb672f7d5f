import { CallproofError } from '../../support/callproof-error.ts';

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

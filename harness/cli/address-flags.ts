import { CallproofError } from '../support/errors.ts';

export function checkPort(port: number): void {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new CallproofError('usage', '--port must be a whole number from 0 to 65535.');
  }
}

export function upstreamUrl(upstream: string): URL {
  const url = URL.canParse(upstream) ? new URL(upstream) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new CallproofError('usage', '--upstream must be a URL such as http://127.0.0.1:8080/v1');
  }
  return url;
}

import type { IncomingMessage } from 'node:http';

const HOLDS_A_SECRET = /authorization|key|token|secret|cookie|password/i;

/** The credentials in a request's headers and query. */
export function secretsOf({ headers, url = '' }: IncomingMessage): string[] {
  const query = new URLSearchParams(url.split('?')[1]);
  return [...Object.entries(headers), ...query]
    .filter(([name]) => HOLDS_A_SECRET.test(name))
    .flatMap(([name, value = '']) =>
      name === 'cookie'
        ? String(value).split(/(?:^|;)[^=;]*=/)
        : String(value).replace(/^(Bearer|Basic|Token) +/i, ''),
    )
    .filter(Boolean);
}

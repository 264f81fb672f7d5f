import { redact } from '../support/redact.ts';
import type { Results } from './results.ts';

// Names of our own choosing, which no target can put a key into, and which a key such as "hermes" must not garble.
const OWN_FIELDS = new Set([
  'id',
  'dialect',
  'rule',
  'verdict',
  'severity',
  'mode',
  'split',
  'status',
  'route',
]);

/** The results with an API key hidden wherever a target echoed it or a command line held it. */
export function withoutSecret(results: Results, secret: string | undefined): Results {
  if (!secret) return results;
  return JSON.parse(
    JSON.stringify(results, function hide(this: object, field: string, value: unknown): unknown {
      const isOwn = OWN_FIELDS.has(field) && !('text' in this);
      return typeof value === 'string' && !isOwn ? redact(value, secret) : value;
    }),
  ) as Results;
}

import { isObject } from '../support/json.ts';
import { redactor, type Secrets } from '../support/secrets.ts';
import type { Results } from './format.ts';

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
  'level',
  'origin',
  'kind',
  'end',
  'matched',
]);

/** The results with an API key hidden wherever a target echoed it or a command line held it. */
export function withoutSecret(results: Results, secrets: Secrets): Results {
  if (![secrets].flat().some(Boolean)) return results;
  const redact = redactor(secrets);
  // Value by value, as a large run is longer than the longest string.
  function hide(value: unknown, isForeign: boolean): unknown {
    if (typeof value === 'string') return redact(value);
    if (Array.isArray(value)) return value.map((item) => hide(item, isForeign));
    if (!isObject(value)) return value;
    const members = Object.entries(value).map(([field, member]) => {
      // Beside a text, an id is that of a call, which the target chose.
      const isOwn = !isForeign && OWN_FIELDS.has(field) && !(field === 'id' && 'text' in value);
      if (isOwn && typeof member === 'string') return [field, member];
      return [field, hide(member, isForeign || field === 'evidence' || field === 'extraBody')];
    });
    return Object.fromEntries(members);
  }
  return hide(results, false) as Results;
}

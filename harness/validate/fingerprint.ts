import { createHash } from 'node:crypto';
import type { Case } from '../corpus/case.ts';
import { isObject } from '../support/json.ts';

/** Equal for values that differ only in the order of their keys. */
export function fingerprint(value: unknown): string {
  const json = JSON.stringify(value, (_key, member: unknown) =>
    isObject(member)
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member,
  );
  return createHash('sha256').update(json).digest('base64');
}

/** Equal for cases that put the same thing through a target, whatever they expect of it. */
export function caseFingerprint({ dialect, request, modes, afterDisconnect, steps }: Case): string {
  const sent = steps.map(({ results, emission, retry }) => ({ results, emission, retry }));
  return fingerprint([dialect, request, modes.toSorted(), afterDisconnect, sent]);
}

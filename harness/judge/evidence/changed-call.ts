import { asObject, asText } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import type { Offence } from '../rule.ts';

// A client that reads one copy gets by with a changed id, but runs the wrong tool under a changed name.
const SEVERITIES = { name: 'error', call_id: 'warning' } as const;

/** Where a `later` copy of a call item, sent in `place`, gives it another name or `call_id`. */
export function* changedCall(
  earlier: unknown,
  later: unknown,
  place: string,
  event?: number,
): Iterable<Offence> {
  for (const [field, severity] of Object.entries(SEVERITIES)) {
    const [before, after] = [asText(asObject(earlier)[field]), asText(asObject(later)[field])];
    if (!before || !after || before === after) continue;
    yield {
      message: `The call was streamed with the ${field} ${excerpt(before)}, but ${place} has ${excerpt(after)}.`,
      event,
      severity,
    };
  }
}

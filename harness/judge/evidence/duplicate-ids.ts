import { excerpt } from '../../support/text.ts';
import type { Turn } from '../../wire/turn.ts';
import type { Offence } from '../rule.ts';

export function* duplicateIds({ calls }: Turn): Iterable<Offence> {
  const seen = new Set<string>();
  for (const { id, event } of calls) {
    if (id === null) continue;
    if (seen.has(id))
      yield { message: `Each call needs an id of its own, but ${excerpt(id)} is used again.`, event };
    seen.add(id);
  }
}

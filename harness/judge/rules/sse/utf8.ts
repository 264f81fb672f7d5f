import { stringify } from '../../../support/json.ts';
import { eventAt, type Turn } from '../../../wire/turn.ts';
import { isCutShort } from '../../evidence/cut-short.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

const MANGLED = /[\ufffd\p{Surrogate}]/u;

export const sseUtf8: Rule = {
  id: 'sse/utf8',
  level: 'MUST',
  statement: 'The body is valid UTF-8, and a character that spans tokens arrives whole.',
  evidence:
    'The SSE format. A model can write U+FFFD itself, so one in the text is an error only where the generation is known to lack it, and otherwise a warning.',
  *check(facts: Facts): Iterable<Offence> {
    const { events, exchange, turns, known, refused } = facts;
    if (refused || facts.form === 'other') return;
    const damaged = events.filter(({ validUtf8 }) => !validUtf8);
    for (const { index, terminated } of damaged) {
      if (!terminated && index === events.length - 1 && exchange.ending === 'reset') continue;
      yield { message: 'The body should be UTF-8, but these bytes are not.', event: index };
    }
    if (damaged.length > 0 || MANGLED.test(known?.text ?? '')) return;
    for (const turn of turns) {
      const found = findMangled(turn, isCutShort(facts, turn));
      if (!found) continue;
      if (known) {
        yield {
          ...found,
          message: 'The text has a broken character (U+FFFD) that the model never wrote.',
          aboutMeaning: true,
        };
      } else if (!MANGLED.test(stringify(exchange.request) ?? '')) {
        const message =
          'The text has a broken character (U+FFFD). Unless the model wrote it, tokens were decoded one by one.';
        yield { ...found, message, severity: 'warning', aboutMeaning: true };
      }
    }
  },
};

function findMangled(turn: Turn, cutShort: boolean): { event?: number } | undefined {
  const offsetIn = (text: string): number => {
    const offset = text.search(MANGLED);
    // A limit can fall inside a character, whose first bytes then cannot be decoded.
    const isCutTail = cutShort && !/[^\ufffd\p{Surrogate}]/u.test(text.slice(offset));
    return isCutTail ? -1 : offset;
  };
  for (const field of ['reasoning', 'content'] as const) {
    const offset = offsetIn(turn[field]);
    if (offset >= 0) return { event: eventAt(turn, field, offset) };
  }
  const call = turn.calls.find(({ text }) => offsetIn(text) >= 0);
  return call && { event: call.event };
}

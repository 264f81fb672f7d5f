import type { Cursor, Reading } from '../text/cursor.ts';
import type { Tags } from './tagged-call.ts';

interface Surroundings {
  tags: Tags;
  /** What may come after the call. Empty when it stands alone in prose. */
  followers: readonly string[];
  /** The tool declares this key, and the call has not given it yet. */
  isAwaited(key: string): boolean;
  /** The call is laid out with a line for each tag. */
  tagsStartLines: boolean;
}

/**
 * Reads a value and its closing tag. Nothing is escaped, so a closing tag counts only if it pairs with no
 * tag inside the value and the call goes on properly after it. If none does, the first likely end is used.
 */
export function* readTaggedValue(cursor: Cursor, around: Surroundings): Reading<string | undefined> {
  const { parameterOpen, parameterClose } = around.tags;
  const start = cursor.position;
  const ends = around.tags.callClose ? [around.tags.callClose] : around.followers;
  const initials = [parameterOpen, parameterClose, ...ends].map((tag) => tag.charAt(0)).join('');
  // Not sound if stray text follows a proper closing tag, since both would end up in the value.
  let likely: { end: number; resume: number; isSound: boolean } | undefined;
  let depth = 0;
  let wasClosed = false;
  while (yield* cursor.skipTo(initials)) {
    const end = cursor.position;
    const startsLine = end > start && cursor.since(end - 1, end) === '\n';
    if (yield* cursor.eat(parameterClose)) {
      // On a line of its own and paired with nothing, the tag is no data even if it is then repeated.
      const mayRepeat = depth === 0 && startsLine && around.tags.padded === true;
      wasClosed ||= mayRepeat;
      const goesOn = yield* cursor.lookAhead(callGoesOn(cursor, around, mayRepeat));
      if (goesOn && depth === 0) return cursor.since(start, end);
      if (goesOn || (yield* cursor.lookAhead(cursor.eatSpaced(...ends))))
        likely ??= { end, resume: cursor.position, isSound: true };
      depth = Math.max(0, depth - 1);
    } else if (yield* cursor.eat(parameterOpen)) {
      const head = yield* cursor.attempt(around.tags.readParameter(cursor));
      if (!head) continue;
      if (depth++ === 0 && (startsLine || around.tags.reserved) && around.isAwaited(head.key))
        likely ??= { end, resume: end, isSound: !wasClosed };
    } else {
      const ended =
        !likely && (yield* cursor.sees(ends)) && (yield* cursor.lookAhead(callEnds(cursor, around)));
      if (ended) likely = { end, resume: end, isSound: !wasClosed };
      cursor.position++;
    }
  }
  if (!likely?.isSound) return undefined;
  cursor.rewind(likely.resume);
  const text = cursor.since(start, likely.end);
  // With no closing tag between them, the value has run into the line break before the next tag.
  const endsInLayout = likely.resume === likely.end && around.tagsStartLines && !around.tags.padded;
  return endsInLayout ? text.replace(/\r?\n[ \t]*$/, '') : text;
}

function* callGoesOn(cursor: Cursor, around: Surroundings, mayRepeat: boolean): Reading<boolean> {
  if (mayRepeat) yield* cursor.eatSpaced(around.tags.parameterClose);
  const start = cursor.position;
  if ((yield* cursor.eatSpaced(around.tags.parameterOpen)) && (yield* around.tags.readParameter(cursor)))
    return true;
  cursor.rewind(start);
  return yield* callEnds(cursor, around);
}

function* callEnds(cursor: Cursor, { tags, followers }: Surroundings): Reading<boolean> {
  if (tags.callClose && (yield* cursor.eatSpaced(tags.callClose))) {
    if (followers.length === 0 || !(yield* cursor.skipSpace())) return true;
  }
  return (yield* cursor.eatSpaced(...followers)) || (yield* cursor.stopsHere());
}

import type { Toolbox } from '../healing/toolbox.ts';
import type { Cursor, Reading } from '../text/cursor.ts';
import type { Value } from '../values/value.ts';

/** A call as the model wrote it, before anyone has asked whether it is allowed. */
export interface WrittenCall {
  name: string;
  arguments: Value;
  /** `arguments` is an untagged body, which only the rest of the turn can explain. */
  raw?: boolean;
  id?: string;
  /** Its own markup, which stays as text if it is refused while its neighbours are not. */
  source: string;
}

/** One way of marking calls in text. */
export interface Framing {
  openers: readonly string[];
  /** The opener is common in prose, so a miss is no failed call. */
  unmarked?: boolean;
  /** It lacks its opening marker, so it counts only at the start of the answer or straight after a call. */
  unopened?: boolean;
  /** The name of any tool opens it too. */
  opensWithName?: boolean;
  /** The one of `openers` that starts a call which lacks the block around it. */
  callOpen?: string | undefined;
  /** Closing tags that are dropped when they come straight after a call. The proper one is first. */
  strays?: readonly string[];
  /** The block's closing marker, and then those of the tags inside it. */
  closers?: readonly string[];
  /**
   * Starts at the opener. Undefined means that this is not the framing, and the text is searched again.
   * An empty list means that everything read is text.
   */
  read(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined>;
}

/** Reads what stands inside a framing. `followers` are the markers that may come after it. */
export type CallReader = (
  cursor: Cursor,
  tools: Toolbox,
  followers: readonly string[],
) => Reading<WrittenCall[] | undefined>;

export function readName(cursor: Cursor): Reading<string> {
  return cursor.takeWhile(/[^\s<>{}[\]()"'`,=]/, 256);
}

export function firstOf(...readers: readonly CallReader[]): CallReader {
  return function* (cursor, tools, followers) {
    for (const read of readers) {
      const calls = yield* cursor.attempt(read(cursor, tools, followers));
      if (calls) return calls;
    }
    return undefined;
  };
}

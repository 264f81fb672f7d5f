import type { Toolbox } from '../healing/toolbox.ts';
import type { Cursor, Reading } from '../text/cursor.ts';
import type { CallReader, Framing, WrittenCall } from './framing.ts';
import { type AttributeTags, attributeTags } from './tag-styles.ts';

interface Enclosure {
  open: string;
  close: string;
  call: CallReader;
  /** How a call starts, where it has tags of its own and so can be recognised without `open`. */
  callOpen?: string;
  /** The pair holds all the calls of a turn, so those that were closed before a token limit count. */
  section?: boolean;
  /** Closing tags that models write in place of `close`, or after it. */
  strays?: readonly string[];
  /** The closing tags inside a call. */
  innerClosers?: readonly string[];
}

/** Calls between an opening and a closing marker. */
export function enclosed(enclosure: Enclosure): Framing {
  const { open, close, call, callOpen, section } = enclosure;
  const strays = [close, ...(enclosure.strays ?? [])];
  const openers = callOpen ? [open, callOpen] : [open];
  const followers = [...strays, ...openers];

  function* readNext(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined> {
    yield* cursor.eatSpaced(',', ';');
    yield* cursor.skipSpace();
    return yield* call(cursor, tools, followers);
  }

  function* mayLackCloser(cursor: Cursor, selfClosed: boolean): Reading<boolean> {
    const start = cursor.position;
    yield* cursor.skipSpace();
    yield* skipStartOf(cursor, close);
    if (!(yield* cursor.peek())) return cursor.ending === 'stop' || section === true;
    cursor.rewind(start);
    if (cursor.touchedEnd && cursor.ending !== 'stop') return section === true;

    return selfClosed || (yield* cursor.lookAhead(cursor.eatSpaced(open)));
  }

  /** A call from a section that prose follows on the same line is being talked about. */
  function* readUnenclosed(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined> {
    const calls = yield* call(cursor, tools, []);
    if (!calls || !section) return calls;
    const start = cursor.position;
    yield* cursor.takeWhile(/[ \t\r]/);
    const standsAlone = !(yield* cursor.peek()) || (yield* cursor.sees(['\n', ...followers]));
    cursor.rewind(start);
    return standsAlone ? calls : [];
  }

  return {
    openers,
    callOpen,
    strays,
    closers: [...strays, ...(enclosure.innerClosers ?? [])],
    *read(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined> {
      if (!(yield* cursor.eat(open))) return yield* readUnenclosed(cursor, tools);
      yield* cursor.eatSpaced(open);
      const selfClosed = callOpen !== undefined && (yield* cursor.lookAhead(cursor.eatSpaced(callOpen)));
      const calls: WrittenCall[] = [];
      while (!(yield* cursor.eatSpaced(...strays))) {
        const more = yield* cursor.attempt(readNext(cursor, tools));
        if (!more && calls.length === 0) return undefined;
        if (!more) return (yield* mayLackCloser(cursor, selfClosed)) ? calls : [];
        for (const one of more) calls.push(one);
      }
      return calls;
    },
  };
}

/** A block of calls that have attribute tags. */
export function section(open: string, close: string, tags: AttributeTags): Framing {
  return enclosed({
    open,
    close,
    call: attributeTags(tags),
    callOpen: tags.callOpen,
    innerClosers: [tags.callClose, tags.parameterClose],
    section: true,
  });
}

function* skipStartOf(cursor: Cursor, marker: string): Reading<void> {
  for (const character of marker) if (!(yield* cursor.eat(character))) return;
}

/** Calls after a marker, with no closing one: they end where their own syntax does. */
export function prefixed(
  openers: readonly string[],
  call: CallReader,
  strays: readonly string[] = [],
): Framing {
  return {
    openers,
    strays,
    *read(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined> {
      yield* cursor.eatAny(openers);
      yield* cursor.eatSpaced(...openers);
      yield* cursor.skipSpace();
      return yield* call(cursor, tools, []);
    },
  };
}

interface Unopened {
  /** What the calls start with, or else a tool's name. */
  starts?: readonly string[];
  call: CallReader;
  close?: string;
}

/** Calls that lack their opening marker. Only the closing one, or the end of the turn, tells them from prose. */
export function unopened({ starts, call, close }: Unopened): Framing {
  const strays = close === undefined ? [] : [close];
  return {
    openers: starts ?? [],
    opensWithName: !starts,
    unmarked: true,
    unopened: true,
    strays,
    *read(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined> {
      const calls: WrittenCall[] = [];
      do {
        yield* cursor.skipSpace();
        const more = yield* call(cursor, tools, strays);
        if (!more?.some(({ name }) => tools.find(name))) return undefined;
        for (const one of more) calls.push(one);
      } while (!(yield* cursor.eatSpaced(...strays)) && !(yield* cursor.stopsHere()));
      return calls;
    },
  };
}

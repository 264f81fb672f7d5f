import { Tape } from './tape.ts';

/** A synchronous reader that yields when it needs more text, and so cannot tell where the text was cut. */
export type Reading<Result> = Generator<void, Result, void>;

export type EndReason = 'stop' | 'length' | 'cancel' | 'error';

/** The most characters of a suspected call that are held back: 4 Mi, and room for the markup around them. */
export const MAX_HOLD = 4 * 2 ** 20 + 2 ** 16;

const REREADS_PER_CHARACTER = 8;
const FREE_REREADS = 2 ** 18;
const SPACE = /\s/;

/** A reader held or reread too much. What it saw is released as text. */
export class Overrun extends Error {}

/** The spellings that count as a marker, tried in order. All start with the same character as it does. */
export type Spellings = ReadonlyMap<string, readonly string[]>;

/** Where to stop: at one of `first`, unless the character after it has arrived and is none of `second`. */
interface Stops {
  first: string;
  second?: string;
}

export class Cursor {
  position = 0;
  /** Why the text ended, once it has. */
  ending: EndReason | undefined;
  /** A reader has looked past the last character since `hold`. */
  touchedEnd = false;
  private readonly tape = new Tape();
  private limit = Number.POSITIVE_INFINITY;
  /** What a waiting `skipTo` looks for. */
  private sought: Stops | undefined;
  private furthest = 0;
  private reread = 0;
  private rereadSince = 0;
  private readonly spellings: Spellings | undefined;

  constructor(spellings?: Spellings) {
    this.spellings = spellings;
  }

  append(text: string): void {
    this.tape.append(text);
  }

  /** Starts a new hold: nothing before this point is read again. */
  hold(): void {
    this.tape.forgetBefore(this.position);
    this.limit = this.position + MAX_HOLD;
    this.touchedEnd = false;
  }

  /** Going back is rationed, or many openers that never close would take quadratic time. */
  rewind(position: number): void {
    this.furthest = Math.max(this.furthest, this.position);
    this.reread += this.position - position;
    if (this.reread > REREADS_PER_CHARACTER * (this.furthest - this.rereadSince) + FREE_REREADS) {
      this.position = this.furthest;
      this.rereadSince = this.furthest;
      this.reread = 0;
      throw new Overrun();
    }
    this.position = position;
  }

  since(start: number, end: number = this.position): string {
    return this.tape.slice(start, end);
  }

  /** The next character, or '' at the end. */
  *peek(): Reading<string> {
    while (this.mustWait()) yield;
    return this.tape.at(this.position);
  }

  *eat(literal: string): Reading<boolean> {
    const start = this.position;
    for (const spelling of this.spellings?.get(literal) ?? [literal]) {
      for (; this.position - start < spelling.length; this.position++) {
        while (this.mustWait()) yield;
        if (this.tape.at(this.position) !== spelling[this.position - start]) break;
      }
      if (this.position - start === spelling.length) return true;
      this.position = start;
    }
    return false;
  }

  /** The first of the literals that comes next. */
  *eatAny(literals: readonly string[]): Reading<string | undefined> {
    if (literals.length === 0) return undefined;
    const next = yield* this.peek();
    for (const literal of literals) if (literal[0] === next && (yield* this.eat(literal))) return literal;
    return undefined;
  }

  *sees(literals: readonly string[]): Reading<boolean> {
    const start = this.position;
    const found = yield* this.eatAny(literals);
    this.position = start;
    return found !== undefined;
  }

  /** Takes whitespace and one of the literals, or nothing at all. */
  *eatSpaced(...literals: readonly string[]): Reading<boolean> {
    const start = this.position;
    yield* this.skipSpace();
    if ((yield* this.eatAny(literals)) !== undefined) return true;
    this.rewind(start);
    return false;
  }

  /** Skips whitespace and shows the character after it. */
  *skipSpace(): Reading<string> {
    for (; ; this.position++) {
      while (this.mustWait()) yield;
      const next = this.tape.at(this.position);
      if (!SPACE.test(next)) return next;
    }
  }

  *takeWhile(character: RegExp, maxLength: number = MAX_HOLD): Reading<string> {
    const start = this.position;
    for (; this.position - start < maxLength; this.position++) {
      while (this.mustWait()) yield;
      const next = this.tape.at(this.position);
      if (next === '' || !character.test(next)) break;
    }
    return this.since(start);
  }

  /** Moves to the next of these characters and shows it, or '' at the end. */
  *skipTo(characters: string | Stops): Reading<string> {
    const stops = typeof characters === 'string' ? { first: characters } : characters;
    for (this.skipArrived(stops); this.mustWait(); this.skipArrived(stops)) {
      this.sought = stops;
      yield;
      this.sought = undefined;
    }
    return this.tape.at(this.position);
  }

  /** For `skipTo`: the places where one of the markers may start. Code is full of a marker's first character. */
  startsOf(markers: readonly string[]): Stops {
    const spelt = markers.flatMap((marker) => this.spellings?.get(marker) ?? marker);
    const at = (index: number): string => [...new Set(spelt.map((marker) => marker.charAt(index)))].join('');
    return { first: at(0), second: spelt.every(({ length }) => length > 1) ? at(1) : undefined };
  }

  /** False while `skipTo` would only wait again. Resuming nested readers costs their depth for every chunk. */
  isWorthResuming(): boolean {
    if (this.sought === undefined) return true;
    this.skipArrived(this.sought);
    return this.position < this.tape.length || this.position >= this.limit;
  }

  /** The text before `marker`, which is taken too. */
  *takeThrough(marker: string): Reading<string | undefined> {
    const start = this.position;
    for (; yield* this.skipTo(marker.charAt(0)); this.position++) {
      const end = this.position;
      if (yield* this.eat(marker)) return this.since(start, end);
    }
    return undefined;
  }

  /** The text before the first of these markers, or else all that is left. */
  *takeUntil(markers: readonly string[]): Reading<string> {
    const start = this.position;
    const initials = markers.map((marker) => marker.charAt(0)).join('');
    while ((yield* this.skipTo(initials)) && !(yield* this.sees(markers))) this.position++;
    return this.since(start);
  }

  /** Only whitespace is left, and the model stopped of its own accord. */
  *stopsHere(): Reading<boolean> {
    return (yield* this.lookAhead(this.skipSpace())) === '' && this.ending === 'stop';
  }

  /** What has arrived before the next of these characters. It never waits. */
  takeArrived(stops: string): string {
    const start = this.position;
    this.position = this.tape.indexOfAny(stops, start, this.tape.length);
    return this.since(start);
  }

  /** Runs a reader, and goes back if it finds nothing. */
  *attempt<Result>(reading: Reading<Result | undefined>): Reading<Result | undefined> {
    const start = this.position;
    const result = yield* reading;
    if (result === undefined) this.rewind(start);
    return result;
  }

  /** Runs a reader, and goes back whatever it finds. */
  *lookAhead<Result>(reading: Reading<Result>): Reading<Result> {
    const start = this.position;
    const result = yield* reading;
    this.rewind(start);
    return result;
  }

  private skipArrived({ first, second }: Stops): void {
    const end = Math.min(this.tape.length, this.limit);
    for (; ; this.position++) {
      this.position = this.tape.indexOfAny(first, this.position, end);
      if (!second || this.position + 1 >= end || second.includes(this.tape.at(this.position + 1))) return;
    }
  }

  private mustWait(): boolean {
    if (this.position >= this.limit) throw new Overrun();
    if (this.position < this.tape.length) return false;
    this.touchedEnd = this.ending !== undefined;
    return this.ending === undefined;
  }
}

/** Runs a reader on finished text, all of which it must use. */
export function readWhole<Result>(
  text: string,
  read: (cursor: Cursor) => Reading<Result | undefined>,
): Result | undefined {
  const cursor = new Cursor();
  cursor.append(text);
  cursor.ending = 'stop';
  try {
    const result = read(cursor).next().value as Result | undefined;
    return text.slice(cursor.position).trim() === '' ? result : undefined;
  } catch (error) {
    if (error instanceof Overrun) return undefined;
    throw error;
  }
}

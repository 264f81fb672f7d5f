import type { Grammar } from '../dialects/grammar.ts';
import type { Framing } from '../framings/framing.ts';
import type { Cursor, Reading } from '../text/cursor.ts';

const SPECIAL_TOKEN = /[|｜]/;
const MARKUP = /[<>{[=]/;
const BEFORE_MENTION = /[ ("']/;

/** Where in the turn the scanner stands. */
export interface Place {
  inReasoning: boolean;
  /** A reasoning block has closed. */
  reasoned: boolean;
  /** What was written last, whitespace aside. */
  after: 'nothing' | 'call' | 'text';
}

/**
 * Recognises markup that carries nothing: a closing tag that closes nothing, an empty block, or an opener that
 * ends the turn. A tag that a sentence mentions, or that may end a call which stayed text, is not spare.
 */
export class SpareMarkup {
  /** Every marker at which spare markup may start, other than the framings' openers. */
  readonly markers: readonly string[];
  private readonly cursor: Cursor;
  private readonly grammar: Grammar;
  private readonly framings: readonly Framing[];
  private readonly closers: readonly string[];
  private readonly openers: readonly string[];
  private previous = '';
  private textHasMarkup = false;

  constructor(cursor: Cursor, grammar: Grammar, framings: readonly Framing[]) {
    this.cursor = cursor;
    this.grammar = grammar;
    this.framings = framings.filter(({ unmarked }) => !unmarked);
    this.closers = [...new Set(this.framings.flatMap(({ closers = [] }) => closers))];
    this.openers = [...this.framings.flatMap(({ openers }) => openers), ...listOf(grammar.reasoning?.open)];
    this.markers = [...this.closers, ...listOf(grammar.channelToken)];
  }

  passed(text: string): void {
    this.previous = text.at(-1) ?? this.previous;
    this.textHasMarkup ||= MARKUP.test(text);
  }

  restart(): void {
    this.previous = '';
    this.textHasMarkup = false;
  }

  /** Moves past spare markup. An empty block is told apart, since the model meant to call something. */
  *read(place: Place): Reading<'tag' | 'empty block' | undefined> {
    const { cursor } = this;
    const start = cursor.position;
    const betweenParts = place.after !== 'text';
    if (!betweenParts && BEFORE_MENTION.test(this.previous)) return undefined;
    if (yield* cursor.attempt(this.readChannelToken(place))) return 'tag';
    if (this.textHasMarkup && !betweenParts) return undefined;
    const found = yield* this.readHollow(place);
    if (!found) {
      const isLast = place.after === 'call' && (yield* cursor.eatAny(this.openers));
      return isLast && (yield* cursor.stopsHere()) ? 'tag' : undefined;
    }
    if (betweenParts) {
      // An answer with nothing else in it stays, since an empty one would hide that the model went wrong.
      const isWholeAnswer = place.after === 'nothing' && (yield* this.readHollowToEnd(place));
      return isWholeAnswer || (yield* this.sentenceGoesOn()) ? undefined : found;
    }
    if (SPECIAL_TOKEN.test(cursor.since(start))) return (yield* this.standsAlone()) ? found : undefined;
    // After prose, a tag made of ordinary text may be an example, unless the turn ends on it.
    const endsTurn = !place.inReasoning && (yield* this.readHollowToEnd(place)) && cursor.ending === 'stop';
    return endsTurn ? found : undefined;
  }

  /** Moves past any further hollow markup. True if the text ends there. */
  private *readHollowToEnd(place: Place): Reading<boolean> {
    const { cursor } = this;
    for (;;) {
      const end = cursor.position;
      if (!(yield* cursor.skipSpace())) return true;
      if (yield* this.readHollow(place)) continue;
      cursor.rewind(end);
      return false;
    }
  }

  private *readChannelToken({ inReasoning }: Place): Reading<true | undefined> {
    const { channelToken, reasoning } = this.grammar;
    if (channelToken === undefined) return undefined;
    const tokens = [channelToken, ...listOf(inReasoning ? undefined : reasoning?.close)];
    return ((yield* this.cursor.eatAny(tokens)) !== undefined && (yield* this.standsAlone())) || undefined;
  }

  private *readHollow(place: Place): Reading<'tag' | 'empty block' | undefined> {
    const { cursor, grammar } = this;
    if (yield* cursor.eatAny(this.closers)) return 'tag';
    const closesNothing = !place.inReasoning && (place.reasoned || place.after === 'call');
    if (closesNothing && (yield* cursor.eatAny(listOf(grammar.reasoning?.close)))) return 'tag';
    for (const framing of this.framings) {
      if (yield* cursor.attempt(readEmptyBlock(cursor, framing))) return 'empty block';
    }
    return undefined;
  }

  private *standsAlone(): Reading<boolean> {
    const next = yield* this.cursor.lookAhead(nextOnLine(this.cursor));
    return next === '' || next === '\n' || next === '<';
  }

  private *sentenceGoesOn(): Reading<boolean> {
    const next = yield* this.cursor.peek();
    return /[,.:;)]/.test(next) || (next === ' ' && !(yield* this.standsAlone()));
  }
}

/** A pair of markers around nothing, or an opener before an empty list. */
function* readEmptyBlock(cursor: Cursor, { openers, closers }: Framing): Reading<true | undefined> {
  if (!(yield* cursor.eatAny(openers.slice(0, 1)))) return undefined;
  const hasList = yield* cursor.eatSpaced('[]');
  return (closers ? yield* cursor.eatSpaced(...closers.slice(0, 1)) : hasList) || undefined;
}

function* nextOnLine(cursor: Cursor): Reading<string> {
  yield* cursor.takeWhile(/[ \t\r]/);
  return yield* cursor.peek();
}

function listOf(marker: string | undefined): string[] {
  return marker === undefined ? [] : [marker];
}

import type { Grammar } from '../dialects/grammar.ts';
import type { WrittenCall } from '../framings/framing.ts';
import type { CallLedger } from '../healing/call-ledger.ts';
import type { Toolbox } from '../healing/toolbox.ts';
import { type Cursor, Overrun, type Reading } from '../text/cursor.ts';
import { JSON_SYNTAX } from '../values/json-syntax.ts';
import { readLiteral } from '../values/read-literal.ts';
import { sameValue } from '../values/value.ts';
import { type Block, BlockFinder } from './block-finder.ts';
import { Drafts } from './drafts.ts';
import { type Place, SpareMarkup } from './spare-markup.ts';

export interface Scan {
  cursor: Cursor;
  grammar: Grammar;
  tools: Toolbox;
  ledger: CallLedger;
  reasoningOpen: boolean;
  /** False leaves call markup as text. */
  healing: boolean;
  /** The request asks for an answer in JSON. */
  jsonAnswer: boolean;
}

/** Walks a turn that is prose with markup in it: reasoning first, if any, then the answer and its calls. */
export class ProseScanner {
  private readonly scan: Scan;
  private readonly drafts: Drafts;
  /** The first characters of every marker. All other text passes unexamined. */
  private readonly initials: string;
  private readonly finder: BlockFinder;
  private readonly spares: SpareMarkup;
  private inReasoning: boolean;
  private reasoned = false;
  /** Nothing but whitespace has been written in this channel. */
  private blank = true;
  private after: Place['after'] = 'nothing';
  /** The calls of the block that has just closed, which the model may go on to copy. */
  private justClosed: readonly WrittenCall[] = [];
  private answerOpen = false;
  private strays: readonly string[] = [];
  /** The last block still owes its closing tag, which is then markup even behind other text. */
  private blockOpen = false;

  constructor(scan: Scan) {
    const { reasoning, answer, silent = [] } = scan.grammar;
    const framings = scan.healing ? scan.grammar.framings : [];
    this.spares = new SpareMarkup(scan.cursor, scan.grammar, framings);
    const markers = [
      ...this.spares.markers,
      ...framings.flatMap(({ openers, strays = [], unopened }) =>
        unopened ? strays : [...openers, ...strays],
      ),
      ...[reasoning, answer].flatMap((pair) => (pair ? [pair.open, pair.close] : [])),
      ...silent,
      ...(scan.grammar.endsReasoning ?? []),
      ...(scan.grammar.endsAnswer ?? []),
    ];
    this.scan = scan;
    this.initials = [...new Set(markers.map((marker) => marker.charAt(0)))].join('');
    this.drafts = new Drafts(scan.ledger);
    this.finder = new BlockFinder(scan.cursor, scan.tools, framings);
    this.inReasoning = scan.reasoningOpen && reasoning !== undefined;
  }

  *run(): Reading<void> {
    const { cursor } = this.scan;
    if (this.inReasoning && this.scan.jsonAnswer) yield* this.readForcedJson();
    for (cursor.hold(); yield* cursor.peek(); cursor.hold()) {
      const start = cursor.position;
      const prose = cursor.takeArrived(
        this.initials + (this.mayBeUnopened ? this.finder.unopenedInitials : ''),
      );
      try {
        if (prose !== '') this.prose(prose);
        else if (!(yield* this.readChannelMarker()) && !(yield* this.readCallMarkup())) {
          this.prose(cursor.since(start, ++cursor.position));
        }
      } catch (error) {
        if (!(error instanceof Overrun)) throw error;
        this.text(cursor.since(start));
      }
    }
    if (cursor.ending === 'stop') this.drafts.promote();
    else this.drafts.release();
  }

  /** Under a response format, JSON with no marker is the answer, whatever it looks like. */
  private get mayBeUnopened(): boolean {
    return this.after !== 'text' && !this.inReasoning && !this.scan.jsonAnswer;
  }

  /** A grammar that holds from the first token keeps the model from closing the block that the prompt opened. */
  private *readForcedJson(): Reading<void> {
    const { cursor, ledger } = this.scan;
    cursor.hold();
    try {
      const isWholeTurn =
        (yield* readLiteral(cursor, JSON_SYNTAX)) !== undefined && (yield* cursor.stopsHere());
      if (!isWholeTurn) return cursor.rewind(0);
      this.inReasoning = false;
      ledger.content(cursor.since(0));
    } catch (error) {
      if (!(error instanceof Overrun)) throw error;
      this.text(cursor.since(0));
    }
  }

  private *readChannelMarker(): Reading<boolean> {
    const { cursor, grammar } = this.scan;
    const { reasoning, answer, silent = [], endsReasoning = [], endsAnswer = [] } = grammar;
    const { quotes } = this.finder;
    const mayOpen = grammar.reasoningReopens
      ? !quotes.mayCover(yield* cursor.peek())
      : this.blank && !this.reasoned;
    if (reasoning && mayOpen && (yield* cursor.eat(reasoning.open))) {
      this.finder.restart();
      this.spares.restart();
      this.inReasoning = true;
      yield* cursor.eat('\n');
      return true;
    }
    if (this.inReasoning && (yield* this.passQuotedEnd(endsReasoning))) return true;
    // A closing tag also stands alone at the start, when the model declines to think.
    const closes =
      (reasoning && (this.inReasoning || this.blank) && (yield* this.eatUnquoted(reasoning.close))) ||
      (this.inReasoning && (yield* cursor.eatAny(endsReasoning)));
    if (closes) {
      this.drafts.release();
      this.finder.restart();
      this.inReasoning = false;
      this.strays = [];
      if (!this.reasoned) yield* cursor.takeWhile(/\n/, 2);
      this.reasoned = true;
      this.blank = true;
      this.after = 'nothing';
      this.spares.restart();
      return true;
    }
    if (answer && !this.inReasoning && this.blank && !this.answerOpen && (yield* cursor.eat(answer.open))) {
      this.answerOpen = true;
      return true;
    }
    const ends = answer && this.answerOpen && !this.inReasoning ? [answer.close] : endsAnswer;
    if (yield* this.passQuotedEnd(ends)) return true;
    if (yield* cursor.eatAny(ends)) {
      this.answerOpen = false;
      this.finder.restart();
      return true;
    }
    const marker = yield* cursor.eatAny(silent);
    if (marker !== undefined && (yield* quotes.coverMarker(marker))) this.prose(marker);
    return marker !== undefined;
  }

  /** Passes on one of these ends of a message as prose, if it is quoted. */
  private *passQuotedEnd(ends: readonly string[]): Reading<boolean> {
    const { cursor } = this.scan;
    const start = cursor.position;
    const marker = yield* cursor.eatAny(ends);
    if (marker === undefined) return false;
    const isQuoted = yield* this.finder.quotes.coverEnd(marker);
    if (isQuoted) this.prose(marker);
    else cursor.rewind(start);
    return isQuoted;
  }

  /** Takes the marker, unless it ends a span of inline code. */
  private *eatUnquoted(marker: string): Reading<boolean> {
    const { cursor } = this.scan;
    const start = cursor.position;
    if (!(yield* cursor.eat(marker))) return false;
    if (!(yield* this.finder.quotes.endAfter(marker))) return true;
    cursor.rewind(start);
    return false;
  }

  private *readCallMarkup(): Reading<boolean> {
    const { cursor, grammar, ledger } = this.scan;
    const start = cursor.position;
    const isQuoted = this.blockOpen && this.finder.quotes.mayCover(yield* cursor.peek());
    if (!isQuoted && (yield* cursor.eatAny(this.strays))) {
      this.blockOpen = false;
      if (this.inReasoning) this.drafts.keep(cursor.since(start));
      return true;
    }
    if (yield* this.readSpareMarkup()) return true;
    const found = yield* this.finder.find(yield* cursor.peek(), this.mayBeUnopened);
    if (found?.type === 'miss' && !this.inReasoning) ledger.sawFailedCall = true;
    if (!found || found.type === 'miss') return false;
    const source = cursor.since(start);
    if (this.inReasoning && grammar.reasoning && source.includes(grammar.reasoning.close)) {
      // A draft that was broken off must not swallow the end of the reasoning.
      cursor.rewind(start);
      return false;
    }
    const interrupted = cursor.touchedEnd && (cursor.ending === 'cancel' || cursor.ending === 'error');
    if (found.type === 'quoted' || interrupted) this.text(source);
    else {
      const isTaken = this.dropCopy(found) || this.take(found.calls, source);
      this.strays = isTaken ? found.strays : [];
      this.blockOpen = found.markers === 'open' && !this.inReasoning;
      this.after = isTaken && !this.inReasoning ? 'call' : 'text';
      if (!isTaken) this.spares.passed(source);
      if (found.markers === 'paired') this.justClosed = found.calls;
    }
    return true;
  }

  private *readSpareMarkup(): Reading<boolean> {
    const { cursor, ledger } = this.scan;
    const { inReasoning, reasoned, after } = this;
    if (this.finder.quotes.mayCover(yield* cursor.peek())) return false;
    const spare = yield* cursor.attempt(this.spares.read({ inReasoning, reasoned, after }));
    if (spare === 'empty block' && !inReasoning) ledger.sawFailedCall = true;
    return spare !== undefined;
  }

  /** A call that is meant twice opens a block of its own. One that follows its block with no opener is a copy. */
  private dropCopy({ calls, markers }: Block): boolean {
    const { justClosed } = this;
    const repeats = (call: WrittenCall, index: number): boolean => {
      const first = justClosed[index];
      return first?.name === call.name && first.id === call.id && sameValue(first.arguments, call.arguments);
    };
    const isCopy =
      this.after === 'call' && markers === 'unopened' && calls.length > 0 && calls.every(repeats);
    this.justClosed = isCopy ? justClosed.slice(calls.length) : [];
    return isCopy;
  }

  private take(calls: WrittenCall[], source: string): boolean {
    const { ledger } = this.scan;
    this.blank = false;
    if (!this.inReasoning) return ledger.written(calls, source);
    const accepted = calls.length > 0 && calls.every((call) => ledger.accepts(call));
    if (accepted) this.drafts.add(calls, source);
    else this.text(source);
    return accepted;
  }

  private prose(text: string): void {
    this.finder.passed(text);
    this.text(text);
  }

  private text(text: string): void {
    this.spares.passed(text);
    if (text.trim() !== '') {
      this.blank = false;
      this.after = 'text';
      this.strays = this.blockOpen ? this.strays.slice(0, 1) : [];
    }
    if (this.inReasoning) this.drafts.reasoning(text);
    else this.scan.ledger.content(text);
  }
}

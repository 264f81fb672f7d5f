import type { WrittenCall } from '../framings/framing.ts';
import type { CallLedger } from '../healing/call-ledger.ts';
import { MAX_HOLD } from '../text/cursor.ts';

/** Calls written in reasoning. They are real only if the turn ends on them, with the block still open. */
export class Drafts {
  private readonly ledger: CallLedger;
  private blocks: { calls: WrittenCall[]; source: string }[] = [];
  private text = '';

  constructor(ledger: CallLedger) {
    this.ledger = ledger;
  }

  add(calls: WrittenCall[], source: string): void {
    this.blocks.push({ calls, source });
    this.keep(source);
  }

  /** Holds text that goes if the drafts become calls. */
  keep(text: string): void {
    this.text += text;
    if (this.blocks.length === 0 || this.text.length > MAX_HOLD) this.release();
  }

  reasoning(text: string): void {
    this.keep(text);
    if (text.trim() !== '') this.release();
  }

  release(): void {
    this.ledger.reasoning(this.text);
    this.blocks = [];
    this.text = '';
  }

  promote(): void {
    for (const { calls, source } of this.blocks) this.ledger.written(calls, source);
  }
}

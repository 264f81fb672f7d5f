import type { ParsedCall, ParseEvent } from '../../turn-parser.ts';
import { MAX_HOLD } from '../text/cursor.ts';

/** The events that are ready. It caps the calls, and drops whitespace that only lay around them. */
export class Outbox {
  readonly calls: ParsedCall[] = [];
  hasProse = false;
  private readonly maxCalls: number;
  private events: ParseEvent[] = [];
  /** Whitespace at the start of the turn or after a call, which counts only if prose follows. */
  private gap: string | undefined = '';

  constructor(parallel: boolean) {
    this.maxCalls = parallel ? Number.POSITIVE_INFINITY : 1;
  }

  content(text: string): void {
    if (this.gap !== undefined && this.gap.length + text.length <= MAX_HOLD && text.trim() === '') {
      this.gap += text;
      return;
    }
    this.push('content', (this.gap ?? '') + text);
    this.gap = undefined;
    this.hasProse = true;
  }

  reasoning(text: string): void {
    this.push('reasoning', text);
  }

  call(call: ParsedCall): void {
    if (this.calls.push(call) <= this.maxCalls) this.events.push({ type: 'call', call });
    this.gap = this.hasProse ? (this.gap ?? '') : '';
  }

  close(): void {
    if (this.calls.length === 0) this.push('content', this.gap ?? '');
    this.gap = '';
  }

  take(): ParseEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  private push(type: 'content' | 'reasoning', text: string): void {
    const last = this.events.at(-1);
    if (last?.type === type) last.text += text;
    else if (text !== '') this.events.push({ type, text });
  }
}

import { parseJson } from '../../../support/json.ts';
import type { ParsedCall } from '../../turn-parser.ts';
import type { WrittenCall } from '../framings/framing.ts';
import { type EndReason, MAX_HOLD, readWhole } from '../text/cursor.ts';
import { readJsonArguments } from '../values/json-syntax.ts';
import { Echoes, type RawBlock } from './echoes.ts';
import type { Outbox } from './outbox.ts';
import type { Toolbox } from './toolbox.ts';

/** After this much prose, a raw block is taken not to be an echo, and the prose flows again. */
const MAX_PROSE_BEHIND_BLOCK = 8192;

interface Entry {
  source: string;
  call?: ParsedCall;
  block?: RawBlock;
  /** It may become a call if the backend returns none. */
  promotable?: boolean;
}

/**
 * Decides what written calls become. Most are sent at once. A raw block waits for the backend's own calls,
 * which make it an echo or plain text, and what follows it waits too, so that text keeps its order.
 */
export class CallLedger {
  /** Markup outside reasoning and code gave no call. */
  sawFailedCall = false;
  private readonly tools: Toolbox;
  private readonly outbox: Outbox;
  private readonly promotesRawBlocks: boolean;
  private readonly backendCalls: ParsedCall[] = [];
  private held: Entry[] = [];
  private heldLength = 0;
  private heldProse = 0;
  private afterBlock = false;

  constructor(tools: Toolbox, outbox: Outbox, promotesRawBlocks: boolean) {
    this.tools = tools;
    this.outbox = outbox;
    this.promotesRawBlocks = promotesRawBlocks;
  }

  reasoning(text: string): void {
    this.outbox.reasoning(text);
  }

  content(text: string): void {
    if (this.held.length === 0) {
      this.outbox.content(text);
      return;
    }
    const prose = text.replace(/\s+/g, '').length;
    this.heldProse += prose;
    this.afterBlock &&= prose === 0;
    this.hold({ source: text });
  }

  /** Whether `written` would give a call if no backend call came. */
  accepts(written: WrittenCall): boolean {
    if (!written.raw) return this.tools.admit(written) !== undefined;
    return this.promotesRawBlocks && this.tools.find(written.name)?.type === 'custom';
  }

  /** Takes the calls of one piece of markup. True if that markup is gone for good. */
  written(calls: readonly WrittenCall[], source: string): boolean {
    const [first] = calls;
    if (first?.raw && this.tools.find(first.name)) {
      const block = { name: first.name, body: String(first.arguments), adjacent: this.afterBlock };
      this.afterBlock = true;
      const call: ParsedCall = { kind: 'custom', name: block.name, text: block.body };
      this.hold({ source, block, call, promotable: this.accepts(first) });
      return false;
    }
    const admitted = calls.map((written) => (written.raw ? undefined : this.tools.admit(written)));
    if (!admitted.some(Boolean)) {
      this.sawFailedCall = true;
      this.content(source);
      return false;
    }
    this.afterBlock = false;
    const waits = this.held.length > 0 || this.backendCalls.length > 0;
    for (const [index, written] of calls.entries()) {
      const call = admitted[index];
      this.sawFailedCall ||= !call;
      if (!call) this.content(written.source);
      else if (!waits) this.outbox.call(call);
      else
        this.hold({
          source: calls.length === 1 ? source : written.source,
          call,
          promotable: this.backendCalls.length === 0,
        });
    }
    return !waits;
  }

  backendCall(call: ParsedCall): void {
    if (this.tools.find(call.name)) this.backendCalls.push(withMendedArguments(call, this.tools));
  }

  end(reason: EndReason): void {
    const echoes = new Echoes(this.backendCalls);
    const alreadySent = new Set(this.outbox.calls.map((call) => echoes.claim(call)));
    this.settle(echoes, reason === 'stop' || reason === 'length');
    for (const call of echoes.calls) if (!alreadySent.has(call)) this.outbox.call(call);
    this.outbox.close();
  }

  private hold(entry: Entry): void {
    this.held.push(entry);
    this.heldLength += entry.source.length;
    if (this.heldProse <= MAX_PROSE_BEHIND_BLOCK && this.heldLength <= MAX_HOLD) return;
    // The calls are claimed again at the end, so this copy only decides what is an echo.
    this.settle(new Echoes(this.backendCalls), true);
  }

  private settle(echoes: Echoes, mayPromote: boolean): void {
    const blocks = this.held.flatMap((entry) => entry.block ?? []);
    const echoed = echoes.claimBlocks(blocks);
    const [only] = blocks;
    const alone =
      blocks.length === 1 && this.heldProse === 0 && !this.outbox.hasProse && this.outbox.calls.length === 0;
    if (only && alone && mayPromote && this.promotesRawBlocks && echoes.fillEmptyCall(only)) echoed.add(only);

    for (const { source, call, block, promotable } of this.held) {
      if (block ? echoed.has(block) : call && echoes.claim(call)) continue;
      if (call && promotable && mayPromote && !(block && echoes.calls.length > 0)) this.outbox.call(call);
      else {
        this.sawFailedCall ||= call !== undefined;
        this.outbox.content(source);
      }
    }
    this.held = [];
    this.heldLength = 0;
    this.heldProse = 0;
    this.afterBlock = false;
  }
}

/** Mends blank or doubled JSON, and padded numbers, in a backend's call. Anything else is relayed as it came. */
function withMendedArguments(call: ParsedCall, tools: Toolbox): ParsedCall {
  if (call.kind === 'function' && call.text.trim() === '') return { ...call, text: '{}' };
  if (!/^\s*\{/.test(call.text) || parseJson(call.text) !== undefined) return call;
  const members = readWhole(call.text, readJsonArguments);
  if (!(members instanceof Map)) return call;
  if (call.kind === 'function') return { ...call, text: tools.argumentsText(call.name, members) };
  const input = members.get('input');
  return members.size === 1 && typeof input === 'string' ? { ...call, text: input } : call;
}

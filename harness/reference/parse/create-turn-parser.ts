import type { ParsedCall, ParseEvent, ParserOptions, TurnParser } from '../turn-parser.ts';
import type { Grammar } from './dialects/grammar.ts';
import { GRAMMARS } from './dialects/grammars.ts';
import { RAW_BODY } from './framings/raw-body.ts';
import { CallLedger } from './healing/call-ledger.ts';
import { Outbox } from './healing/outbox.ts';
import { Toolbox } from './healing/toolbox.ts';
import { ProseScanner } from './scan/prose-scanner.ts';
import { scanMessages } from './scan/scan-messages.ts';
import { Cursor, type EndReason } from './text/cursor.ts';
import { EndTokenFilter } from './text/end-token-filter.ts';

export const PARSED_DIALECTS: readonly string[] = [...GRAMMARS.keys()].sort();

/** Any model can echo its backend's call, so that much is healed even when its markup is unknown. */
const UNKNOWN_DIALECT: Grammar = { framings: [RAW_BODY], endTokens: [] };

/** The id for a call that came with none that can be used: `random`, unless the dialect has a style of its own. */
export function callIdIn(dialect: string | undefined, name: string, number: number, random: string): string {
  return GRAMMARS.get(dialect ?? '')?.callId?.(name, number, random) ?? random;
}

export function createTurnParser(options: ParserOptions): TurnParser {
  const tools = new Toolbox(options.tools);
  const grammar = GRAMMARS.get(options.dialect ?? '') ?? UNKNOWN_DIALECT;
  const healing = options.healing && !tools.isEmpty;
  const outbox = new Outbox(options.parallel);
  const ledger = new CallLedger(tools, outbox, grammar.rawBodies ?? false);
  const endTokens = new EndTokenFilter(grammar.endTokens);
  const cursor = new Cursor(grammar.spellings);
  const { reasoningOpen, jsonAnswer = false } = options;
  const scan = { cursor, grammar, tools, ledger, healing, reasoningOpen, jsonAnswer };
  const scanning = grammar.messages ? scanMessages(scan, grammar.messages) : new ProseScanner(scan).run();

  return {
    feed(text: string): ParseEvent[] {
      cursor.append(endTokens.feed(text));
      if (cursor.isWorthResuming()) scanning.next();
      return outbox.take();
    },
    feedCall(call: ParsedCall): ParseEvent[] {
      ledger.backendCall(call);
      return [];
    },
    end(reason: EndReason): ParseEvent[] {
      if (cursor.ending) return [];
      cursor.append(endTokens.end());
      cursor.ending = reason;
      scanning.next();
      ledger.end(reason);
      return outbox.take();
    },
    get sawFailedCall(): boolean {
      return ledger.sawFailedCall;
    },
  };
}

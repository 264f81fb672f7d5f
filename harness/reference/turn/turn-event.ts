import type { TurnUsage } from '../../wire/turn.ts';
import type { ParsedCall } from '../turn-parser.ts';

export type Call = Required<ParsedCall>;
export type TextKind = 'content' | 'reasoning' | 'refusal';
export type FinishReason = 'stop' | 'length' | 'tool_calls' | 'content_filter';

/** What the client is to get, before either API gives it a shape. Each choice closes with one `finish`. */
export type TurnEvent =
  | { type: TextKind; text: string }
  | { type: 'call'; call: Call }
  | { type: 'finish'; reason: FinishReason; usage: TurnUsage; stopSequence?: string };

export const NO_USAGE: TurnUsage = { promptTokens: 0, completionTokens: 0 };

/** The choices of a request share one prompt. */
function addUsage(total: TurnUsage, choice: TurnUsage): TurnUsage {
  return {
    promptTokens: Math.max(total.promptTokens, choice.promptTokens),
    completionTokens: total.completionTokens + choice.completionTokens,
  };
}

const MAX_DELTA = 16_384;

export function endsInHighSurrogate(text: string): boolean {
  return (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800;
}

/** Cuts text between characters, into pieces that fit any client's event buffer. */
export function deltasOf(text: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    let piece = text.slice(start, start + MAX_DELTA);
    if (piece.length === MAX_DELTA && endsInHighSurrogate(piece)) piece = piece.slice(0, -1);
    start += piece.length;
    pieces.push(piece);
  }
  return pieces;
}

export interface Choice {
  content: string;
  reasoning: string;
  refusal: string;
  calls: Call[];
  finishReason: FinishReason | null;
}

/** Joins events into whole choices. */
export class TurnCollector {
  readonly choices: Choice[] = [];
  usage = NO_USAGE;

  add(event: TurnEvent): void {
    let choice = this.choices.at(-1);
    if (!choice || choice.finishReason) {
      choice = { content: '', reasoning: '', refusal: '', calls: [], finishReason: null };
      this.choices.push(choice);
    }
    if (event.type === 'call') {
      choice.calls.push(event.call);
    } else if (event.type === 'finish') {
      choice.finishReason = event.reason;
      this.usage = addUsage(this.usage, event.usage);
    } else {
      choice[event.type] += event.text;
    }
  }
}

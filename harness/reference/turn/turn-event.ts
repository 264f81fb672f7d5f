import type { TurnUsage } from '../../wire/turn.ts';
import type { ParsedCall } from '../turn-parser.ts';

export type Call = Required<ParsedCall>;
export type TextKind = 'content' | 'reasoning' | 'refusal';
export type FinishReason = 'stop' | 'length' | 'tool_calls' | 'content_filter';

/** What the client is to get, before either API gives it a shape. Each choice closes with one `finish`. */
export type TurnEvent =
  | { type: TextKind; text: string }
  | { type: 'call'; call: Call }
  | { type: 'finish'; reason: FinishReason; usage: TurnUsage };

export const NO_USAGE: TurnUsage = { promptTokens: 0, completionTokens: 0 };

/** The choices of a request share one prompt. */
export function addUsage(total: TurnUsage, choice: TurnUsage): TurnUsage {
  return {
    promptTokens: Math.max(total.promptTokens, choice.promptTokens),
    completionTokens: total.completionTokens + choice.completionTokens,
  };
}

import type { Tool } from '../wire/chat-request.ts';

export interface ParsedCall {
  kind: 'function' | 'custom';
  name: string;
  /** The arguments as JSON text, or a custom call's raw input. */
  text: string;
  /** Present when the backend or the markup gave one. */
  id?: string;
}

export type ParseEvent =
  | { type: 'content'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'call'; call: ParsedCall };

export interface ParserOptions {
  /** Undefined for a model with no markup that we know. */
  dialect: string | undefined;
  /** The client's tools that `tool_choice` allows. No other name becomes a call. */
  tools: readonly Tool[];
  /** False caps the turn at one call. */
  parallel: boolean;
  /** False leaves call markup as text. Reasoning is still split off. */
  healing: boolean;
  reasoningOpen: boolean;
  /** The request has a JSON `response_format`. */
  jsonAnswer?: boolean;
}

/** Turns one emission into content, reasoning and whole calls. Any way of cutting the text gives the same turn. */
export interface TurnParser {
  feed(text: string): ParseEvent[];
  /** Takes a call that the backend parsed itself, which text in the same turn may echo. */
  feedCall(call: ParsedCall): ParseEvent[];
  /** Releases what is held. */
  end(reason: 'stop' | 'length' | 'cancel' | 'error'): ParseEvent[];
  /** The model began a call outside reasoning and code, and no call came of it. */
  readonly sawFailedCall: boolean;
}

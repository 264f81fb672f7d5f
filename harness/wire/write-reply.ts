import { randomUUID } from 'node:crypto';
import type { JsonObject } from '../support/json.ts';
import type { TurnCall, TurnUsage } from './turn.ts';

export type Call = Pick<TurnCall, 'kind' | 'name' | 'namespace' | 'text'> & { id: string };
export type TextKind = 'content' | 'reasoning' | 'refusal';
export type FinishReason = 'stop' | 'length' | 'tool_calls' | 'content_filter';

/** What the client is to get, before an API gives it a shape. Each choice closes with one `finish`. */
export type TurnEvent =
  | { type: TextKind; text: string }
  | { type: 'call'; call: Call }
  | { type: 'finish'; reason: FinishReason; usage: TurnUsage; stopSequence?: string };

export interface SseEvent {
  name?: string;
  data: JsonObject;
}

/** Text and bytes go on the wire as they are. */
export type Frame = SseEvent | string | Uint8Array;

export interface Refusal {
  status: number;
  message: string;
  param?: string | null;
}

export function openAiError({ status, message, param = null }: Refusal): { error: JsonObject } {
  const type = status < 500 ? 'invalid_request_error' : 'server_error';
  return { error: { message, type, param, code: null } };
}

/** Gives one turn the shape of an API. A buffered reply is written the same way, and only `body` is sent. */
export interface TurnWriter {
  open(): Iterable<Frame>;
  write(event: TurnEvent): Iterable<Frame>;
  close(): Iterable<Frame>;
  fail(error: Refusal): Iterable<Frame>;
  body(): JsonObject;
}

export interface WriterContext {
  newId(prefix: string): string;
  /** In seconds. */
  now(): number;
  /** Cuts a call's arguments into deltas, in place of `deltasOf`. */
  cut?(text: string): string[];
}

export const REAL_IDS_AND_TIME: WriterContext = {
  newId: (prefix) => prefix + randomUUID().replaceAll('-', ''),
  now: () => Math.floor(Date.now() / 1000),
};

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

/** Valid JSON that goes into a buffered body as it is written, with every digit. */
export class RawJson {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export function encodeBody(body: JsonObject): string {
  const mark = randomUUID();
  const texts: string[] = [];
  const json = JSON.stringify(body, (_key, value) =>
    value instanceof RawJson && texts.push(value.text) ? mark : value,
  );
  return json.replaceAll(`"${mark}"`, () => texts.shift() ?? '');
}

export function isEvent(frame: Frame): frame is SseEvent {
  return typeof frame === 'object' && 'data' in frame;
}

export function encodeEvent({ name, data }: SseEvent): string {
  return `${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(data)}\n\n`;
}

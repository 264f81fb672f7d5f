import { isUtf8 } from 'node:buffer';
import { createParser } from 'eventsource-parser';
import { isObject, parseJson } from '../support/json.ts';
import type { Exchange } from './exchange.ts';

/** A response body, told apart by its bytes because the content type may be wrong or unknown. */
export interface Reply {
  /** `other` is neither an event stream nor JSON. */
  form: 'stream' | 'json' | 'other';
  /** A body that is not a stream is one event. */
  events: WireEvent[];
}

export function readReply({ body, reads }: Pick<Exchange, 'body' | 'reads'>): Reply {
  const text = body.toString('utf8').replace(/^\ufeff/, '');
  const json = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  if (json === undefined && looksLikeStream(text)) return { form: 'stream', events: readEvents(body, reads) };
  const ms = reads?.at(-1)?.ms;
  return {
    form: json === undefined ? 'other' : 'json',
    events: [{ index: 0, text, line: 1, ms, data: text, json, terminated: true, validUtf8: isUtf8(body) }],
  };
}

function looksLikeStream(text: string): boolean {
  const firstLine = /\S[^\r\n]*/.exec(text)?.[0] ?? '';
  if (firstLine.startsWith('<')) return false;
  return firstLine.startsWith(':') || /^data:/m.test(text) || isObject(parseJson(firstLine));
}

export const DONE = '[DONE]';

/** One block of an event stream, which may hold nothing but comments. */
export interface WireEvent {
  /** Its place in the stream, from 0. */
  index: number;
  /** Its lines, joined by line feeds. */
  text: string;
  /** Its first line in the body, from 1. */
  line: number;
  /** When its last byte arrived. */
  ms?: number;
  name?: string;
  data?: string;
  /** `data` parsed, or undefined when it is not JSON. */
  json?: unknown;
  /** Set when the payload stood on a bare line or an `error:` line, where SSE clients do not look. */
  carrier?: 'bare' | 'error';
  /** A blank line follows it. */
  terminated: boolean;
  validUtf8: boolean;
}

interface Line {
  text: string;
  number: number;
  end: number;
  validUtf8: boolean;
}

type Payload = Pick<WireEvent, 'name' | 'data' | 'json' | 'carrier'>;

/** Reads a whole stream. Unlike a client, it keeps what is badly framed, so that rules can name the fault. */
export function readEvents(body: Buffer, reads: Exchange['reads'] = []): WireEvent[] {
  const events: WireEvent[] = [];
  const payloadOf = payloadReader();
  let read = 0;

  function add(lines: Line[], payload: Payload, terminated: boolean): void {
    const end = lines.at(-1)?.end ?? 0;
    while ((reads[read]?.end ?? end) < end) read++;
    events.push({
      index: events.length,
      text: lines.map((line) => line.text).join('\n'),
      line: lines[0]?.number ?? 1,
      ms: reads[read]?.ms,
      terminated,
      validUtf8: lines.every((line) => line.validUtf8),
      ...payload,
    });
  }

  for (const { lines, terminated } of blocksOf(body)) {
    const payload = payloadOf(lines);
    const parts = payload.json === undefined ? splitRunTogether(lines) : [lines];
    if (parts.length === 1) add(lines, payload, terminated);
    else for (const part of parts) add(part, payloadOf(part), terminated && part === parts.at(-1));
  }
  return events;
}

function* blocksOf(body: Buffer): Generator<{ lines: Line[]; terminated: boolean }> {
  const allValid = isUtf8(body);
  // In Latin-1 a character is a byte, so offsets into the text are offsets into the body.
  const bytes = body.toString('latin1');
  const lineEnd = /\r\n|\n|\r|$/g;
  let lines: Line[] = [];
  let start = bytes.startsWith('\xef\xbb\xbf') ? 3 : 0;
  for (let number = 1; start < bytes.length; number++) {
    const match = lineEnd.exec(bytes);
    const end = match?.index ?? bytes.length;
    if (end > start) {
      const validUtf8 = allValid || isUtf8(body.subarray(start, end));
      lines.push({ text: body.toString('utf8', start, end), number, end, validUtf8 });
    } else if (lines.length > 0) {
      yield { lines, terminated: true };
      lines = [];
    }
    start = end + (match?.[0].length ?? 0);
  }
  if (lines.length > 0) yield { lines, terminated: false };
}

function payloadReader(): (lines: Line[]) => Payload {
  let payload: Payload = {};
  const parser = createParser({
    onEvent({ event, data }) {
      payload = { name: event, data };
    },
    onError({ field, value, line }) {
      if (field === 'error') payload = { data: value ?? '', carrier: 'error' };
      else if (line?.startsWith('{')) payload = { data: line, carrier: 'bare' };
    },
  });
  return (lines) => {
    payload = {};
    for (const line of lines) parser.feed(`${line.text}\n`);
    parser.feed('\n');
    if (payload.data !== undefined && payload.data !== DONE) payload.json = parseJson(payload.data);
    // Several bare lines in one block are several payloads.
    if (payload.carrier && lines.filter(holdsWholePayload).length > 1) return {};
    return payload;
  };
}

/** Parts events that were sent with no blank line between them. */
function splitRunTogether(lines: Line[]): Line[][] {
  const parts: Line[][] = [[]];
  for (const line of lines) {
    parts.at(-1)?.push(line);
    if (line !== lines.at(-1) && holdsWholePayload(line)) parts.push([]);
  }
  const payloads = parts.filter((part) => part.some((line) => /^(data:|error:|\{)/.test(line.text)));
  const opensWhole = parts[0]?.filter((line) => line.text.startsWith('data:')).every(holdsWholePayload);
  return payloads.length > 1 && opensWhole ? parts : [lines];
}

function holdsWholePayload({ text }: Line): boolean {
  const data = text.replace(/^(data|error): ?/, '');
  return data === DONE || (data.startsWith('{') && isObject(parseJson(data)));
}

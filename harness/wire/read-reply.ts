import { isUtf8 } from 'node:buffer';
import { isObject, parseJson } from '../support/json.ts';
import type { Exchange } from './exchange.ts';
import { readEvents, type WireEvent } from './read-events.ts';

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

import { isObject, parseJson } from '../../support/json.ts';
import type { BackendEvent } from '../backend.ts';
import type { ParsedCall, ParseEvent, TurnParser } from '../turn-parser.ts';

export type ParsedEvent = ParseEvent | Extract<BackendEvent, { type: 'refusal' | 'end' }>;

/** On a failure, the text that was held comes out before the error does. */
export async function* parseGeneration(
  events: AsyncIterable<BackendEvent>,
  parser: TurnParser,
): AsyncGenerator<ParsedEvent> {
  const snapshots = new SnapshotReader();
  const feed = (text: string): ParseEvent[] => (text === '' ? [] : parser.feed(text));
  try {
    for await (const event of events) {
      if (event.type === 'end') {
        yield* feed(snapshots.flush());
        yield* parser.end(event.reason === 'content_filter' ? 'length' : event.reason);
        yield event;
      } else if (event.type === 'call') {
        yield* feed(snapshots.flush());
        const call = readBackendCall(event.call);
        if (call) yield* parser.feedCall(call);
      } else if (typeof event.text !== 'string') {
        throw new Error('The backend sent a malformed event.');
      } else if (event.type === 'text') {
        // In an async generator `yield*` costs several promises, even when there is nothing to yield.
        for (const parsed of feed(snapshots.flush() + event.text)) yield parsed;
      } else if (event.type === 'snapshot') {
        yield* feed(snapshots.read(event.text));
      } else if (event.type === 'reasoning' || event.type === 'refusal') {
        yield { type: event.type, text: event.text };
      } else {
        throw new Error('The backend sent an event of an unknown type.');
      }
    }
  } catch (error) {
    yield* feed(snapshots.flush());
    yield* parser.end('error');
    throw error;
  }
}

/** Undefined for an entry that names no tool. */
function readBackendCall(entry: unknown): ParsedCall | undefined {
  if (!isObject(entry)) return undefined;
  const id = typeof entry.id === 'string' ? entry.id : undefined;
  const body = entry.function ?? entry.custom;
  if (!isObject(body) || typeof body.name !== 'string' || body.name.trim() === '') return undefined;
  if (body === entry.custom) {
    return { kind: 'custom', id, name: body.name, text: typeof body.input === 'string' ? body.input : '' };
  }
  return { kind: 'function', id, name: body.name, text: argumentsText(body.arguments) };
}

function argumentsText(value: unknown): string {
  if (typeof value !== 'string') return JSON.stringify(value ?? {});
  if (['', 'null'].includes(value.trim())) return '{}';
  const encodedTwice = value.startsWith('"') ? parseJson(value) : undefined;
  return typeof encodedTwice === 'string' && isObject(parseJson(encodedTwice)) ? encodedTwice : value;
}

const REVISABLE = 2;
const REPLACEMENT = '\ufffd';

/** Turns snapshots of the whole text into deltas. It holds the tail that an engine may still revise. */
class SnapshotReader {
  #text = '';
  #released = 0;

  read(snapshot: string): string {
    const shrank = this.#text.startsWith(snapshot);
    if (shrank && snapshot.length < Math.max(settledLength(this.#text), this.#released)) return '';
    if (!snapshot.startsWith(this.#text.slice(0, this.#released))) {
      throw new Error('The backend rewrote text that had already been passed on.');
    }
    this.#text = snapshot;
    return this.#releaseTo(Math.min(snapshot.length - REVISABLE, settledLength(snapshot)));
  }

  flush(): string {
    return this.#releaseTo(this.#text.length);
  }

  #releaseTo(end: number): string {
    if (end <= this.#released) return '';
    const delta = this.#text.slice(this.#released, end);
    this.#released = end;
    return delta;
  }
}

// A character whose bytes are still arriving is decoded as one U+FFFD or more.
function settledLength(text: string): number {
  let length = text.length;
  while (text[length - 1] === REPLACEMENT) length--;
  return length;
}

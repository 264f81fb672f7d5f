import type { BackendEvent } from '../backend.ts';
import type { ParseEvent, TurnParser } from '../turn-parser.ts';
import { readBackendCall } from './read-backend-call.ts';
import { SnapshotReader } from './snapshot-reader.ts';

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

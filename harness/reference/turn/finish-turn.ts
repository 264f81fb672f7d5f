import type { ChatRequest } from '../../wire/chat-request.ts';
import { deltasOf, endsInHighSurrogate, type TextKind, type TurnEvent } from '../../wire/write-reply.ts';
import type { ParsedEvent } from './parse-generation.ts';
import { NO_USAGE } from './turn-event.ts';

const MAX_HELD_SPACE = 4096;

/** `number` counts the calls of the whole conversation. */
export type NewCallId = (name: string, number: number) => string;

/** Makes parsed events fit to send: whole characters, a unique id on each call, and a finish reason. */
export async function* finishTurn(
  events: AsyncIterable<ParsedEvent> | Iterable<ParsedEvent>,
  request: ChatRequest,
  newCallId: NewCallId,
): AsyncGenerator<TurnEvent> {
  const takenIds = new Set(
    request.messages?.flatMap(({ tool_calls }) => tool_calls ?? []).map(({ id }) => id),
  );
  const held: Record<TextKind, string> = { reasoning: '', content: '', refusal: '' };
  let hasCalls = false;
  let inProse = false;

  function unusedId(name: string): string {
    // A client may have dropped its oldest turns, so the ids can have counted further than the history shows.
    const counted = [...takenIds].map((id) => Number(/:(\d{1,9})$/.exec(String(id))?.[1] ?? -1) + 1);
    return newCallId(
      name,
      counted.reduce((most, count) => Math.max(most, count), takenIds.size),
    );
  }

  function release(type: TextKind, keep: number): TurnEvent[] {
    const end = held[type].length - keep;
    const ready = held[type].slice(0, end).toWellFormed();
    held[type] = held[type].slice(end);
    return deltasOf(ready).map((text) => ({ type, text }));
  }

  for await (const event of events) {
    if (event.type === 'call') {
      const { kind, name, text, id: offered } = event.call;
      const id = offered?.trim() && !takenIds.has(offered) ? offered : unusedId(name);
      takenIds.add(id);
      hasCalls = true;
      inProse = false;
      yield { type: 'call', call: { kind, id, name, text: text.toWellFormed() } };
    } else if (event.type === 'end') {
      if (hasCalls && held.content.trim() === '') held.content = '';
      for (const rest of [...release('reasoning', 0), ...release('content', 0), ...release('refusal', 0)])
        yield rest;
      const normal = hasCalls ? 'tool_calls' : 'stop';
      const reason = event.reason === 'stop' ? normal : event.reason === 'cancel' ? 'stop' : event.reason;
      yield { type: 'finish', reason, usage: event.usage ?? NO_USAGE, stopSequence: event.stopSequence };
    } else {
      held[event.type] += event.text;
      if (event.type === 'content') {
        // Space that only surrounds calls is layout, and would keep `content` from being null.
        inProse ||= event.text.trim() !== '' || held.content.length > MAX_HELD_SPACE;
        if (!inProse) continue;
      }
      for (const ready of release(event.type, endsInHighSurrogate(held[event.type]) ? 1 : 0)) yield ready;
    }
  }
}

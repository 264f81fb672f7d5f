import { isObject } from '../../support/json.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import type { BackendEvent, Generation } from '../backend.ts';
import type { Context } from '../context.ts';

const CANCELLED: BackendEvent = { type: 'end', reason: 'cancel' };

/**
 * Resolves once the backend has produced something, so that an early failure can still get a status.
 * The events end at once on an abort, even if the backend is slow to notice it.
 */
export async function startGeneration(
  request: ChatRequest,
  { backend, signal }: Pick<Context, 'backend' | 'signal'>,
  templateOpensReasoning: boolean,
): Promise<Generation> {
  let source: AsyncIterator<BackendEvent> | undefined;
  let stopWaiting: ((nothing: undefined) => void) | undefined;
  const release = (): void => {
    signal.removeEventListener('abort', release);
    stopWaiting?.(undefined);
    source?.return?.().catch(() => {});
  };
  // A client can be gone before anyone reads the events, and then their `finally` never runs.
  signal.addEventListener('abort', release);

  // Promise.race against one long-lived promise would keep a reaction alive for every token.
  function unlessAborted<Value>(start: () => Promise<Value> | undefined): Promise<Value | undefined> {
    return new Promise((resolve, reject) => {
      stopWaiting = resolve;
      const started = signal.aborted ? undefined : start();
      if (started) started.then(resolve, reject);
      else resolve(undefined);
    });
  }

  const generation = await unlessAborted(() => backend.generate(request, signal));
  source = generation?.events[Symbol.asyncIterator]();
  const next = async (): Promise<BackendEvent> => {
    const result = await unlessAborted(() => source?.next());
    if (!result) return CANCELLED;
    if (result.done) throw new Error('The backend stopped without saying why.');
    if (!isObject(result.value)) throw new Error('The backend sent something other than an event.');
    return result.value;
  };
  const first = await next();

  async function* events(): AsyncGenerator<BackendEvent> {
    try {
      for (let event = first; ; event = await next()) {
        yield event;
        if (event.type === 'end') return;
      }
    } finally {
      if (!signal.aborted) release();
    }
  }

  const opened = templateOpensReasoning || generation?.reasoningOpen === true;
  // A backend that returns reasoning in a field of its own has closed the block already.
  return { reasoningOpen: opened && first.type !== 'reasoning', events: events() };
}

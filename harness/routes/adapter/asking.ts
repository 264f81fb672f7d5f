import type { Judgement } from '../../judge/judgement.ts';
import { CallproofError, messageOf } from '../../support/errors.ts';
import type { NoResponse } from '../../wire/send-request.ts';
import { emptyTurn, type Turn, type TurnCall } from '../../wire/turn.ts';
import type { AdapterCall, Parsed } from './adapter.ts';

/** No usable answer came. `crash`: the adapter ended. `unusable`: it hung, or broke the protocol. */
export class AdapterFailure extends Error {
  readonly kind: 'crash' | 'unusable';

  constructor(kind: AdapterFailure['kind'], message: string) {
    super(message);
    this.name = 'AdapterFailure';
    this.kind = kind;
  }
}

/** The adapter's reply, or why there is none, in the runner's terms: it repeats a crash, but never a hang. */
export async function askAdapter(
  ask: () => Parsed | Promise<Parsed>,
  signal: AbortSignal,
): Promise<{ reply: Parsed } | NoResponse> {
  try {
    return { reply: await unlessAborted(ask, signal) };
  } catch (error) {
    if (signal.aborted || error instanceof CallproofError) throw error;
    if (!(error instanceof AdapterFailure)) return { reply: { error: messageOf(error) || 'no message' } };
    return { failure: error.kind === 'crash' ? 'connection' : 'limit', reason: error.message };
  }
}

/** Ends the wait, though not the work, when the run is interrupted. */
export async function unlessAborted<Value>(
  work: () => Value | Promise<Value>,
  signal: AbortSignal,
): Promise<Value> {
  signal.throwIfAborted();
  let giveUp = (): void => {};
  const aborted = new Promise<never>((_, reject) => {
    giveUp = () => reject(signal.reason);
  });
  signal.addEventListener('abort', giveUp);
  try {
    return await Promise.race([work(), aborted]);
  } finally {
    signal.removeEventListener('abort', giveUp);
  }
}

/** An adapter's reply as a turn. No wire rule applies to it. */
export function judgementOf(reply: Parsed, finishReason: string | null): Judgement {
  const turn: Turn = {
    ...emptyTurn(),
    content: reply.content ?? '',
    reasoning: reply.reasoning ?? '',
    calls: (reply.tool_calls ?? []).map(toTurnCall),
    finishReason,
    ...(typeof reply.error === 'string' && { error: { message: reply.error } }),
  };
  return { turn, events: [{ text: JSON.stringify(reply), line: 1 }], findings: [] };
}

function toTurnCall(call: AdapterCall): TurnCall {
  return 'input' in call
    ? { kind: 'custom', id: null, name: call.name, text: call.input }
    : { kind: 'function', id: null, name: call.name, text: call.arguments };
}

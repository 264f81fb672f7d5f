import type { Judgement } from '../../judge/judgement.ts';
import { emptyTurn } from '../../wire/build-turn.ts';
import type { Turn, TurnCall } from '../../wire/turn.ts';
import type { AdapterCall, Parsed } from './adapter.ts';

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

import type { Performance } from '../../upstream/perform.ts';
import {
  answer,
  type Cue,
  SCRIPTED_MODEL_ID,
  type ScriptedModel,
  stall,
} from '../../upstream/scripted-model.ts';
import type { TakeTurn } from '../../upstream/turns.ts';
import type { Backend, BackendEvent } from '../backend.ts';

/** Hands scripts to the reference in process, so it can also deliver snapshots, cancels and an open block. */
export function scriptedBackend(model: ScriptedModel): Backend {
  return {
    listModels: async () => [SCRIPTED_MODEL_ID],
    dialectFor: (request) => model.cueFor(request.messages)?.script.dialect,
    async generate(request, signal) {
      const cue = model.cueFor(request.messages);
      if (!cue) throw new Error('The request carries no key of a case that is running.');
      const performance = answer(cue, request);
      const events = play(cue, performance, signal);
      return {
        reasoningOpen: performance.reasoningOpen,
        events: cue.takeTurn ? byTurns(events, cue.takeTurn) : events,
      };
    },
  };
}

async function* play(cue: Cue, performance: Performance, signal: AbortSignal): AsyncGenerator<BackendEvent> {
  const { reasoning, pieces, cumulative, calls, end, usage, stopSequence } = performance;
  if (reasoning !== '') yield { type: 'reasoning', text: reasoning };
  for (const text of pieces) yield { type: cumulative ? 'snapshot' : 'text', text };
  for (const call of calls) yield { type: 'call', call };
  if (cue.script.stalls) await stall(cue, signal);
  if (end === 'error') throw new Error(performance.errorMessage);
  yield { type: 'end', reason: signal.aborted ? 'cancel' : end, usage, stopSequence };
}

async function* byTurns(
  events: AsyncIterable<BackendEvent>,
  takeTurn: TakeTurn,
): AsyncGenerator<BackendEvent> {
  for await (const event of events) {
    await takeTurn(false);
    yield event;
  }
}

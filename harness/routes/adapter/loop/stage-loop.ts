import { missed } from '../../../judge/expect/expectations.ts';
import { SCRIPTED_MODEL_ID } from '../../../upstream/scripted-model.ts';
import type { Attempt, Staged } from '../../route.ts';
import { withKey } from '../../with-key.ts';
import type { Adapter, LoopJob } from '../adapter.ts';
import { askAdapter } from '../ask-adapter.ts';
import { judgementOf } from '../judgement-of.ts';
import { inCallOrder, judgeLoop } from './judge-loop.ts';
import type { LoopModel } from './loop-model.ts';
import type { Round } from './loop-script.ts';

export interface LoopStage {
  loop: NonNullable<Adapter['loop']>;
  model: LoopModel;
  url: string;
  seed: number;
}

export function stageLoop(
  { loop, model, url, seed }: LoopStage,
  rounds: readonly Round[],
  { testCase, request, mode, split }: Attempt,
): Staged {
  const { dialect } = testCase;
  const cues = rounds.map(({ emission }) =>
    model.load({ dialect, emission, split, seed, wholeTokens: [], stalls: false }),
  );
  model.rounds = cues;
  model.surplus = 0;
  const job: LoopJob = {
    url,
    model: SCRIPTED_MODEL_ID,
    messages: withKey(request.messages ?? [], cues[0]?.key ?? ''),
    tools: request.tools ?? [],
    stream: mode === 'streamed',
    results: rounds.flatMap(({ calls }) => calls).map((_, index) => `Result number ${index + 1} is ready`),
  };
  const texts = rounds.map(({ emission }) => emission.text);
  const [preferred] = testCase.steps[0].expect;

  return {
    request: { op: 'loop', ...job },
    pieces: texts.slice(0, 1),
    known: { text: texts.join('\n'), end: 'stop' },
    relayed: preferred,
    async answer(signal) {
      const answer = await askAdapter(() => loop(structuredClone(job)), signal);
      if ('failure' in answer) return answer;
      const judgement = judgementOf(answer.reply, 'stop');
      const { turn, findings } = judgement;
      findings.push(
        ...judgeLoop(
          job,
          rounds,
          turn.calls,
          cues.flatMap(({ requests }) => requests),
        ),
      );
      if (model.surplus > 0) {
        const message = 'Expected a turn with no calls to end the loop, but the model was asked again.';
        findings.push(missed('expect/upstream', message));
      }
      return { ...judgement, turn: { ...turn, calls: inCallOrder(turn.calls, rounds) } };
    },
    async proveDelivery(judgement) {
      const requests = cues.flatMap((cue) => cue.requests);
      const refusal = cues[0]?.refusal ?? judgement?.turn.error?.message;
      if (requests.length === 0) {
        return refusal === undefined
          ? { state: 'not-reached' }
          : { state: 'diverted', reason: `the client did not reach the model: ${refusal}` };
      }
      // An adapter that never streams would otherwise pass as if it had.
      if ((requests[0]?.stream === true) !== job.stream) {
        return { state: 'diverted', reason: `the client was to ask for a ${mode} answer, and did not` };
      }
      // The last request holds the whole history, so it is the one to show.
      return { state: 'delivered', received: requests.slice(-1) };
    },
    release() {
      for (const cue of cues) model.unload(cue);
    },
  };
}

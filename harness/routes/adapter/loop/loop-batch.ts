import type { Case } from '../../../corpus/case.ts';
import { missed } from '../../../judge/expect/expectations.ts';
import { type Cue, SCRIPTED_MODEL_ID, ScriptedModel } from '../../../upstream/scripted-model.ts';
import { startUpstream } from '../../../upstream/start-upstream.ts';
import type { Attempt, Batch, ReplayTarget, Staged } from '../../route.ts';
import { withKey } from '../../scripted.ts';
import type { Adapter, LoopJob } from '../adapter.ts';
import { askAdapter, judgementOf } from '../asking.ts';
import { inCallOrder, judgeLoop } from './judge-loop.ts';
import { asLoopCase, loopScript, type Round } from './loop-script.ts';

/** `cases` all have a loop script. */
export function loopBatch(
  cases: readonly Case[],
  client: Pick<LoopStage, 'loop' | 'seed'>,
  target: Omit<ReplayTarget, 'stage' | 'close'>,
): Batch {
  const scripts = new Map(cases.map((testCase) => [testCase.id, loopScript(testCase) as Round[]]));
  return {
    cases: cases.map((testCase) => asLoopCase(testCase, scripts.get(testCase.id) as Round[])),
    dialects: [],
    async open() {
      const model = new LoopModel();
      const upstream = await startUpstream(model);
      return {
        ...target,
        stage: async (attempt) => {
          const { id, steps } = attempt.testCase;
          // The control case is a loop of one round.
          const rounds = scripts.get(id) ?? [{ emission: steps[0].emission, calls: [] }];
          return stageLoop({ ...client, model, url: upstream.url }, rounds, attempt);
        },
        close: upstream.close,
      };
    },
  };
}

/** Answers the requests of one tool loop with its rounds in turn, whatever the client sends back. */
class LoopModel extends ScriptedModel {
  /** The key of the first selects them all. */
  rounds: Cue[] = [];
  /** Requests that came after the last round, and were refused. */
  surplus = 0;

  override cueFor(request: unknown): Cue | undefined {
    const keyed = super.cueFor(request);
    if (!keyed || keyed !== this.rounds[0]) return undefined;
    const next = this.rounds.find(({ requests }) => requests.length === 0);
    if (!next) this.surplus++;
    return next;
  }
}

interface LoopStage {
  loop: NonNullable<Adapter['loop']>;
  model: LoopModel;
  url: string;
  seed: number;
}

function stageLoop(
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

import type { Case } from '../../../corpus/case.ts';
import { startUpstream } from '../../../upstream/start-upstream.ts';
import type { Batch, Target } from '../../route.ts';
import { asLoopCase } from './as-loop-case.ts';
import { LoopModel } from './loop-model.ts';
import { loopScript, type Round } from './loop-script.ts';
import { type LoopStage, stageLoop } from './stage-loop.ts';

/** `cases` all have a loop script. */
export function loopBatch(
  cases: readonly Case[],
  client: Pick<LoopStage, 'loop' | 'seed'>,
  target: Omit<Target, 'stage' | 'close'>,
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

import type { Case } from '../../../corpus/case.ts';
import type { Batch, Target } from '../../route.ts';
import type { RouteSettings } from '../../route-settings.ts';
import type { Adapter, Feature } from '../adapter.ts';
import { parseVariants } from './parse-variants.ts';
import { stageParse } from './stage-parse.ts';
import { weighParse } from './weigh-parse.ts';
import { withoutFinishReasons } from './without-finish-reasons.ts';

interface Parser {
  parse: NonNullable<Adapter['parse']>;
  featuresOf(testCase: Case): Feature[];
}

export function parseBatch(
  cases: readonly Case[],
  { parse, featuresOf }: Parser,
  target: Omit<Target, 'stage' | 'close'>,
  settings: RouteSettings,
): Batch {
  const statesFinish = (testCase: Case): boolean => featuresOf(testCase).includes('finish_reason');
  return {
    cases: cases.map((testCase) => (statesFinish(testCase) ? testCase : withoutFinishReasons(testCase))),
    dialects: [...new Set(cases.map(({ dialect }) => dialect))],
    variantsOf: (testCase) => parseVariants(testCase, featuresOf(testCase)),
    weigh: (testCase, runs) =>
      weighParse(runs, featuresOf(testCase), settings.dialects.get(testCase.dialect)?.tokens ?? []),
    open: async () => ({
      ...target,
      stage: async (attempt) => stageParse(parse, featuresOf(attempt.testCase), attempt, settings),
      async close() {},
    }),
  };
}

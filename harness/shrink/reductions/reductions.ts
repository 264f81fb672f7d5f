import type { Case } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import { smallerTurns } from '../../generate/smaller-turns.ts';
import { sameJson } from '../../support/json.ts';
import type { Reduction } from '../splits.ts';
import { wellFormedStepOf } from './edit-case.ts';
import { fewerArguments } from './fewer-arguments.ts';
import { fewerCuts } from './fewer-cuts.ts';
import { fewerParts } from './fewer-parts.ts';
import { fewerWords } from './fewer-words.ts';
import { shorterValues } from './shorter-values.ts';
import { smallerRequest } from './smaller-request.ts';

/** Every single step toward a smaller case. None of them asks a parser what the new text means. */
export function* reductionsOf(
  testCase: Case,
  dialect: Dialect,
  mayJoinDeltas: boolean,
): Generator<Reduction> {
  // The steps edit a request in the terms of Chat Completions, which another API's own form would not follow.
  for (const reduction of everyReduction(testCase, dialect, mayJoinDeltas))
    if (!testCase.ownRequest || sameJson(reduction.testCase.request, testCase.request)) yield reduction;
}

function* everyReduction(testCase: Case, dialect: Dialect, mayJoinDeltas: boolean): Generator<Reduction> {
  const step = wellFormedStepOf(testCase);
  if (step) yield* smallerTurns(testCase, step, dialect);
  yield* fewerParts(testCase, dialect);
  yield* fewerArguments(testCase);
  yield* smallerRequest(testCase);
  yield* fewerWords(testCase, dialect);
  yield* shorterValues(testCase, dialect);
  if (mayJoinDeltas) yield* fewerCuts(testCase);
}

import type { Case } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import type { Reduction } from './candidate.ts';
import { fewerArguments } from './reductions/fewer-arguments.ts';
import { fewerCuts } from './reductions/fewer-cuts.ts';
import { fewerParts } from './reductions/fewer-parts.ts';
import { fewerWords } from './reductions/fewer-words.ts';
import { shorterValues } from './reductions/shorter-values.ts';
import { smallerRequest } from './reductions/smaller-request.ts';

/** Every single step toward a smaller case. None of them asks a parser what the new text means. */
export function* reductionsOf(
  testCase: Case,
  dialect: Dialect,
  mayJoinDeltas: boolean,
): Generator<Reduction> {
  yield* fewerParts(testCase, dialect);
  yield* fewerArguments(testCase);
  yield* smallerRequest(testCase);
  yield* fewerWords(testCase, dialect);
  yield* shorterValues(testCase, dialect);
  if (mayJoinDeltas) yield* fewerCuts(testCase);
}

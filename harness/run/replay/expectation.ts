import type { Step } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import {
  type Expectation,
  type Match,
  matchExpectation,
  untouchedOutcomes,
} from '../../judge/expect/match-expectation.ts';
import type { Finding } from '../../judge/finding.ts';
import type { ClientName } from '../../judge/harm/harm.ts';
import type { Judgement } from '../../judge/judgement.ts';
import { compareUsage } from '../../judge/rules/usage/relayed.ts';
import type { VariantResult } from '../../results/format.ts';
import type { Attempt } from '../../routes/route.ts';
import { APIS } from '../../wire/apis.ts';
import { forcesCall } from '../../wire/chat-request.ts';
import { type Answer, toFinding, uncleanEnding } from '../answer.ts';
import type { StagedAnswer } from './deliver.ts';

/** Weighs a delivered emission's answer against the case. `binds`: the target is held to the listed outcomes. */
export function weighAnswer(
  { staged, answer, delivery }: StagedAnswer & { answer: Answer },
  attempt: Attempt,
  dialect: Dialect,
  binds: boolean,
  forClient?: ClientName,
): Pick<VariantResult, 'matched' | 'expected'> & { findings: Finding[] } {
  const { judgement } = answer;
  const { testCase, request } = attempt;
  const { emission, expect } = testCase.steps[attempt.step] as Step;
  const expectation = {
    outcomes: expect,
    untouched: untouchedOutcomes(staged.relayed, dialect, emission.reasoning_open),
    level: testCase.level,
    binds,
    emission: emission.text,
    // Where the finish reason is only inferred, a turn with calls cannot say `stop` either.
    forced: forcesCall(request) || !APIS[answer.exchange.api].statesFinishReason,
  };
  let match = matchEveryChoice(judgement, request.n ?? 1, expectation);
  if ('nearest' in match && forClient && copesWithFinish(judgement))
    match = matchExpectation({ ...judgement.turn, finishReason: match.nearest.finishReason }, expectation);

  if ('nearest' in match) {
    const findings = [...match.findings, ...judgement.findings.map(toFinding)];
    return { expected: match.nearest, findings };
  }
  // What follows from an accepted turn is no fault: a fenced example that rightly stays is no leak.
  const ruleFindings = judgement.findings.filter(({ aboutMeaning }) => !aboutMeaning).map(toFinding);
  const counted =
    delivery.state === 'delivered' && staged.known.end === 'stop' && !request.stop && (request.n ?? 1) === 1
      ? delivery.usage
      : undefined;
  const { usage } = judgement.turn;
  return {
    matched: match.matched,
    findings: [
      ...(match.warning ? [match.warning] : []),
      ...ruleFindings,
      ...(counted && usage ? compareUsage(counted, usage) : []),
      ...uncleanEnding(answer),
    ],
  };
}

/** The finish reason is wrong in a way after which the client was measured to go on rightly. */
function copesWithFinish({ findings }: Judgement): boolean {
  const onFinish = findings.filter(({ rule }) => /^(finish\/|messages\/stop-)/.test(rule));
  return onFinish.length > 0 && onFinish.every(({ harms }) => harms?.length === 0);
}

/** The model writes the same for each of the `n` choices. */
function matchEveryChoice(
  { turn, otherChoices = [] }: Judgement,
  n: number,
  expectation: Expectation,
): Match {
  const first = matchExpectation(turn, expectation);
  if ('nearest' in first || turn.error) return first;
  for (const [index, other] of otherChoices.slice(0, n - 1).entries()) {
    const match = matchExpectation(other, expectation);
    if (!('nearest' in match)) continue;
    const placed = (finding: Finding): Finding => ({
      ...finding,
      message: `In choice ${index + 1}: ${finding.message}`,
    });
    return { ...match, findings: match.findings.map(placed) };
  }
  return first;
}

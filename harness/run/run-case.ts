import type { Case } from '../corpus/case.ts';
import { compareVariants, turnOf } from './compare-variants.ts';
import { followingRequest, openingRequest } from './conversation.ts';
import { hangUp } from './hang-up.ts';
import type { Variant } from './results.ts';
import { runStep, type Session, type StepRun } from './run-step.ts';

/** Runs every step of a case in every variant, and checks that the variants agree. */
export async function runCase(
  session: Session,
  testCase: Case,
  variants: readonly Variant[],
  binds: boolean,
): Promise<StepRun[]> {
  const runs: StepRun[] = [];
  for (const variant of variants) {
    const isFirstOfMode = runs.every(({ attempt }) => attempt.mode !== variant.mode);
    runs.push(
      ...(await runVariant(session, testCase, variant, binds, testCase.afterDisconnect && isFirstOfMode)),
    );
    if (runs.at(-1)?.endsCase || session.health.lost) break;
  }
  for (const run of runs) {
    const first = runs.find((other) => other.attempt.step === run.attempt.step && turnOf(other));
    const difference = first && first !== run && compareVariants(first, run);
    if (difference) run.findings.push(difference);
  }
  return runs;
}

async function runVariant(
  session: Session,
  testCase: Case,
  variant: Variant,
  binds: boolean,
  hangsUpFirst: boolean,
): Promise<StepRun[]> {
  const runs: StepRun[] = [];
  let request = openingRequest(testCase, variant, session.unsupported);
  for (const step of testCase.steps.keys()) {
    const attempt = { ...variant, testCase, step, request, hangsUp: false };
    const afterHangUp = hangsUpFirst && step === 0 ? await hangUp(session, attempt) : undefined;
    const run = await runStep(session, attempt, binds, { afterHangUp: afterHangUp !== undefined });
    runs.push({ ...run, findings: [...run.findings, ...(afterHangUp ?? [])] });

    const turn = turnOf(run);
    const next = testCase.steps[step + 1];
    // With no call, or no id to answer under, a client could not go on either.
    if (!next || !turn || run.matched === undefined || turn.calls.length === 0) break;
    if (turn.calls.some(({ id }) => !id)) break;
    request = followingRequest(request, turn, next.results);
  }
  return runs;
}

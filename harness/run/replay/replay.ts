import type { Case } from '../../corpus/case.ts';
import { binds } from '../../corpus/claims.ts';
import { dialectControl, plainControl } from '../../corpus/control-cases.ts';
import type { Batch, Route, Target } from '../../routes/route.ts';
import { CallproofError } from '../../support/errors.ts';
import type { ApiName } from '../../wire/apis.ts';
import { toResponsesRequest } from '../../wire/responses/to-responses-request.ts';
import { Health } from '../health.ts';
import { caseResult, type Unaddressed, unjudgedResult } from '../keeper.ts';
import { runCase } from './case.ts';
import type { Line } from './deliver.ts';
import type { Session } from './step.ts';

const MOST_ERRORS_IN_A_ROW = 5;

export interface BatchContext extends Omit<Line, 'target'> {
  route: Route;
  /** Grows as control cases prove dialects, where the route works that way. */
  claims: Set<string>;
  claimsAreStated: boolean;
  opened(target: Target): void;
  record(result: Unaddressed): void;
  problem(message: string): void;
}

/** Opens the batch's target, proves that it works, and replays the cases. Rejects only when interrupted. */
export async function runBatch(batch: Batch, context: BatchContext): Promise<void> {
  // Scripted failures go last, so that a gateway that then rests its upstream costs no other case.
  const waiting = batch.cases.toSorted((a, b) => Number(failsOnPurpose(a)) - Number(failsOnPurpose(b)));
  let target: Target | undefined;
  try {
    target = await batch.open(context.signal);
    context.opened(target);
    const line = { ...context, target };
    const control = batch.controls?.plain ?? plainControl(waiting[0]?.dialect ?? '');
    const route = { ...context.route, variantsOf: batch.variantsOf ?? context.route.variantsOf };
    const health = await Health.establish(line, route, control);
    const session = { ...line, health };
    const unproven = await proveClaims(batch, session, context);

    let errorsInARow = 0;
    for (let testCase = waiting[0]; testCase; testCase = waiting[0]) {
      if (health.lost) throw new CallproofError('setup', `The target stopped working: ${health.lost}.`);
      if (errorsInARow === MOST_ERRORS_IN_A_ROW) {
        throw new CallproofError(
          'setup',
          `Gave up after ${errorsInARow} cases in a row could not be judged.`,
        );
      }
      const reason = unproven.get(testCase.dialect);
      const result = reason
        ? unjudgedResult(testCase, 'skip', reason)
        : await replay(session, testCase, batch, context).catch(ownFault(testCase, context.signal));
      errorsInARow = result.verdict === 'error' ? errorsInARow + 1 : 0;
      context.record(result);
      waiting.shift();
    }
  } catch (error) {
    if (!(error instanceof CallproofError)) throw error;
    context.problem(error.message);
    for (const testCase of waiting)
      context.record(unjudgedResult(testCase, 'error', `not run. ${error.message.split('\n')[0]}`));
  } finally {
    await target?.close();
  }
}

/** A reply that trips callproof itself costs its case, and not the run. */
function ownFault(testCase: Case, signal: AbortSignal): (error: unknown) => Unaddressed {
  return (error) => {
    if (signal.aborted || error instanceof CallproofError) throw error;
    const [what, where = ''] = String(error instanceof Error ? error.stack : error).split(/\n\s+(?=at )/);
    return unjudgedResult(testCase, 'error', `internal error, please report it: ${what} ${where}`.trim());
  };
}

function failsOnPurpose({ steps }: Case): boolean {
  return steps.some(({ emission, retry }) => emission.end === 'error' || retry?.end === 'error');
}

async function replay(
  session: Session,
  testCase: Case,
  batch: Batch,
  { route, claims }: BatchContext,
): Promise<Unaddressed> {
  const variants = batch.variantsOf?.(testCase) ?? route.variantsOf(testCase);
  const runs = await runCase(session, testCase, variants, binds(testCase, claims));
  const result = caseResult(testCase, batch.weigh?.(testCase, runs) ?? runs, session.api);
  const last = runs.at(-1)?.attempt;
  const wasCutShort = last?.mode !== variants.at(-1)?.mode || last?.split !== variants.at(-1)?.split;
  if (!wasCutShort || result.verdict === 'fail' || result.verdict === 'error') return result;
  return { ...result, verdict: 'error', reason: `the target is down: ${session.health.lost}` };
}

/** Runs the dialects' control cases, and returns why each dialect that must be skipped is. */
async function proveClaims(
  batch: Batch,
  session: Session,
  context: BatchContext,
): Promise<Map<string, string>> {
  const { route, claims, claimsAreStated } = context;
  const unproven = new Map<string, string>();
  for (const dialect of session.dialects.values()) {
    const { name } = dialect;
    const needsProof = claimsAreStated ? claims.has(name) : route.defaultClaims === 'proven';
    if (!needsProof || !batch.dialects.includes(name)) continue;

    const control = await replay(session, batch.controls?.call ?? dialectControl(dialect), batch, context);
    const failure = control.reason ?? missingCall(control, claimsAreStated);
    if (failure === undefined) claims.add(name);
    else if (claimsAreStated)
      context.problem(`The target claims ${name}, but its control case failed: ${failure}`);
    else unproven.set(name, `the target does not parse the control case of ${name}: ${failure}`);
    if (unproven.has(name) && batch.adviceIfUnparsed) {
      context.problem(`The control case of ${name} failed: ${failure} ${batch.adviceIfUnparsed}`);
    }
  }
  return unproven;
}

// A stated claim must hold in every variant. Otherwise one parsed call shows that the target knows the dialect,
// and what it gets wrong in the others is for the cases to find.
function missingCall({ findings, variants }: Unaddressed, inEveryVariant: boolean): string | undefined {
  const misses = findings.filter(
    ({ rule, severity }) => severity === 'error' && (rule === 'expect/tool-calls' || rule === 'expect/error'),
  );
  return misses.length >= (inEveryVariant ? 1 : variants.length) ? misses[0]?.message : undefined;
}

/** Why a case cannot be tried at all, or undefined if it can. */
export function whySkipped(
  testCase: Case,
  route: Route,
  api: ApiName,
  unsupported: readonly string[],
): string | undefined {
  if (testCase.draft) {
    return `its expectation is a draft from the ${testCase.draft}. Check it, then delete the line "draft"`;
  }
  const field = unsupported.find((name) => testCase.request[name] !== undefined);
  if (field !== undefined) return `the target does not support "${field}"`;
  const translated = api === 'responses' ? toResponsesRequest(testCase.request) : undefined;
  if (translated && 'unsupported' in translated) return translated.unsupported;
  return route.whyUndeliverable(testCase);
}

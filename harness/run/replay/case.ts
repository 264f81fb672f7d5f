import type { Case } from '../../corpus/case.ts';
import { skipped, type Unjudged, verdictOf, worstOf } from '../../judge/finding.ts';
import type { CaseResult, Evidence, Variant, VariantResult } from '../../results/format.ts';
import type { Batch } from '../../routes/route.ts';
import { APIS, type ApiName } from '../../wire/apis.ts';
import { tokenLimit } from '../../wire/chat-request.ts';
import { nextRequest } from '../../wire/own-request.ts';
import { keptEvidence, keptTurn } from '../keeper.ts';
import { compareVariants, turnOf } from './compare-variants.ts';
import { openingRequest } from './deliver.ts';
import { hangUp, pauseModel } from './mid-answer.ts';
import { type ReplaySession, runStep, type StepRuling } from './step.ts';
import { weighWayIn } from './way-in.ts';

// A runaway response must not make results.json too large to open.
const KEPT = { text: 2 * 2 ** 20, items: 10_000, events: 4 * 2 ** 20 };

/** Runs every step of a case in every variant. `binds`: the target is held to the listed outcomes. */
export async function runCase(
  session: ReplaySession,
  testCase: Case,
  variants: readonly Variant[],
  binds: boolean,
  weigh?: Batch['weigh'],
): Promise<CaseResult> {
  const rulings: StepRuling[] = [];
  let untried = variants.length;
  for (const variant of variants) {
    const isFirstOfMode = rulings.every(({ attempt }) => attempt.mode !== variant.mode);
    rulings.push(...(await runVariant(session, testCase, variant, binds, isFirstOfMode)));
    untried--;
    if (rulings.at(-1)?.endsCase || session.health.lost) break;
  }
  for (const ruling of rulings) {
    const first = rulings.find((other) => other.attempt.step === ruling.attempt.step && turnOf(other));
    const difference = first && first !== ruling && compareVariants(first, ruling);
    if (difference) ruling.findings.push(difference);
  }
  const result = caseResult(testCase, weigh?.(testCase, rulings) ?? rulings, session.client.api);
  if (untried === 0 || result.verdict === 'fail' || result.verdict === 'error') return result;
  return {
    ...result,
    verdict: 'error',
    skip_kind: undefined,
    reason: `the target is down: ${session.health.lost}`,
  };
}

async function runVariant(
  session: ReplaySession,
  testCase: Case,
  variant: Variant,
  binds: boolean,
  isFirstOfMode: boolean,
): Promise<StepRuling[]> {
  const rulings: StepRuling[] = [];
  let request = openingRequest(testCase, variant, session.unsupported);
  for (const step of testCase.steps.keys()) {
    const attempt = { ...variant, testCase, step, request, hangsUp: false };
    const isFirst = isFirstOfMode && step === 0;
    const afterHangUp = isFirst && testCase.afterDisconnect ? await hangUp(session, attempt) : undefined;
    const ruling = excuseLowLimit(
      await runStep(session, attempt, binds, { afterHangUp: afterHangUp !== undefined }),
      session.client.api,
    );
    const pauses = isFirst && testCase.paused && variant.mode === 'streamed' && ruling.matched !== undefined;
    const paused = pauses ? await pauseModel(session, attempt) : [];
    const findings = [...ruling.findings, ...(afterHangUp ?? []), ...(Array.isArray(paused) ? paused : [])];
    const unjudged = Array.isArray(paused) || verdictOf(findings) === 'fail' ? ruling.unjudged : paused;
    rulings.push(weighWayIn({ ...ruling, findings, unjudged }, rulings.at(-1), session, binds));

    const turn = turnOf(ruling);
    const next = testCase.steps[step + 1];
    // With no call, or no id to answer under, a client could not go on either.
    if (!next || !turn || ruling.matched === undefined || 'failure' in ruling.answer) break;
    if ((next.results.length > 0 && turn.calls.length === 0) || turn.calls.some(({ id }) => !id)) break;
    request = nextRequest(request, { exchange: ruling.answer.exchange, turn }, next);
  }
  return rulings;
}

/** OpenAI refuses a limit this low, so a target is held to it only once it has shown that it takes it. */
function excuseLowLimit(ruling: StepRuling, api: ApiName): StepRuling {
  const { title, fewestTokens } = APIS[api];
  const limit = tokenLimit(ruling.staged.request) ?? fewestTokens;
  const wasTaken = turnOf(ruling)?.finishReason === 'length';
  if (
    limit < 1 ||
    limit >= fewestTokens ||
    wasTaken ||
    ruling.endsCase ||
    verdictOf(ruling.findings) !== 'fail'
  )
    return ruling;
  const reason = `${title} takes no token limit under ${fewestTokens}, so a target may refuse or raise it`;
  const { attempt, staged, answer, delivery } = ruling;
  return { attempt, staged, answer, delivery, findings: [], unjudged: skipped('inexpressible', reason) };
}

function caseResult(testCase: Case, rulings: readonly StepRuling[], api: ApiName): CaseResult {
  const variants = rulings.map(variantResult);
  return {
    ...emptyResult(testCase, worstOf(variants)),
    relayed:
      rulings.some(({ matched }) => typeof matched === 'string') &&
      rulings.every(({ expected }) => !expected),
    meaningOnly: rulings.some(({ staged }) => staged.answer) || undefined,
    findings: rulings.flatMap(({ findings, attempt: { mode, split, step } }) =>
      findings.map((finding) => ({ ...finding, api, mode, split, step })),
    ),
    variants,
  };
}

export function unjudgedResult(testCase: Case, unjudged: Unjudged): CaseResult {
  return emptyResult(testCase, unjudged);
}

function emptyResult(
  testCase: Case,
  standing: Pick<CaseResult, 'verdict' | 'reason' | 'skip_kind'>,
): CaseResult {
  const { id, title, note, dialect, profile, level, origin, source } = testCase;
  const aliases = testCase.aliases.length > 0 ? testCase.aliases : undefined;
  const steps = testCase.steps.map(({ emission, retry, expect }) => ({ emission, retry, expect }));
  const described = { id, aliases, title, note, dialect, profile, level, origin, source, steps };
  return { ...described, ...standing, relayed: false, findings: [], variants: [], command: '' };
}

function variantResult(ruling: StepRuling): VariantResult {
  const {
    attempt: { mode, split, step },
    answer,
    unjudged,
    matched,
    expected,
  } = ruling;
  const verdict = unjudged?.verdict ?? verdictOf(ruling.findings);
  const evidence = verdict === 'pass' ? undefined : evidenceOf(ruling);
  return {
    mode,
    split,
    step,
    verdict,
    ...unjudged,
    matched,
    expected,
    ms: answer.ms,
    promptSeenBy: ruling.prompt?.seenBy,
    actual: keptTurn(answer, KEPT),
    evidence,
  };
}

function evidenceOf({ answer, staged, prompt, findings }: StepRuling): Evidence {
  const isAboutUpstream = findings.some(({ rule, loss }) => loss || rule === 'expect/upstream');
  return {
    ...keptEvidence(answer, staged.pieces, KEPT),
    ...(staged.answer && { status: undefined }),
    upstreamRequest: isAboutUpstream && prompt?.form === 'request' ? prompt.request : undefined,
    prompt: isAboutUpstream && prompt?.form === 'text' ? prompt.text : undefined,
  };
}

import type { Case } from '../corpus/case.ts';
import { verdictOf, worstVerdict } from '../judge/verdict.ts';
import type { Api } from '../wire/exchange.ts';
import { keptText } from './kept-text.ts';
import type { CaseResult, Evidence, VariantResult } from './results.ts';
import type { StepRun } from './run-step.ts';

// A runaway response must not make results.json too large to open.
const MAX_KEPT_TEXT = 2 * 2 ** 20;
const MAX_KEPT_EVENTS = 10_000;

export type Unaddressed = Omit<CaseResult, 'command'>;

export function caseResult(testCase: Case, runs: readonly StepRun[], api: Api): Unaddressed {
  const variants = runs.map(variantResult);
  const verdict = worstVerdict(variants.map((variant) => variant.verdict));
  return {
    ...described(testCase),
    verdict,
    reason: variants.find((variant) => variant.verdict === verdict)?.reason,
    relayed:
      runs.some(({ matched }) => typeof matched === 'string') && runs.every(({ expected }) => !expected),
    meaningOnly: runs.some(({ trip }) => trip.staged.answer) || undefined,
    findings: runs.flatMap(({ findings, attempt: { mode, split, step } }) =>
      findings.map((finding) => ({ ...finding, api, mode, split, step })),
    ),
    variants,
  };
}

export function unjudgedResult(testCase: Case, verdict: 'skip' | 'error', reason: string): Unaddressed {
  return { ...described(testCase), verdict, reason, relayed: false, findings: [], variants: [] };
}

function described(testCase: Case): Omit<Unaddressed, 'verdict' | 'relayed' | 'findings' | 'variants'> {
  const { id, aliases, title, note, dialect, level, origin, source } = testCase;
  const steps = testCase.steps.map(({ emission, expect }) => ({ emission, expect }));
  return {
    id,
    aliases: aliases.length > 0 ? aliases : undefined,
    title,
    note,
    dialect,
    level,
    origin,
    source,
    steps,
  };
}

function variantResult(run: StepRun): VariantResult {
  const { attempt, trip, unjudged, matched, expected } = run;
  const verdict = unjudged?.verdict ?? verdictOf(run.findings);
  const { mode, split, step } = attempt;
  const result: VariantResult = {
    mode,
    split,
    step,
    verdict,
    reason: unjudged?.reason,
    matched,
    expected,
    ms: trip.ms,
  };
  if (!('failure' in trip.result)) {
    const { growth: _growth, content, reasoning, calls, ...rest } = trip.result.judgement.turn;
    const keptCalls = calls.slice(0, MAX_KEPT_EVENTS).map((call) => ({
      ...call,
      id: call.id && kept(call.id),
      name: kept(call.name),
      text: kept(call.text),
    }));
    result.actual = {
      ...rest,
      content: kept(content),
      reasoning: kept(reasoning),
      refusal: kept(rest.refusal),
      finishReason: rest.finishReason && kept(rest.finishReason),
      calls: keptCalls,
    };
  }
  if (verdict !== 'pass') result.evidence = evidenceOf(run);
  return result;
}

function evidenceOf({ trip, findings }: StepRun): Evidence {
  const { body, staged, result, delivery } = trip;
  const isAboutUpstream = findings.some(({ rule }) => rule === 'expect/upstream');
  const upstreamRequest =
    isAboutUpstream && delivery.state === 'delivered' ? delivery.received?.[0] : undefined;
  const sent = { request: body, pieces: staged.pieces, upstreamRequest };
  if ('failure' in result) return { ...sent, events: [] };

  let room = 2 * MAX_KEPT_TEXT;
  const events = result.judgement.events.slice(0, MAX_KEPT_EVENTS).flatMap((event) => {
    if (room <= 0) return [];
    room -= event.text.length;
    return [{ ...event, text: kept(event.text) }];
  });
  return {
    ...sent,
    status: staged.answer ? undefined : result.exchange.status,
    contentType: result.exchange.headers['content-type'],
    events,
  };
}

function kept(text: string): string {
  return keptText(text, MAX_KEPT_TEXT);
}

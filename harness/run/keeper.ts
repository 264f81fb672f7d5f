import type { Case } from '../corpus/case.ts';
import { verdictOf, worstVerdict } from '../judge/verdict.ts';
import type { CaseResult, Evidence, VariantResult } from '../results/format.ts';
import type { ApiName } from '../wire/apis.ts';
import type { StepRun } from './replay/step.ts';

// A runaway response must not make results.json too large to open.
const MAX_KEPT_TEXT = 2 * 2 ** 20;
const MAX_KEPT_EVENTS = 10_000;

export type Unaddressed = Omit<CaseResult, 'command'>;

export function caseResult(testCase: Case, runs: readonly StepRun[], api: ApiName): Unaddressed {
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

const ROOM = 128 * 2 ** 20;
const SHORT_TEXT = 500;
const FEW = 20;

/**
 * Returns what a run holds on to of each result. A target that answers every case with megabytes must not use
 * up the memory, so once `room` characters are kept, only the starts of later replies are.
 */
export function resultKeeper(room = ROOM): (result: Unaddressed) => Unaddressed {
  let left = room;
  return (result) => {
    let isWhole = result.verdict === 'pass';
    const variants = result.variants.map((variant) => {
      left -= sizeOf(variant);
      isWhole &&= left >= 0;
      return left >= 0 ? variant : abridged(variant);
    });
    // A slice of a string keeps the whole alive, and a copy does not.
    return isWhole ? result : structuredClone({ ...result, variants });
  };
}

function sizeOf({ actual, evidence }: VariantResult): number {
  let size = actual ? actual.content.length + actual.reasoning.length + actual.refusal.length : 0;
  for (const { id, name, text } of actual?.calls ?? []) size += (id?.length ?? 0) + name.length + text.length;
  for (const { text } of evidence?.events ?? []) size += text.length;
  return size;
}

function abridged(variant: VariantResult): VariantResult {
  const { actual, evidence } = variant;
  return {
    ...variant,
    actual: actual && {
      ...actual,
      content: short(actual.content),
      reasoning: short(actual.reasoning),
      refusal: short(actual.refusal),
      calls: actual.calls.slice(0, FEW).map((call) => ({
        ...call,
        id: call.id && short(call.id),
        name: short(call.name),
        text: short(call.text),
      })),
    },
    evidence: evidence && {
      ...evidence,
      events: evidence.events.slice(0, FEW).map((event) => ({ ...event, text: short(event.text) })),
    },
  };
}

function short(text: string): string {
  return text.length > SHORT_TEXT ? `${text.slice(0, SHORT_TEXT)}… (the rest is not kept)` : text;
}

/** As much of a text as the results keep, with its whole length where it is cut. */
export function keptText(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength)}… (${text.length} characters in all)` : text;
}

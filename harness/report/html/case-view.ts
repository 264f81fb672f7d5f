import { isDeepStrictEqual } from 'node:util';
import { type Outcome, toleranceOf } from '../../corpus/case.ts';
import { isJudged } from '../../judge/finding.ts';
import {
  belongsTo,
  type CaseFinding,
  type CaseResult,
  type Evidence,
  type Results,
  type VariantResult,
} from '../../results/format.ts';
import { shortened } from '../../support/text.ts';
import { kindOf } from '../causes.ts';
import { brokenClients, counted, placeOf, variantName } from '../wording.ts';
import { comparisonRows } from './comparison-rows.ts';
import { emissionView } from './emission-view.ts';
import { eventRows } from './event-rows.ts';
import { type Fold, foldVariants } from './fold-variants.ts';
import { lossView } from './loss-view.ts';
import { plainSpans } from './spans.ts';

type StepResult = CaseResult['steps'][number];

const MOST_FINDINGS = 20;
const LONGEST_MESSAGE = 1500;
const LONGEST_REQUEST = 4000;

/** What `case.hbs` shows when a case is opened. */
export function caseView(result: CaseResult, results: Results): object {
  const markers = Object.hasOwn(results.markers, result.dialect)
    ? (results.markers[result.dialect] ?? [])
    : [];
  const findingsView = (findings: CaseFinding[]): object[] =>
    findings.slice(0, MOST_FINDINGS).map((finding) => ({
      ...finding,
      kind: kindOf(finding),
      message: shortened(finding.message, LONGEST_MESSAGE),
      place: placeOf(finding, result.steps.length),
      breaks: brokenClients(finding, results),
      loss: lossView(finding),
    }));
  const steps = result.steps.map((step, index) => {
    const folds = foldVariants(result, index);
    const ran = folds.some(({ shown }) => shown.actual ?? shown.evidence);
    const isShown = (outcome: Outcome): boolean =>
      folds.some(({ shown }) => shown.actual && isDeepStrictEqual(expectedOf(shown, step), outcome));
    return {
      heading: result.steps.length > 1 ? `Step ${index + 1} of ${result.steps.length}` : undefined,
      emission: folds[0]?.shown.evidence
        ? undefined
        : emissionView(step.emission, markers, step.emission.chunks),
      folds: folds.map((fold, place) => ({
        open: place === 0 && fold.shown.verdict === result.verdict,
        ...foldView(fold, step, markers),
        findings: findingsView(fold.findings),
        moreFindings: Math.max(fold.findings.length - MOST_FINDINGS, 0),
      })),
      outcomes: step.expect.every(isShown) ? undefined : outcomesView(step, !ran),
    };
  });
  const unplaced = result.findings.filter(
    (finding) => !result.variants.some((run) => belongsTo(finding, run)),
  );
  return {
    ...result,
    sourceIsLink: /^https?:\/\/\S+$/i.test(result.source ?? ''),
    reason: result.reason && shortened(result.reason, LONGEST_MESSAGE),
    prompt: isJudged(result.verdict) && promptText(result),
    findings: findingsView(unplaced),
    steps,
  };
}

function promptText({ variants }: CaseResult): string {
  const way = variants.find(({ promptSeenBy }) => promptSeenBy)?.promptSeenBy;
  return way ? `seen through ${way}` : 'not seen, so not judged';
}

function foldView({ variants, shown, findings }: Fold, step: StepResult, markers: string[]): object {
  const { matched, actual, evidence } = shown;
  const expected = expectedOf(shown, step);
  const rules = [...new Set(findings.map((finding) => finding.rule))];
  const isKnown = shown.verdict === 'fail' && findings.some((finding) => kindOf(finding) === 'known');
  const isNew = findings.some((finding) => kindOf(finding) === 'fail');
  const isRelayed = shown.verdict === 'pass' && typeof matched === 'string';
  return {
    standing: isKnown && !isNew ? 'known' : isRelayed ? 'relayed' : shown.verdict,
    names: variants.map(variantName),
    shownName: variants.length > 1 && evidence ? variantName(shown) : undefined,
    rules,
    reason: shown.reason && shortened(shown.reason, LONGEST_MESSAGE),
    match: matchText(shown, step),
    emission: evidence && emissionView(step.emission, markers, evidence.pieces),
    comparison: actual && {
      hasExpected: Boolean(expected),
      hasActual: true,
      rows: comparisonRows(expected, actual, rules),
    },
    exchange: evidence && exchangeView(evidence, shown, findings),
  };
}

function expectedOf({ expected, matched }: VariantResult, step: StepResult): Outcome | undefined {
  return expected ?? (typeof matched === 'number' ? step.expect[matched] : undefined);
}

function matchText({ matched, expected }: VariantResult, { expect }: StepResult): string | undefined {
  if (matched === 'untouched')
    return 'The text came back untouched. That is allowed here, but it is not parsing.';
  if (matched === 'clear-error')
    return 'A clear error came back. That is allowed here, but it is not parsing.';
  if (expected && !expect.some((outcome) => isDeepStrictEqual(outcome, expected)))
    return 'It is set beside the nearest outcome that this target is allowed.';
  if (expect.length === 1) return undefined;
  if (matched !== undefined) return `It met acceptable outcome ${matched + 1} of ${expect.length}.`;
  return expected && `It met none of the ${expect.length} acceptable outcomes. The nearest is shown.`;
}

export function exchangeView(evidence: Evidence, { mode }: VariantResult, findings: CaseFinding[]): object {
  const { status, contentType, events, request, upstreamRequest } = evidence;
  const facts = [
    status === undefined ? (events.length > 0 ? "the adapter's reply" : 'no response') : `HTTP ${status}`,
    contentType && shortened(contentType, 100),
    mode === 'streamed' && status !== undefined && counted(events.length, 'event'),
  ];
  const bodies = [
    { label: 'Request', body: request },
    ...(upstreamRequest ? [{ label: 'What reached the model', body: upstreamRequest }] : []),
  ];
  return {
    caption: facts.filter(Boolean).join(' · '),
    events: eventRows(events, findings),
    bodies: bodies.map(({ label, body }) => ({
      label,
      spans: plainSpans(JSON.stringify(body), LONGEST_REQUEST),
    })),
  };
}

function outcomesView({ expect }: StepResult, open: boolean): object {
  return {
    open,
    label:
      expect.length > 1
        ? `The ${expect.length} acceptable outcomes, the preferred one first`
        : "The case's expectation",
    tables: expect.map((outcome) => ({
      hasExpected: true,
      caption: toleranceOf(outcome),
      rows: comparisonRows(outcome, undefined, []),
    })),
  };
}

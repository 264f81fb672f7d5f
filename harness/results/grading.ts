import { EXPECTATION_SUMMARIES } from '../judge/expect/expectations.ts';
import { type Finding, isJudged, skipped, verdictOf, worstOf } from '../judge/finding.ts';
import { isAboutRefusal, RULE_SUMMARIES } from '../judge/rule-catalogue.ts';
import { unknownName } from '../support/did-you-mean.ts';
import type { CaseFinding, CaseResult, Grading, VariantResult } from './format.ts';
import { isAboutMeaning } from './summary.ts';

/** Undefined when every rule keeps its own severity. */
export function gradingOf(strict = false, rules: Grading['rules'] = {}): Grading | undefined {
  const known = [...RULE_SUMMARIES, ...EXPECTATION_SUMMARIES].map(({ id }) => id);
  const unknown = Object.keys(rules).find((id) => !known.includes(id));
  if (unknown !== undefined) throw unknownName('rule', unknown, known);
  return strict || Object.keys(rules).length > 0 ? { strict, rules } : undefined;
}

/** The result with the user's severities, and the verdicts that follow from them. */
export function regrade(result: CaseResult, grading: Grading | undefined): CaseResult {
  if (!grading || result.findings.length === 0) return result;
  const waived = result.findings.filter(({ rule, severity }) => severity === 'error' && grading.rules[rule]);
  // A refused request was never judged, however the refusal is graded.
  const ignoredMisses = waived.filter(
    ({ rule }) => isAboutRefusal(rule) || (grading.rules[rule] === 'off' && isAboutMeaning(rule)),
  );
  const findings = result.findings.flatMap((finding) => regradeFinding(finding, grading));
  const variants = result.variants.map((variant) => regradeVariant(variant, findings, ignoredMisses));
  return {
    ...result,
    ...worstOf(result.verdict === 'error' ? [result, ...variants] : variants),
    waived: waived.length > 0 ? [...new Set(waived.map(({ rule }) => rule))] : undefined,
    findings,
    variants,
  };
}

export function regradeFinding<Found extends Finding>(finding: Found, { strict, rules }: Grading): Found[] {
  const setting = rules[finding.rule];
  if (setting === 'off') return [];
  if (setting === 'warning') return [{ ...finding, severity: 'warning' }];
  // A warning that depends on the clock would fail one run and pass the next.
  return [strict && !finding.timing ? { ...finding, severity: 'error' } : finding];
}

function regradeVariant(
  variant: VariantResult,
  findings: readonly CaseFinding[],
  ignoredMisses: readonly CaseFinding[],
): VariantResult {
  if (!isJudged(variant.verdict)) return variant;
  const isOwn = ({ mode, split, step }: CaseFinding): boolean =>
    mode === variant.mode && split === variant.split && step === variant.step;
  const verdict = verdictOf(findings.filter(isOwn));
  const miss = ignoredMisses.find(isOwn);
  if (miss && verdict !== 'fail') {
    return { ...variant, ...skipped('waived', `it misses ${miss.rule}, which is switched off`) };
  }
  return { ...variant, verdict, evidence: verdict === 'pass' ? undefined : variant.evidence };
}

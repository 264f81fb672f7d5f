import type { Scenario } from '../../corpus/scenario.ts';
import { type Unjudged, type Verdict, verdictOf, worstOf } from '../../judge/finding.ts';
import type { CaseFinding, CaseResult, Trial, VariantResult } from '../../results/format.ts';
import { liveRates } from '../../results/summary.ts';
import type { ApiName } from '../../wire/apis.ts';
import { keptEvidence, keptTurn } from '../keeper.ts';
import type { TrialRun } from './trial.ts';

// Among the repeats of one mode a skip comes last: one trial that could be judged is evidence.
const MOST_TELLING_FIRST: readonly Verdict[] = ['fail', 'error', 'warn', 'pass', 'skip'];

/** `untried` stands for a mode that has no trial. */
export function scenarioResult(
  scenario: Scenario,
  records: readonly TrialRecord[],
  untried: Unjudged,
): CaseResult {
  const { id, title, note, request, modes } = scenario;
  const sorted = records.toSorted(
    (a, b) => a.trial.trial - b.trial.trial || a.trial.mode.localeCompare(b.trial.mode),
  );
  const trials = sorted.map(({ trial }) => trial);
  const byMode = modes.map((mode) => {
    const own = trials.filter((trial) => trial.mode === mode);
    return (
      MOST_TELLING_FIRST.flatMap((verdict) => own.find((trial) => trial.verdict === verdict) ?? [])[0] ??
      untried
    );
  });
  const findings = sorted.flatMap((record) => record.findings);
  const waived = new Set(trials.flatMap(({ failed = [] }) => failed));
  for (const { rule, severity } of findings) if (severity === 'error') waived.delete(rule);
  return {
    id,
    title,
    note,
    dialect: 'live',
    level: 'contract',
    origin: 'constructed',
    ...worstOf(byMode),
    relayed: false,
    waived: waived.size > 0 ? [...waived] : undefined,
    findings,
    steps: [],
    command: '',
    variants: sorted.flatMap(({ variants }) => variants),
    live: { request, ...liveRates(trials), trials },
  };
}

// Repeats multiply everything, so less is kept of each exchange than in a replay.
const KEPT = { text: 20_000, items: 10_000, events: 500_000 };

/** What the results keep of a trial. */
export interface TrialRecord {
  trial: Trial;
  variants: VariantResult[];
  findings: CaseFinding[];
}

/** Raw events are kept for the first trial in each mode that shows a rule broken. */
export function recordTrial(
  { trial, rulings }: TrialRun,
  earlier: readonly TrialRecord[],
  api: ApiName,
): TrialRecord {
  const { mode } = trial;
  const key = ({ rule, severity }: Pick<CaseFinding, 'rule' | 'severity'>): string => `${rule} ${severity}`;
  const shown = new Set(
    earlier.flatMap((other) => (other.trial.mode === mode ? other.findings.map(key) : [])),
  );
  const place = (step: number): Pick<VariantResult, 'mode' | 'split' | 'trial' | 'step'> => ({
    mode,
    split: 'as-written',
    trial: trial.trial,
    step,
  });
  const variants = rulings.map(({ answer, findings }, step): VariantResult => {
    const isUnjudged = trial.verdict === 'skip' || (trial.verdict === 'error' && step === rulings.length - 1);
    const isNews = findings.some((finding) => !shown.has(key(finding)));
    return {
      ...place(step),
      verdict: isUnjudged ? trial.verdict : verdictOf(findings),
      reason: isUnjudged ? trial.reason : undefined,
      skip_kind: trial.skip_kind,
      ms: answer.ms,
      actual: keptTurn(answer, KEPT),
      evidence: isNews ? keptEvidence(answer, [], KEPT) : undefined,
    };
  });
  // The model writes something else each time, so any finding may come and go.
  const findings = rulings.flatMap((ruling, step) =>
    ruling.findings.map((finding) => ({ ...finding, timing: true, api, ...place(step) })),
  );
  return { trial, variants, findings };
}

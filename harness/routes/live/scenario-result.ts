import { type Verdict, worstVerdict } from '../../judge/verdict.ts';
import type { Unaddressed } from '../../run/case-result.ts';
import { liveRates } from './live-rates.ts';
import type { TrialRecord } from './record-trial.ts';
import type { Scenario } from './scenario.ts';

// Among the repeats of one mode a skip comes last: one trial that could be judged is evidence.
const MOST_TELLING_FIRST: readonly Verdict[] = ['fail', 'error', 'warn', 'pass', 'skip'];

export interface Untried {
  verdict: 'skip' | 'error';
  reason: string;
}

/** `untried` stands for a mode that has no trial. */
export function scenarioResult(
  scenario: Scenario,
  records: readonly TrialRecord[],
  untried: Untried,
): Unaddressed {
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
  const verdict = worstVerdict(byMode.map((standing) => standing.verdict));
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
    verdict,
    reason: byMode.find((standing) => standing.verdict === verdict)?.reason,
    relayed: false,
    waived: waived.size > 0 ? [...waived] : undefined,
    findings,
    steps: [],
    variants: sorted.flatMap(({ variants }) => variants),
    live: { request, ...liveRates(trials), trials },
  };
}

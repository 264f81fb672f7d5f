import type { Finding } from '../../../judge/finding.ts';
import type { StepRun } from '../../../run/run-step.ts';
import type { Feature } from '../adapter.ts';
import { cutsToken } from './cuts-token.ts';

/** Leaves of a case's findings what a parser library owes. */
export function weighParse(
  runs: readonly StepRun[],
  features: readonly Feature[],
  tokens: readonly string[],
): StepRun[] {
  const isUnnatural = ({ attempt, trip }: StepRun): boolean =>
    !attempt.testCase.steps[0].emission.snapshots && cutsToken(trip.staged.pieces, tokens);
  // The other runs are compared with this one.
  const yardstick = runs.find(({ matched, expected }) => matched !== undefined || expected !== undefined);
  const isYardstickUnnatural = yardstick !== undefined && isUnnatural(yardstick);

  return runs.map((run) => {
    const owed = run.findings.filter(
      ({ rule }) => rule !== 'expect/finish-reason' || features.includes('finish_reason'),
    );
    const isExcused = owed.length > 0 && isUnnatural(run);
    const findings = owed.map((finding) =>
      isExcused || (isYardstickUnnatural && finding.rule === 'stream/matches-non-stream')
        ? asWarning(finding)
        : finding,
    );
    return { ...run, findings };
  });
}

function asWarning(finding: Finding): Finding {
  const breaks = 'Only a parser behind a proxy: a marker was cut that an engine writes as one token.';
  return { ...finding, severity: 'warning', breaks };
}

import type { CaseFinding, CaseResult, Results } from '../results/format.ts';
import { groupBy } from '../support/group-by.ts';

export type CauseKind = 'fail' | 'warn' | 'known';

/** The cases that were not judged, for one reason. */
export interface UnjudgedGroup {
  reason: string;
  ids: string[];
}

export function kindOf(finding: CaseFinding): CauseKind {
  if (finding.severity === 'warning') return 'warn';
  return finding.known === undefined ? 'fail' : 'known';
}

/** The widest group comes first. */
export function unjudgedOf(results: Results, verdict: 'skip' | 'error'): UnjudgedGroup[] {
  const cases = results.cases.filter((result) => result.verdict === verdict);
  return groupBy(cases, reasonOf)
    .map((group) => ({ reason: reasonOf(group[0]), ids: group.map((result) => result.id) }))
    .sort(widestFirst);
}

export function reasonOf(result: CaseResult): string {
  const variant = result.variants.find(({ verdict }) => verdict === result.verdict);
  return result.reason ?? variant?.reason ?? 'No reason was recorded.';
}

function widestFirst(first: { ids: string[] }, second: { ids: string[] }): number {
  return second.ids.length - first.ids.length;
}

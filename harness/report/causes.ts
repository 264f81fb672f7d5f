import type { Mode } from '../corpus/case.ts';
import type { CaseFinding, CaseResult, Results } from '../results/format.ts';
import { type Group, groupBy } from '../support/group-by.ts';
import { brokenClients, placeOf } from './wording.ts';

export type CauseKind = 'fail' | 'warn' | 'known';

/** One rule, with every case that breaks it. */
export interface Cause {
  rule: string;
  statement?: string;
  breaks?: string;
  /** Set when the findings are all in one mode. */
  onlyMode?: Mode;
  /** The baseline's reasons. */
  reasons: string[];
  ids: string[];
  example: { id: string; place: string; message: string; command: string };
}

/** The cases that were not judged, for one reason. */
export interface UnjudgedGroup {
  reason: string;
  ids: string[];
}

interface Sighting {
  result: CaseResult;
  finding: CaseFinding;
}

export function kindOf(finding: CaseFinding): CauseKind {
  if (finding.severity === 'warning') return 'warn';
  return finding.known === undefined ? 'fail' : 'known';
}

/** The widest cause comes first. */
export function causesOf(results: Results, kind: CauseKind): Cause[] {
  const sightings = results.cases.flatMap((result) =>
    result.findings.filter((finding) => kindOf(finding) === kind).map((finding) => ({ result, finding })),
  );
  return groupBy(sightings, ({ finding }) => finding.rule)
    .map((group) => toCause(group, results))
    .sort(widestFirst);
}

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

function toCause(group: Group<Sighting>, results: Results): Cause {
  const { result, finding } = group.reduce((best, other) => (bulk(other) < bulk(best) ? other : best));
  return {
    rule: finding.rule,
    statement: results.rules[finding.rule]?.statement,
    breaks: brokenClients(finding, results),
    onlyMode: group.every((other) => other.finding.mode === finding.mode) ? finding.mode : undefined,
    reasons: [...new Set(group.flatMap((other) => other.finding.known ?? []))],
    ids: [...new Set(group.map((other) => other.result.id))],
    example: {
      id: result.id,
      place: placeOf(finding, result.steps.length),
      message: finding.message,
      command: result.command,
    },
  };
}

/** The best example is the one with the least to read. */
function bulk({ result, finding }: Sighting): number {
  const written = result.steps.reduce((sum, { emission }) => sum + emission.text.length, 0);
  return (finding.message.length + written) * (result.steps.length || 1);
}

function widestFirst(first: { ids: string[] }, second: { ids: string[] }): number {
  return second.ids.length - first.ids.length;
}

import type { Emission } from '../../corpus/case.ts';
import { listBugs } from '../../results/bugs/bugs.ts';
import type { Bug, CaseResult, Results } from '../../results/format.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Entry } from './digest.ts';

const TAG = /<[^\s<>]+>|\[[A-Z_]+\]/g;

/**
 * The bugs of compact results from before they listed any. Those have no requests, modes or levels, and the
 * outputs of only some cases, so the grouping is rougher than that of the full results.
 */
export function bugsOfOlderCompact(run: Pick<Results, 'api' | 'rules'>, entries: readonly Entry[]): Bug[] {
  const likeness = ({ id, failed }: Entry): string => `${id.split('/').at(-1)} ${failed}`;
  const detailed = entries.filter(({ detail }) => detail);
  const models = new Map(detailed.map((entry) => [likeness(entry), entry.detail]));
  const markers = groupBy(detailed, ({ dialect }) => dialect).map((own) => [
    own[0].dialect,
    [...new Set(own.flatMap(({ detail }) => detail?.input?.match(TAG) ?? []))],
  ]);
  const cases = entries.map((entry) =>
    caseOf({ ...entry, detail: entry.detail ?? models.get(likeness(entry)) }, run),
  );
  return listBugs({ cases, markers: Object.fromEntries(markers), rules: run.rules }).map(
    ({ mode: _unknown, ...bug }) => bug,
  );
}

function caseOf(entry: Entry, { api, rules }: Pick<Results, 'api' | 'rules'>): CaseResult {
  const { id, dialect, verdict, failed = [], warned = [], detail } = entry;
  const { input: text = '', expected, turns = [], findings = [] } = detail ?? {};
  const place = { api, mode: 'buffered', split: 'whole', step: 0 } as const;
  const end = expected?.finishReason === 'length' ? 'length' : 'stop';
  const emission: Emission = { text, calls: [], reasoning_open: false, end, ignores: [] };
  const finding = (rule: string, severity: 'error' | 'warning'): CaseResult['findings'][number] => ({
    ...place,
    rule,
    severity,
    message:
      findings.find((kept) => kept.rule === rule)?.message ?? `Breaks: ${rules[rule]?.statement ?? rule}`,
  });
  return {
    id,
    dialect,
    verdict,
    title: '',
    level: 'parse',
    origin: 'constructed',
    relayed: false,
    command: '',
    findings: [
      ...failed.map((rule) => finding(rule, 'error')),
      ...warned.map((rule) => finding(rule, 'warning')),
    ],
    steps: expected ? [{ emission, expect: [expected] }] : [],
    variants: [{ ...place, verdict, actual: turns.at(-1) }],
  };
}

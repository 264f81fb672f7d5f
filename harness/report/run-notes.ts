import type { Results } from '../results/format.ts';
import { counted, entryText } from './wording.ts';

/** What sets this run apart from a whole one under the usual rules. Every report shows these. */
export function runNotes({ grading, shard, cases }: Results): string[] {
  const changes = Object.entries(grading?.rules ?? {}).map(([rule, setting]) => {
    const spared = cases.filter(({ waived }) => waived?.includes(rule)).length;
    const change = setting === 'off' ? 'switched off' : 'downgraded to a warning';
    return `${rule} is ${change}${spared > 0 ? `, and would have failed ${counted(spared, 'case')}` : ''}.`;
  });
  const part = shard && `Shard ${shard.index}/${shard.count}, with ${counted(shard.size, 'case')}.`;
  return [
    ...(part ? [`${part} Only \`callproof merge\` gives the verdict on the whole run.`] : []),
    ...(grading?.strict ? ['Strict: warnings are failures, except those that depend on timing.'] : []),
    ...changes,
  ];
}

/** Why the baseline has to change: a sentence for each stale entry and each case that is no longer judged. */
export function baselineNews({ baseline }: Results): Record<'stale' | 'lost', string[]> {
  return {
    stale: (baseline?.stale ?? []).map((entry) => `${entryText(entry)} no longer fails. Remove the entry.`),
    lost: (baseline?.noLongerJudged ?? []).map((id) => `${id} was judged before and is now skipped.`),
  };
}

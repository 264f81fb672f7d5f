import type { CaseResult, Results } from '../results/format.ts';
import { casesOn } from '../results/several-apis.ts';
import { summarise } from '../results/summary.ts';
import { groupBy } from '../support/group-by.ts';
import { APIS, type ApiName } from '../wire/apis.ts';
import { counted, entryText, variantName } from './wording.ts';

/** What sets this run apart from a whole one under the usual rules. Every report shows these. */
export function runNotes(results: Results): string[] {
  const { grading, shard, cases, apis = [] } = results;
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
    ...apis.map((api) => apiNote(api, casesOn(api, results))),
  ];
}

function apiNote(api: ApiName, cases: readonly CaseResult[]): string {
  const { pass, warn, fail } = summarise(cases);
  return `On ${APIS[api].title}, ${pass + warn + fail} of ${cases.length} were judged and ${fail} failed.`;
}

/** Where one emission gave different turns on two APIs. Cases that differ in the same way share an entry. */
export function apiDifferences({ cases }: Results): { heading: string; message: string; ids: string[] }[] {
  const all = cases.flatMap(({ id, differences = [] }) =>
    differences.map((difference) => ({ id, ...difference })),
  );
  const kinds = groupBy(
    all,
    ({ api, from, message }) => `${api} ${from} ${message.split(/\s/, 3).join(' ').replace(/".*/, '')}`,
  );
  return kinds
    .sort((a, b) => b.length - a.length)
    .map((alike) => {
      const [{ id, api, from, mode, split, message }] = alike;
      return {
        heading: `${APIS[api].title} differs from ${APIS[from].title} in ${counted(alike.length, 'case')}`,
        message: `${id} (${variantName({ mode, split })}), going by ${APIS[from].title}: ${message}`,
        ids: alike.map((difference) => difference.id),
      };
    });
}

/** Why the baseline has to change: a sentence for each stale entry and each case that is no longer judged. */
export function baselineNews({ baseline }: Results): Record<'stale' | 'lost', string[]> {
  return {
    stale: (baseline?.stale ?? []).map((entry) => `${entryText(entry)} no longer fails. Remove the entry.`),
    lost: (baseline?.noLongerJudged ?? []).map((id) => `${id} was judged before and is now skipped.`),
  };
}

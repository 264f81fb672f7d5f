import { isJudged } from '../judge/finding.ts';
import { asWritten } from '../results/baseline/baseline-file.ts';
import { namesOf, ruleMatcher } from '../results/baseline/compare-baseline.ts';
import type { BaselineEntry, CaseFinding, CaseResult, Results } from '../results/format.ts';
import { casesOn } from '../results/several-apis.ts';
import { summarise } from '../results/summary.ts';
import { globIndex } from '../support/glob.ts';
import { type Group, groupBy } from '../support/group-by.ts';
import { excerpt } from '../support/text.ts';
import { APIS, type ApiName } from '../wire/apis.ts';
import { counted, variantName } from './wording.ts';

/** What sets this run apart from a whole one under the usual rules. Every report shows these. */
export function runNotes(results: Results): string[] {
  const { client, grading, shard, cases, apis = [] } = results;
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
    ...(client ? [`Only what harms ${client.name} is a failure. ${client.sentence}`] : []),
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

/** How the prompt was seen. It follows the word "Prompt". */
export function promptNote({ cases }: Pick<Results, 'cases'>): string {
  const judged = cases.filter(({ verdict }) => isJudged(verdict));
  const ways = judged.map(({ variants }) => variants.flatMap(({ promptSeenBy }) => promptSeenBy ?? []));
  const seen = ways.filter((own) => own.length > 0).length;
  if (seen === 0) return 'not seen, so not judged';
  const through = [...new Set(ways.flat())].join(' and ');
  const rest = seen < judged.length ? `; not seen, and so not judged, in ${judged.length - seen}` : '';
  return `seen through ${through} in ${counted(seen, 'case')}${rest}`;
}

const CASES_NAMED = 3;

/** Why the baseline has to change: a text for each stale entry and each case that is no longer judged. */
export function baselineNews({ baseline, cases }: Results): Record<'stale' | 'lost', string[]> {
  const casesUnder = globIndex(cases, namesOf);
  return {
    stale: asWritten(baseline?.stale ?? []).map((globs) => staleText(globs, cases, casesUnder)),
    lost: (baseline?.noLongerJudged ?? []).map((id) => `${id} was judged before and is now skipped.`),
  };
}

/** Says only what the run showed: an entry may be stale in a part of its cases, or for a case that still fails. */
function staleText(
  globs: Group<BaselineEntry>,
  cases: readonly CaseResult[],
  casesUnder: (glob: string) => CaseResult[],
): string {
  const [entry] = globs;
  const named = (some: string[]): string =>
    some.slice(0, CASES_NAMED).join(', ') +
    (some.length > CASES_NAMED ? ` and ${some.length - CASES_NAMED} more` : '');
  const names = globs.map((one) => one.case);
  const [gone, mended] = [true, false].map((isGone) =>
    names.filter((name) => (casesUnder(name).length === 0) === isGone),
  ) as [string[], string[]];
  const isOwn = ({ api }: CaseFinding): boolean => (entry.api ?? api) === api;
  const failing = mended
    .flatMap(casesUnder)
    .filter(({ findings }) =>
      findings.some(
        (finding) => isOwn(finding) && finding.severity === 'error' && finding.known === undefined,
      ),
    );
  const matchesRule = ruleMatcher(entry);
  const holding = cases.filter(({ findings }) =>
    findings.some((finding) => isOwn(finding) && finding.known === entry.reason && matchesRule(finding.rule)),
  );
  const where = [entry.api, entry.dialect, entry.mode].filter(Boolean).join(', ');
  return [
    `${excerpt(entry.reason)} (${(entry.rules ?? [entry.rule]).join(', ')}${where && `; ${where}`})`,
    mended.length > 0 && `no longer shows in ${named(mended)}.`,
    gone.length > 0 && `${mended.length > 0 ? 'It ' : ''}names ${named(gone)}, which no case matches.`,
    failing.length > 0 &&
      `${counted(failing.length, 'case')} of those now ${failing.length === 1 ? 'fails' : 'fail'} in another way.`,
    holding.length > 0 && `It still shows in ${counted(holding.length, 'other case')}.`,
    `Take ${names.length === 1 ? 'that name' : 'those names'} out of the entry, or run with --update-baseline.`,
  ]
    .filter(Boolean)
    .join(' ');
}

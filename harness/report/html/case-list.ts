import type { CaseResult, Results } from '../../results/format.ts';
import { rateView } from '../live/live-overview.ts';
import { scenarioView } from '../live/scenario-view.ts';
import { renderTemplate } from '../render-template.ts';
import { STANDINGS, standingOf } from '../standing.ts';
import { caseView } from './case-view.ts';
import type { ListedCase } from './packed-list.ts';
import { caseLink } from './page.ts';

const MOST_SEARCHED = 2000;
const RULES_SHOWN = 2;

/** The most pressing come first. */
export function listedCases(results: Results): ListedCase[] {
  const cases = STANDINGS.flatMap((standing) =>
    results.cases.filter((result) => standingOf(result) === standing),
  );
  return cases.map((result) => ({
    ids: [result.id, ...(result.aliases ?? [])],
    facets: { verdict: [standingOf(result)], dialect: [result.dialect], rule: rulesOf(result) },
    text: searchText(result),
    details: () =>
      result.live
        ? renderTemplate('scenario', scenarioView(result, result.live, results))
        : renderTemplate('case', caseView(result, results)),
    row: (body) => rowOf(result, body),
  }));
}

function rulesOf({ findings }: CaseResult): string[] {
  const errorsFirst = findings.toSorted((first, second) => first.severity.localeCompare(second.severity));
  return [...new Set(errorsFirst.map((finding) => finding.rule))];
}

function rowOf(result: CaseResult, body: { details: string } | { slot: string }): string {
  const { id, title } = result;
  const all = rulesOf(result);
  const rules =
    all.slice(0, RULES_SHOWN).join(', ') + (all.length > RULES_SHOWN ? ` +${all.length - RULES_SHOWN}` : '');
  const rates = result.live && { server: rateView(result.live.server), model: rateView(result.live.model) };
  const view = { id, title, rules, rates, link: caseLink(id), standing: standingOf(result), ...body };
  return renderTemplate('row', view);
}

function searchText({ id, aliases = [], title, note, reason, findings, steps }: CaseResult): string {
  const texts = [
    id,
    ...aliases,
    title,
    note ?? '',
    reason ?? '',
    ...findings.flatMap(({ rule, message, known }) => [rule, message, known ?? '']),
    ...steps.flatMap(({ emission }) => [
      emission.text,
      ...emission.calls.map((call) => JSON.stringify(call)),
    ]),
  ];
  return [...new Set(texts)].map((text) => text.slice(0, MOST_SEARCHED)).join('\n');
}

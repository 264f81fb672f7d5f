import { deflateSync } from 'node:zlib';
import type { CaseResult, Results } from '../../results/format.ts';
import { rateView } from '../live/live-overview.ts';
import { scenarioView } from '../live/scenario-view.ts';
import { renderTemplate } from '../render-template.ts';
import { STANDINGS, standingOf } from '../standing.ts';
import { spellOut } from '../wording.ts';
import { caseView } from './case-view.ts';
import { caseLink } from './page.ts';

/** What the page's script knows of a case. `html` is the row, unless the page has it already. */
export interface IndexEntry {
  ids: string[];
  verdict: string;
  dialect: string;
  rules: string[];
  text: string;
  html?: string;
}

interface CaseList {
  /** The HTML of the first rows. */
  rows: string[];
  hasMoreRows: boolean;
  /** Each is a packed list of the HTML of some cases' details. */
  packs: string[];
  /** The packed entries of all cases. */
  index: string;
}

// The first cases are plain HTML, to be read where scripts are blocked, as in some CI viewers.
// The rest are packed, which keeps the page small and quick to open.
const PLAIN_ROWS = 1000;
const PLAIN_CHARACTERS = 400_000;
const CASES_PER_PACK = 100;
const MOST_SEARCHED = 2000;
const RULES_SHOWN = 2;

export function caseList(results: Results): CaseList {
  const cases = STANDINGS.flatMap((standing) =>
    results.cases.filter((result) => standingOf(result) === standing),
  );
  const packs: string[] = [];
  let unpacked: string[] = [];
  let characters = 0;
  const rows = cases.map((result) => {
    const details = spellOut(
      result.live
        ? renderTemplate('scenario', scenarioView(result, result.live, results))
        : renderTemplate('case', caseView(result, results)),
    );
    characters += details.length;
    if (characters <= PLAIN_CHARACTERS) return rowOf(result, { details });
    const slot = `${packs.length}:${unpacked.length}`;
    if (unpacked.push(details) === CASES_PER_PACK) {
      packs.push(pack(unpacked));
      unpacked = [];
    }
    return rowOf(result, { slot });
  });
  if (unpacked.length > 0) packs.push(pack(unpacked));
  const index = cases.map((result, place) => entryOf(result, place < PLAIN_ROWS ? undefined : rows[place]));
  return {
    rows: rows.slice(0, PLAIN_ROWS),
    hasMoreRows: rows.length > PLAIN_ROWS,
    packs,
    index: pack(index),
  };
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
  return spellOut(renderTemplate('row', view));
}

function entryOf(result: CaseResult, html: string | undefined): IndexEntry {
  return {
    ids: [result.id, ...(result.aliases ?? [])].map((id) => id.toWellFormed()),
    verdict: standingOf(result),
    dialect: spellOut(result.dialect),
    rules: rulesOf(result),
    text: searchText(result),
    html,
  };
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
  return [...new Set(texts)].map((text) => text.slice(0, MOST_SEARCHED).toLowerCase()).join('\n');
}

function pack(items: unknown[]): string {
  return deflateSync(JSON.stringify(items)).toString('base64');
}

import { deflateSync } from 'node:zlib';
import type { CaseResult, Results } from '../../run/results.ts';
import { renderTemplate } from '../render-template.ts';
import { spellOut } from '../spell-out.ts';
import { STANDINGS, standingOf } from '../standing.ts';
import { caseView } from './case-view.ts';
import { caseLink } from './links.ts';

export interface CaseList {
  rows: object[];
  /** The rows after so many are hidden until asked for, because laying them out is slow. */
  mostRows: number;
  hasHiddenRows: boolean;
  /** Each is a packed list of the HTML of some cases' details. */
  packs: string[];
  /** A packed list of the text that a search looks in, row by row. */
  searchTexts: string;
}

// The first cases are plain HTML, to be read where scripts are blocked, as in some CI viewers.
const PLAIN_CHARACTERS = 400_000;
const MOST_ROWS = 1000;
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
  const rows = cases.map((result, index) => {
    const row = { ...rowOf(result), hidden: index >= MOST_ROWS };
    const details = spellOut(renderTemplate('case', caseView(result, results)));
    characters += details.length;
    if (characters <= PLAIN_CHARACTERS) return { ...row, details };
    const slot = `${packs.length}:${unpacked.length}`;
    if (unpacked.push(details) === CASES_PER_PACK) {
      packs.push(pack(unpacked));
      unpacked = [];
    }
    return { ...row, slot };
  });
  if (unpacked.length > 0) packs.push(pack(unpacked));
  return {
    rows,
    mostRows: MOST_ROWS,
    hasHiddenRows: rows.length > MOST_ROWS,
    packs,
    searchTexts: pack(cases.map(searchText)),
  };
}

function rowOf(result: CaseResult): object {
  const { id, title, dialect, aliases, findings } = result;
  const errorsFirst = findings.toSorted((first, second) => first.severity.localeCompare(second.severity));
  const rules = [...new Set(errorsFirst.map((finding) => finding.rule))];
  const more = rules.length > RULES_SHOWN ? ` +${rules.length - RULES_SHOWN}` : '';
  return {
    id,
    title,
    dialect,
    link: caseLink(id),
    aliases: aliases?.length ? JSON.stringify(aliases) : undefined,
    standing: standingOf(result),
    rules: rules.join(' '),
    rulesShown: rules.slice(0, RULES_SHOWN).join(', ') + more,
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

function pack(texts: string[]): string {
  return deflateSync(JSON.stringify(texts)).toString('base64');
}

import { deflateSync } from 'node:zlib';
import type { Score } from '../../results/format.ts';
import { filterLink, pageAssets } from '../html/page.ts';
import { liveFacts, rateView, speedCharts } from '../live/live-overview.ts';
import { percent } from '../live/live-wording.ts';
import { renderTemplate } from '../render-template.ts';
import { counted, shortened, spellOut } from '../wording.ts';
import type { CaseRow, Column, Comparison } from './comparison.ts';
import { changeLists, conclusions, groupsNote } from './conclusions.ts';
import type { Matrices, MatrixRow } from './matrices.ts';
import { rulesOf } from './matrix-cells.ts';
import { sideBySide } from './side-by-side.ts';

// As in a run's report: the first outputs are plain HTML, for where scripts are blocked, and the rest are packed.
const PLAIN_CHARACTERS = 300_000;
const CASES_PER_PACK = 100;
const CHANGES_SHOWN = 200;
const CHANGE_TONES = {
  regressions: 'fail',
  noLongerJudged: 'error',
  fixes: 'pass',
  newlyFailing: 'warn',
  uncertain: 'skip',
};

/** One file that needs no network. Its policy lets nothing load, and nothing run but its own script. */
export function comparisonHtml(comparison: Comparison, matrices: Matrices): string {
  const { columns, rows, warnings, changes } = comparison;
  const isLive = rows.every((row) => row.isLive);
  const statements = new Map(
    columns.flatMap(({ run }) => Object.values(run.rules).map(({ id, statement }) => [id, statement])),
  );
  const matrix = (filter: 'group' | 'rule', shown: MatrixRow[]): object[] =>
    shown.map((row) => ({
      ...row,
      statement: filter === 'rule' ? statements.get(row.name) : undefined,
      cells: row.cells.map((cell) => ({
        ...cell,
        link: cell.example && filterLink({ [filter]: row.name, open: cell.example }),
      })),
    }));
  const view = {
    labels: columns.map(({ label }) => label),
    count: counted(columns.length, 'run'),
    conclusions: conclusions(comparison, matrices),
    warnings,
    boards: [true, false].flatMap((live) => boardOf(columns.filter(({ run }) => Boolean(run.live) === live))),
    speed: speedCharts(
      columns.flatMap(({ label, run }) => (run.live ? { label, speed: run.live.speed } : [])),
    ),
    changes: changeLists(changes).map(({ kind, heading, items }) => ({
      heading,
      tone: CHANGE_TONES[kind],
      open: kind !== 'uncertain',
      count: items.length,
      more: Math.max(items.length - CHANGES_SHOWN, 0),
      items: items
        .slice(0, CHANGES_SHOWN)
        .map(({ id, text }) => ({ id, text: shortened(text, 300), link: id && filterLink({ open: id }) })),
    })),
    isLive,
    hasLive: rows.some((row) => row.isLive),
    matrices: [
      {
        name: isLive ? 'Topic' : 'Dialect',
        heading: isLive ? 'By topic' : 'By dialect',
        note: groupsNote(isLive),
        rows: matrix('group', matrices.groups),
      },
      {
        name: 'Rule',
        heading: 'By rule',
        note: 'How often each is broken.',
        rows: matrix('rule', matrices.rules),
      },
    ].filter((shown) => shown.rows.length > 0),
    groups: matrices.groups.map(({ name }) => name),
    rules: matrices.rules.map(({ name }) => name),
    ...caseList(comparison, matrices),
    ...pageAssets(
      ['page', 'case', 'live', 'compare'],
      'dist/report/comparison/comparison-script.js',
      `:root{--runs:${columns.length}}`,
    ),
  };
  return spellOut(renderTemplate('compare', view));
}

function boardOf(columns: readonly Column[]): object[] {
  if (columns.length === 0) return [];
  const runs = columns.map(({ label, run: { target, route, api, apis, live, summary, startedAt } }) => ({
    label,
    version: target.version,
    facts: [
      live && target.model,
      `${route}, ${apis?.join(' + ') ?? api}`,
      startedAt.slice(0, 10),
      summary.relayed > 0 && `${summary.relayed} relayed, not scored`,
      summary.skip + summary.error > 0 && `${counted(summary.skip + summary.error, 'case')} not judged`,
    ]
      .filter(Boolean)
      .join(' · '),
    settings: live && liveFacts(live),
    rates: live ? [live.server, live.model].map(rateView) : [summary.meaning, summary.wire].map(exactView),
  }));
  const heads = columns[0]?.run.live
    ? ['Server kept the rules, 95% interval', 'Model did what was asked, 95% interval']
    : ['Meaning: met the expectation', 'Wire: kept the rules'];
  return [{ heads, runs }];
}

// A replay gives the same verdicts each time, so its share is a bar and has no interval.
function exactView({ passed, judged }: Score): object {
  const share = judged > 0 ? passed / judged : 0;
  const at = `${(share * 100).toFixed(1)}%`;
  return { passed, judged, percent: percent(share), from: '0', to: at, at };
}

function caseList(comparison: Comparison, matrices: Matrices): { cases: object[]; packs: string[] } {
  const weight = ({ real, differs }: MatrixRow): number => Number(real) + Number(differs);
  const sorted = matrices.cases
    .map((shown, place) => ({ shown, row: comparison.rows[place] as CaseRow }))
    .sort((a, b) => weight(b.shown) - weight(a.shown));
  const packed: string[][] = [];
  let characters = 0;
  const cases = sorted.map(({ shown, row }) => {
    const body = spellOut(renderTemplate('compare-case', sideBySide(row, shown, comparison)));
    const entries = row.cells.flatMap((entry) => entry ?? []);
    const view = {
      ...shown,
      cells: shown.cells.map((cell, place) => ({ ...cell, label: comparison.columns[place]?.label })),
      group: row.group,
      rules: [...new Set(entries.flatMap(rulesOf))].join(' '),
      title: entries.find(({ detail }) => detail)?.detail?.title,
    };
    characters += body.length;
    if (characters <= PLAIN_CHARACTERS) return { ...view, body };
    if ((packed.at(-1)?.length ?? CASES_PER_PACK) === CASES_PER_PACK) packed.push([]);
    const place = (packed.at(-1) as string[]).push(body) - 1;
    return { ...view, slot: `${packed.length - 1}:${place}` };
  });
  return { cases, packs: packed.map((bodies) => deflateSync(JSON.stringify(bodies)).toString('base64')) };
}

import type { Score } from '../../results/format.ts';
import { apisOf } from '../../results/several-apis.ts';
import { shortened } from '../../support/text.ts';
import { type CaseSet, type ListedCase, packedList, setLink } from '../html/packed-list.ts';
import { caseLink, pageAssets } from '../html/page.ts';
import { liveFacts, rateView, speedCharts } from '../live/live-overview.ts';
import { percent } from '../live/live-wording.ts';
import { renderTemplate } from '../render-template.ts';
import { counted, spellOut } from '../wording.ts';
import { type Board, boardsOf } from './boards.ts';
import { bugsByTarget } from './bugs-by-target.ts';
import type { CaseRow, Column, Comparison } from './comparison.ts';
import {
  BUG_HEADINGS,
  changeLists,
  conclusions,
  groupsNote,
  PARTIAL_TEXTS,
  RULES_NOTE,
} from './conclusions.ts';
import type { Matrices, MatrixRow } from './matrices.ts';
import { rulesOf } from './matrix-cells.ts';
import { sideBySide } from './side-by-side.ts';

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
  const { columns, rows, warnings, changes, bugChanges, setAside } = comparison;
  const isLive = rows.every((row) => row.isLive);
  const { view: bugs, sets } = bugsByTarget(comparison);
  const linkTo = (set: CaseSet): string | undefined => {
    if (set.ids.length === 0) return undefined;
    sets.push(set);
    return setLink(set, set.ids.length === 1 ? { open: set.ids[0] as string } : {});
  };
  const statements = new Map(
    columns.flatMap(({ run }) => Object.values(run.rules).map(({ id, statement }) => [id, statement])),
  );
  const matrix = (kind: 'group' | 'rule', shown: MatrixRow[]): object[] =>
    shown.map(({ name, cells, ...row }) => ({
      ...row,
      name,
      statement: kind === 'rule' ? statements.get(name)?.replaceAll('`', '') : undefined,
      cells: cells.map((cell, place) => {
        const [count, ...asides] = [cell, ...(cell.asides ?? [])].map(({ text, ids = [] }, part) => ({
          text,
          link: linkTo({
            key: `${place + 1} ${kind} ${name} ${part + 1}`,
            label: `${columns[place]?.label}, ${name}: ${text}`,
            ids,
          }),
        }));
        return { standing: cell.standing, ...count, asides };
      }),
    }));
  const bugLists = (['fixed', 'new'] as const).map((kind) => ({
    heading: BUG_HEADINGS[kind],
    tone: kind === 'fixed' ? 'pass' : 'fail',
    items: bugChanges?.[kind].map((change) => {
      const { bug, ids } = change;
      const link = linkTo({ key: `${kind} ${bug.id}`, label: `${BUG_HEADINGS[kind]}: ${bug.title}`, ids });
      return {
        title: bug.title,
        link,
        count: counted(ids.length, 'case'),
        rest: change.isPartial && PARTIAL_TEXTS[kind],
      };
    }),
  }));
  const view = {
    labels: columns.map(({ label }) => label),
    count: counted(columns.length, 'run'),
    conclusions: conclusions(comparison, matrices),
    warnings,
    boards: [...liveBoard(columns.filter(({ run }) => run.live)), ...boardsOf(comparison).map(replayBoard)],
    speed: speedCharts(
      columns.flatMap(({ label, run }) => (run.live ? { label, speed: run.live.speed } : [])),
    ),
    bugLists: bugChanges && !isLive && bugLists,
    changes: changeLists(changes).map(({ kind, heading, items }) => ({
      heading,
      tone: CHANGE_TONES[kind],
      open: isLive ? kind !== 'uncertain' : kind === 'noLongerJudged',
      count: items.length,
      more: Math.max(items.length - CHANGES_SHOWN, 0),
      items: items
        .slice(0, CHANGES_SHOWN)
        .map(({ id, text }) => ({ id, text: shortened(text, 300), link: id && caseLink(id) })),
    })),
    bugs,
    isLive,
    hasLive: rows.some((row) => row.isLive),
    setAside: setAside.join(', '),
    matrices: [
      {
        name: isLive ? 'Topic' : 'Dialect',
        heading: isLive ? 'By topic' : 'By dialect',
        note: groupsNote(isLive),
        rows: matrix('group', matrices.groups),
      },
      { name: 'Rule', heading: 'By rule', note: RULES_NOTE, rows: matrix('rule', matrices.rules) },
    ].filter((shown) => shown.rows.length > 0),
    groups: matrices.groups.map(({ name }) => name),
    rules: matrices.rules.map(({ name }) => name),
    caseCount: rows.length,
    ...packedList(listedCases(comparison, matrices), sets),
    ...pageAssets(['page', 'case', 'live', 'compare'], `:root{--runs:${columns.length}}`),
  };
  return spellOut(renderTemplate('compare', view));
}

function runView({ label, run }: Column, ...facts: (string | false | undefined)[]): object {
  const when = [`${run.route}, ${apisOf(run).join(' + ')}`, run.startedAt.slice(0, 10)];
  const { version = '' } = run.target;
  return {
    label,
    version: label.includes(`(${version})`) ? '' : version,
    facts: [...when, ...facts].filter(Boolean).join(' · '),
  };
}

function liveBoard(columns: readonly Column[]): object[] {
  const runs = columns.map((column) => {
    const { live, target, summary } = column.run;
    const unjudged = summary.skip + summary.error;
    return {
      ...runView(column, target.model, unjudged > 0 && `${counted(unjudged, 'case')} not judged`),
      settings: live && liveFacts(live),
      rates: live && [live.server, live.model].map(rateView),
    };
  });
  const heads = ['Server kept the rules, 95% interval', 'Model did what was asked, 95% interval'];
  return runs.length > 0 ? [{ heads, runs }] : [];
}

function replayBoard({ heading, note, runs }: Board): object {
  return {
    heading,
    note,
    heads: ['Meaning: met the expectation', 'Wire: kept the rules', 'Prompt: arrived whole'],
    runs: runs.map(({ column, meaning, wire, prompt, judged, relayed }) => ({
      ...runView(column, `${judged} judged`, relayed > 0 && `${relayed} of them relayed`),
      rates: [meaning, wire, prompt].map(exactView),
    })),
  };
}

// A replay gives the same verdicts each time, so its share is a bar and has no interval.
function exactView({ passed, judged }: Score): object {
  const share = judged > 0 ? passed / judged : 0;
  const at = `${(share * 100).toFixed(1)}%`;
  return { passed, judged, percent: percent(share), from: '0', to: at, at };
}

/** Where the runs disagree comes first. */
function listedCases(comparison: Comparison, matrices: Matrices): ListedCase[] {
  const weight = ({ real, differs }: MatrixRow): number => Number(real) + Number(differs);
  const sorted = matrices.cases
    .map((shown, place) => ({ shown, row: comparison.rows[place] as CaseRow }))
    .sort((a, b) => weight(b.shown) - weight(a.shown));
  return sorted.map(({ shown, row }) => {
    const entries = row.cells.flatMap((entry) => entry ?? []);
    const title = entries.find(({ detail }) => detail)?.detail?.title ?? '';
    const cells = shown.cells.map((cell, place) => ({ ...cell, label: comparison.columns[place]?.label }));
    return {
      ids: [row.id],
      facets: {
        show: [...(shown.differs ? ['unlike'] : []), ...(shown.real ? ['real'] : [])],
        group: [row.group],
        rule: [...new Set(entries.flatMap(rulesOf))],
      },
      text: `${row.id} ${title}`,
      details: () => renderTemplate('compare-case', sideBySide(row, shown, comparison)),
      row: (body) => renderTemplate('compare-row', { ...shown, cells, title, ...body }),
    };
  });
}

import { changesBetween } from './changes-between.ts';
import type { CaseRow, Column, Comparison, Source } from './comparison.ts';
import { realDifferences } from './real-differences.ts';
import { warningsAbout } from './warnings-about.ts';

/** `asOneTarget` lists the changes between two runs even if their targets have unlike names. */
export function compareRuns(sources: readonly Source[], asOneTarget = false): Comparison {
  const columns = labelled(sources);
  const rows = alignCases(columns);
  const differences = realDifferences(rows, columns.length);
  const [first = '', second = ''] = columns.map(({ run }) => run.target.name);
  const isOneTarget = columns.length === 2 && (asOneTarget || first === second);
  const changes = isOneTarget ? changesBetween(rows, differences) : undefined;
  return { columns, rows, warnings: warningsAbout(columns, rows), differences, changes };
}

function labelled(sources: readonly Source[]): Column[] {
  const qualifiers: ((source: Source) => string | null | undefined)[] = [
    ({ run }) => run.target.version,
    ({ run }) => run.target.model,
    ({ run }) => run.route,
    ({ run }) => run.api,
    ({ path }) => path,
  ];
  return sources.map((source, place) => {
    const { name } = source.run.target;
    const namesakes = sources.filter(({ run }) => run.target.name === name);
    if (namesakes.length === 1) return { ...source, label: name };
    const telling = qualifiers.find(
      (of) => namesakes.every(of) && new Set(namesakes.map(of)).size === namesakes.length,
    );
    return { ...source, label: `${name} (${telling?.(source) ?? place + 1})` };
  });
}

function alignCases(columns: readonly Column[]): CaseRow[] {
  // A run from before a case was renamed has it under what is now an alias.
  const renamed = new Map(
    columns.flatMap(({ entries }) =>
      entries.flatMap(({ id, aliases = [] }) => aliases.map((alias) => [alias, id] as const)),
    ),
  );
  const rows = new Map<string, CaseRow>();
  for (const [place, { entries }] of columns.entries()) {
    const own = new Set(entries.map(({ id }) => id));
    for (const entry of entries) {
      const newer = renamed.get(entry.id);
      const id = newer === undefined || own.has(newer) ? entry.id : newer;
      const isLive = entry.trials !== undefined;
      const group = isLive ? id.replace(/\/[^/]*$/, '') : entry.dialect;
      const row = rows.get(id) ?? { id, group, isLive, cells: columns.map(() => undefined) };
      row.cells[place] = entry;
      rows.set(id, row);
    }
  }
  return [...rows.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

import { apisOf } from '../../results/several-apis.ts';
import { hardwareText } from '../live/live-wording.ts';
import { counted } from '../wording.ts';
import { bugChangesBetween, changesBetween } from './changes-between.ts';
import { type CaseRow, type Column, type Comparison, isSetAside, type Source } from './comparison.ts';
import { realDifferences } from './real-differences.ts';

/** `asOneTarget` lists the changes between two runs even if their targets have unlike names. */
export function compareRuns(sources: readonly Source[], asOneTarget = false): Comparison {
  const columns = labelled(followingRenames(sources));
  const wide = columns.flatMap(({ run }) => (run.live ? [] : run.bugs.filter(isSetAside)));
  const setAside = [...new Set(wide.flatMap(({ rules }) => rules))].sort();
  const rows = alignCases(columns, setAside);
  const differences = realDifferences(rows, columns.length);
  const [first = '', second = ''] = columns.map(({ run }) => run.target.name);
  const isOneTarget = columns.length === 2 && (asOneTarget || first === second);
  const changes = isOneTarget ? changesBetween(rows, differences) : undefined;
  const bugChanges = isOneTarget ? bugChangesBetween(columns, rows) : undefined;
  return {
    columns,
    rows,
    setAside,
    warnings: warningsAbout(columns, rows),
    differences,
    changes,
    bugChanges,
  };
}

function labelled(sources: readonly Source[]): Column[] {
  const qualifiers: ((source: Source) => string | null | undefined)[] = [
    ({ run }) => run.target.version,
    ({ run }) => run.target.model,
    ({ run }) => run.route,
    ({ run }) => apisOf(run).join(' + '),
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

/** A run from before a case was renamed has it under what is now an alias. */
function followingRenames(sources: readonly Source[]): Source[] {
  const renamed = new Map(
    sources.flatMap(({ entries }) =>
      entries.flatMap(({ id, aliases = [] }) => aliases.map((alias) => [alias, id] as const)),
    ),
  );
  return sources.map(({ run, entries, path }) => {
    const own = new Set(entries.map(({ id }) => id));
    const current = (id: string): string => {
      const newer = renamed.get(id);
      return newer === undefined || own.has(newer) ? id : newer;
    };
    return {
      path,
      run: { ...run, bugs: run.bugs.map((bug) => ({ ...bug, cases: bug.cases.map(current) })) },
      entries: entries.map((entry) => ({ ...entry, id: current(entry.id) })),
    };
  });
}

function alignCases(columns: readonly Column[], setAside: readonly string[]): CaseRow[] {
  const rows = new Map<string, CaseRow>();
  for (const [place, { entries }] of columns.entries()) {
    for (const entry of entries) {
      const { id, dialect, failed, trials } = entry;
      const isLive = trials !== undefined;
      // Each target runs the cases of requests/ in a dialect of its own.
      const group = isLive ? id.replace(/\/[^/]*$/, '') : id.startsWith('requests/') ? 'requests' : dialect;
      const row = rows.get(id) ?? { id, group, isLive, cells: columns.map(() => undefined) };
      const those = (isAside: boolean): string[] | undefined => {
        const rules = failed?.filter((rule) => (!isLive && setAside.includes(rule)) === isAside);
        return rules?.length ? rules : undefined;
      };
      row.cells[place] = { ...entry, failed: those(false), setAside: those(true) };
      rows.set(id, row);
    }
  }
  return [...rows.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

type Run = Column['run'];

const HASH_SHOWN = 8;

/** Why the runs may not be comparable. */
function warningsAbout(columns: readonly Column[], rows: readonly CaseRow[]): string[] {
  const live = columns.filter(({ run }) => run.live);
  const replays = columns.filter(({ run }) => !run.live);
  const unlike = (
    among: readonly Column[],
    what: string,
    effect: string,
    of: (run: Run) => unknown,
  ): string[] => {
    const values = among.map(({ run }) => of(run) ?? 'none');
    if (new Set(values).size < 2) return [];
    return [
      `The runs used different ${what}, so ${effect} (${among.map(({ label }, place) => `${label}: ${values[place]}`).join('; ')}).`,
    ];
  };
  const corpora = [live, replays].flatMap((among) => {
    const hashes = new Set(among.map(({ run }) => run.corpus.hash));
    const isShortEnough = new Set([...hashes].map((hash) => hash.slice(0, HASH_SHOWN))).size === hashes.size;
    return unlike(among, 'corpora', 'one id may stand for different cases', ({ corpus: { hash } }) =>
      isShortEnough ? hash.slice(0, HASH_SHOWN) : hash,
    );
  });
  const partial = rows.filter((row) =>
    row.cells.some((cell, place) => !cell && Boolean(columns[place]?.run.live) === row.isLive),
  );
  return [
    ...(live.length > 0 && replays.length > 0
      ? ['Live runs and replays have different corpora, with no case in common.']
      : []),
    ...corpora,
    ...(partial.length > 0
      ? [
          `Not every run has every case (${counted(partial.length, 'case')} missing from some), so a run with fewer bugs may only have been asked less.`,
        ]
      : []),
    ...unlike(columns, 'APIs', 'different rules applied', (run) => apisOf(run).join(' + ')),
    ...unlike(columns, 'versions of callproof', 'the rules may differ', ({ callproof }) => callproof),
    ...unlike(columns, 'settings of --strict', 'different findings count as failures', ({ grading }) =>
      grading?.strict ? 'strict' : 'usual',
    ),
    ...unlike(replays, 'seeds', 'emissions were cut differently', ({ seed }) => seed),
    ...unlike(live, 'models', 'a difference may come from the model', ({ target }) => target.model),
    ...unlike(live, 'token limits', 'different trials were cut short', (run) => run.live?.maxTokens),
    ...unlike(live, 'extra fields', 'the model may have been sampled differently', (run) =>
      JSON.stringify(run.live?.extraBody),
    ),
    ...unlike(live, 'concurrency', 'their speeds are not comparable', (run) => run.live?.concurrency),
    ...unlike(
      live.filter(({ run }) => run.live?.hardware),
      'hardware',
      'their speeds are not comparable',
      (run) => run.live?.hardware && hardwareText(run.live.hardware),
    ),
    ...columns.flatMap(({ label, run }) =>
      run.problems.map((problem) => `${label} had a problem: ${problem.split('\n')[0]}`),
    ),
  ];
}

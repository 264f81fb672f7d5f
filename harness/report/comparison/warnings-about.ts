import { hardwareText } from '../live/live-wording.ts';
import { counted } from '../wording.ts';
import type { CaseRow, Column } from './comparison.ts';

type Run = Column['run'];

const HASH_SHOWN = 8;

/** Why the runs may not be comparable. */
export function warningsAbout(columns: readonly Column[], rows: readonly CaseRow[]): string[] {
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
          `Not every run has every case, so totals are not comparable: ${counted(partial.length, 'case')} missing from some.`,
        ]
      : []),
    ...unlike(columns, 'APIs', 'different rules applied', ({ api }) => api),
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

import type { Results } from '../../results/format.ts';
import { groupBy } from '../../support/group-by.ts';
import { type Detail, type Digest, digestOf, type Entry } from './digest.ts';

const LONGEST_TEXT = 400;
const DETAIL_BYTES = 90_000;

/** Cases that ended alike. Without a `dialect`, each is of the dialect that its id starts with. */
type Group = Omit<Entry, 'id' | 'dialect' | 'detail'> & { dialect?: string; ids: string[] };

export type CompactResults = Digest['run'] & { groups: Group[]; details: (Detail & { id: string })[] };

/**
 * The text of a small file that `compare` opens. It has every verdict, broken rule and live trial, and the
 * outputs of as many cases as fit, failures first and each kind of failure in turn.
 */
export function compactResults(results: Results, detailBytes = DETAIL_BYTES): string {
  const { run, entries } = digestOf(results, LONGEST_TEXT);
  const standingOf = ({ id, detail: _detail, dialect, ...standing }: Entry): Omit<Group, 'ids'> => ({
    ...standing,
    dialect: dialect === dialectOf(id) ? undefined : dialect,
  });
  const alike = groupBy(entries, (entry) => JSON.stringify(standingOf(entry)));
  const groups = alike.map((group): Group => ({ ...standingOf(group[0]), ids: group.map(({ id }) => id) }));

  const queue = alike
    .filter(([{ failed, warned, trials }]) => failed ?? warned ?? trials)
    .flatMap((group) => group.map((entry, place) => ({ entry, place, isLesser: place > 0 && !entry.failed })))
    .sort((a, b) => Number(a.isLesser) - Number(b.isLesser) || a.place - b.place);
  let room = detailBytes;
  const details = queue.flatMap(({ entry: { id, detail } }) => {
    const line = JSON.stringify({ id, ...detail });
    room -= Buffer.byteLength(line);
    return room >= 0 ? line : [];
  });
  // A line for each group and detail keeps a change to a committed file readable.
  const lines = groups.map((group) => JSON.stringify(group));
  return `${JSON.stringify(run).slice(0, -1)},\n"groups":[\n${lines.join(',\n')}\n],\n"details":[\n${details.join(',\n')}\n]}\n`;
}

export function expandCompact({ groups, details, ...run }: CompactResults): Digest {
  const detailOf = new Map(details.map((detail) => [detail.id, detail]));
  const entries = groups.flatMap(({ ids, dialect, ...standing }) =>
    ids.map((id) => ({ ...standing, id, dialect: dialect ?? dialectOf(id), detail: detailOf.get(id) })),
  );
  return { run, entries };
}

function dialectOf(id: string): string {
  return id.split('/')[0] ?? '';
}

import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import type { Bug, Results } from '../../results/format.ts';
import { groupBy } from '../../support/group-by.ts';
import type { JsonObject } from '../../support/json.ts';
import { wasJudged } from './comparison.ts';
import { type Detail, type Digest, digestOf, type Entry } from './digest.ts';
import { bugsOfOlderCompact } from './older-compact.ts';

const LONGEST_TEXT = 400;
const MOST_UNPACKED = 2 ** 28;

/** Cases that ended alike. Without a `dialect`, each is of the dialect that its id starts with. */
type Group = Omit<Entry, 'id' | 'dialect' | 'detail'> & { dialect?: string; ids: string[] };

export type CompactResults = Omit<Digest['run'], 'bugs'> & {
  bugs?: Bug[];
  groups: Group[];
  details: (Detail & { id: string })[];
};

/**
 * The text of a small file that `compare` opens. It has every verdict, bug, live trial and output. The output of
 * each kind of failure can be read in it, and the others are packed.
 */
export function compactResults(results: Results): string {
  const {
    run: { bugs, ...run },
    entries,
  } = digestOf(results, LONGEST_TEXT);
  const standingOf = ({ id, detail: _detail, dialect, ...standing }: Entry): Omit<Group, 'ids'> => ({
    ...standing,
    dialect: dialect === dialectOf(id) ? undefined : dialect,
  });
  const alike = groupBy(entries, (entry) => JSON.stringify(standingOf(entry)));
  const groups = alike.map((group): Group => ({ ...standingOf(group[0]), ids: group.map(({ id }) => id) }));

  const readable = new Set(alike.flatMap(([entry]) => ((entry.failed ?? entry.warned) ? entry : [])));
  const detailsOf = (some: Entry[]): string[] =>
    some.map(({ id, detail }) => JSON.stringify({ id, ...detail }));
  const rest = entries.filter((entry) => !readable.has(entry) && wasJudged(entry));
  const packed = brotliCompressSync(`[${detailsOf(rest)}]`).toString('base64');
  // A line for each bug, group and detail keeps a change to a committed file readable.
  const lines = (name: string, items: string[]): string => `"${name}":[\n${items.join(',\n')}\n]`;
  const json = (item: object): string => JSON.stringify(item);
  const parts = [
    JSON.stringify(run).slice(0, -1),
    lines('bugs', bugs.map(json)),
    lines('groups', groups.map(json)),
    lines('details', detailsOf([...readable])),
    `"moreDetails":"${packed}"}\n`,
  ];
  return parts.join(',\n');
}

/** The file's value with all its details in `details`, or undefined if they cannot be unpacked. */
export function unpackDetails({ moreDetails, ...value }: JsonObject): JsonObject | undefined {
  if (typeof moreDetails !== 'string' || !Array.isArray(value.details)) return value;
  try {
    const text = brotliDecompressSync(Buffer.from(moreDetails, 'base64'), { maxOutputLength: MOST_UNPACKED });
    return { ...value, details: value.details.concat(JSON.parse(text.toString())) };
  } catch {
    return undefined;
  }
}

export function expandCompact({ groups, details, ...run }: CompactResults): Digest {
  const detailOf = new Map(details.map((detail) => [detail.id, detail]));
  const entries = groups.flatMap(({ ids, dialect, ...standing }) =>
    ids.map((id) => ({ ...standing, id, dialect: dialect ?? dialectOf(id), detail: detailOf.get(id) })),
  );
  return { run: { ...run, bugs: run.bugs ?? bugsOfOlderCompact(run, entries) }, entries };
}

function dialectOf(id: string): string {
  return id.split('/')[0] ?? '';
}

import { deflateSync } from 'node:zlib';
import { derailedNote, spellOut } from '../wording.ts';
import { filterLink } from './page.ts';

/** What the page's script knows of a case. `html` is the row, unless the page has it already. */
export interface IndexEntry {
  ids: string[];
  /** By the name of a filter, the values under which the case is shown. */
  facets: Record<string, string[]>;
  text: string;
  html?: string;
}

export interface Index {
  entries: IndexEntry[];
  lists: { key: string; label: string; places: number[] }[];
}

/** Cases that a link opens. The link's count is taken from the same ids, so the two always agree. */
export interface CaseSet {
  key: string;
  label: string;
  ids: readonly string[];
}

export interface ListedCase extends Omit<IndexEntry, 'html'> {
  details(): string;
  row(body: { details: string } | { slot: string }): string;
}

interface PackedList {
  /** The HTML of the first rows. */
  rows: string[];
  hasMoreRows: boolean;
  /** Each is a packed list of the HTML of some cases' details. */
  packs: string[];
  index: string;
}

// The first cases are plain HTML, to be read where scripts are blocked, as in some CI viewers.
// The rest are packed, which keeps the page small and quick to open.
const PLAIN_ROWS = 1000;
const PLAIN_CHARACTERS = 400_000;
const CASES_PER_PACK = 100;

export function setLink({ key }: CaseSet, more: Record<string, string> = {}): string {
  return filterLink({ list: key, ...more });
}

export function packedList(cases: readonly ListedCase[], sets: readonly CaseSet[]): PackedList {
  const packs: string[] = [];
  let unpacked: string[] = [];
  let characters = 0;
  const rows = cases.map((listed) => {
    const details = withNote(spellOut(listed.details()));
    characters += details.length;
    if (characters <= PLAIN_CHARACTERS) return spellOut(listed.row({ details }));
    const slot = `${packs.length}:${unpacked.length}`;
    if (unpacked.push(details) === CASES_PER_PACK) {
      packs.push(pack(unpacked));
      unpacked = [];
    }
    return spellOut(listed.row({ slot }));
  });
  if (unpacked.length > 0) packs.push(pack(unpacked));
  const placeOf = new Map(cases.map(({ ids }, place) => [ids[0], place]));
  const index: Index = {
    entries: cases.map(({ ids, facets, text }, place) => ({
      ids: ids.map((id) => id.toWellFormed()),
      facets: Object.fromEntries(
        Object.entries(facets).map(([name, values]) => [name, values.map(spellOut)]),
      ),
      text: text.toLowerCase(),
      html: place < PLAIN_ROWS ? undefined : rows[place],
    })),
    lists: sets.map(({ key, label, ids }) => ({
      key: key.toWellFormed(),
      label: spellOut(label),
      places: ids.flatMap((id) => placeOf.get(id) ?? []).sort((a, b) => a - b),
    })),
  };
  return {
    rows: rows.slice(0, PLAIN_ROWS),
    hasMoreRows: rows.length > PLAIN_ROWS,
    packs,
    index: pack(index),
  };
}

function withNote(html: string): string {
  const note = derailedNote(html);
  return note ? `<p class="caution">${note}</p>${html}` : html;
}

function pack(value: unknown): string {
  return deflateSync(JSON.stringify(value)).toString('base64');
}

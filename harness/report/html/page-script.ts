/// <reference lib="dom" />
// Runs in the browser. Its build is pasted into the page, so it imports only types.
import type { IndexEntry } from './case-list.ts';

const CASE_PREFIX = '#case/';
const FILTERS = ['verdict', 'dialect', 'rule', 'search'] as const;

const form = find<HTMLFormElement>('#filters');
const rows = [...document.querySelectorAll<HTMLElement>('.row')];
const mostShown = rows.length;
const packs = document.querySelectorAll('.pack');
const unpacked = new Map<Element, Promise<unknown[]>>();

function find<Found extends HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

function field(name: (typeof FILTERS)[number]): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

// Packed HTML comes from the same templates as the rest of the page, and was escaped when it was written.
function unpack<Item>(holder: Element): Promise<Item[]> {
  let items = unpacked.get(holder);
  if (!items) {
    const bytes = Uint8Array.from(atob(holder.textContent), (character) => character.charCodeAt(0));
    items = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
    unpacked.set(holder, items);
  }
  return items as Promise<Item[]>;
}

async function fillCase(details: HTMLElement): Promise<void> {
  const [pack = -1, place = -1] = details.dataset.slot?.split(':').map(Number) ?? [];
  const holder = packs[pack];
  if (!holder) return;
  const html = (await unpack<string>(holder))[place];
  if (!details.dataset.slot) return;
  find('.case', details).innerHTML = html ?? '';
  delete details.dataset.slot;
}

function rowAt(place: number, entries: IndexEntry[]): HTMLElement {
  if (!rows[place]) {
    const template = document.createElement('template');
    template.innerHTML = entries[place]?.html ?? '';
    rows[place] = find('.row', template.content);
  }
  return rows[place];
}

async function applyFilters(most = mostShown): Promise<void> {
  const entries = await unpack<IndexEntry>(find('#index'));
  const [verdict, dialect, rule, search = ''] = FILTERS.map((name) => field(name).value);
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (entry: IndexEntry): boolean =>
    (!verdict || entry.verdict === verdict) &&
    (!dialect || entry.dialect === dialect) &&
    (!rule || entry.rules.includes(rule)) &&
    words.every((word) => entry.text.includes(word));
  const places = entries.flatMap((entry, place) => (matches(entry) ? [place] : []));
  find('#rows').replaceChildren(...places.slice(0, most).map((place) => rowAt(place, entries)));
  find('#shown').textContent = `${places.length} of ${entries.length}`;
  find('#show-all').hidden = places.length <= most;
  find('#no-match').hidden = places.length > 0;
}

function rememberFilters(): void {
  const set = FILTERS.map((name) => [name, field(name).value]).filter(([, value]) => value);
  history.replaceState(null, '', `#${new URLSearchParams(set).toString().replaceAll('%2F', '/')}`);
}

async function showCase(id: string): Promise<void> {
  const entries = await unpack<IndexEntry>(find('#index'));
  const place = entries.findIndex((entry) => entry.ids.includes(id));
  const row = place < 0 ? undefined : rowAt(place, entries);
  if (!row?.isConnected) {
    form.reset();
    if (!row) field('search').value = id;
    await applyFilters();
  }
  if (!row) return;
  if (!row.isConnected) find('#rows').append(row);
  const details = find<HTMLDetailsElement>('details', row);
  await fillCase(details);
  details.open = true;
  find('summary', details).focus({ preventScroll: true });
  row.scrollIntoView();
}

async function followAddress(): Promise<void> {
  const { hash } = location;
  // Unlike decodeURIComponent, this does not throw on a mangled link.
  const id = new URLSearchParams(`id=${hash.slice(CASE_PREFIX.length)}`).get('id') ?? '';
  if (hash.startsWith(CASE_PREFIX)) return showCase(id);
  if (hash === '#cases') return;
  const wanted = new URLSearchParams(hash.slice(1));
  form.reset();
  for (const name of FILTERS) field(name).value = wanted.get(name) ?? '';
  await applyFilters();
  if (!FILTERS.some((name) => wanted.has(name))) return;
  find('#cases').focus({ preventScroll: true });
  find('#cases').scrollIntoView();
}

async function copyCommand(button: HTMLElement): Promise<void> {
  const command = find('code', button.parentElement ?? document);
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = 'Copied';
  } catch {
    // A page served over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(command);
    button.textContent = 'Selected';
  }
  setTimeout(() => button.replaceChildren('Copy'), 2000);
}

function moveFocus(from: Element, forward: boolean): void {
  const row = from.closest('.row');
  const next = forward ? row?.nextElementSibling : row?.previousElementSibling;
  (row ? next : find('#rows'))?.querySelector('summary')?.focus();
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches('select, [type=search]')) return;
  if (event.key === '/') field('search').focus();
  else if (event.key === 'j' || event.key === 'k') moveFocus(target, event.key === 'j');
  else return;
  event.preventDefault();
}

function onClick(event: MouseEvent): void {
  const target = event.target as HTMLElement;
  if (target.matches('.copy')) void copyCommand(target);
  // A link to the address that is already shown fires no hashchange.
  if (target.closest('a')?.href === location.href) void followAddress();
  if (target.matches('#show-all')) void applyFilters(Infinity);
  if (target.matches('#clear')) {
    form.reset();
    onFilter();
  }
}

function onFilter(): void {
  rememberFilters();
  void applyFilters();
}

document.documentElement.classList.add('scripted');
document.addEventListener('toggle', (event) => void fillCase(event.target as HTMLElement), true);
document.addEventListener('keydown', onKey);
document.addEventListener('click', onClick);
form.addEventListener('input', onFilter);
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('hashchange', () => void followAddress());
if (location.hash) void followAddress();

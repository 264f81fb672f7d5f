/// <reference lib="dom" />
// Runs in the browser, on a run's page and on a comparison. Its build is pasted in, so it imports only types.
import type { Index, IndexEntry } from './packed-list.ts';

/** Where the reader is. Each entry of the history has its own. */
interface Place {
  filters: string;
  showsAll: boolean;
  /** Which parts are open: above the list, and in each opened case. */
  above: boolean[];
  cases: [id: string, open: boolean[]][];
  /** Rows get their true height only when they are seen, so a place in the list is told by a row. */
  row?: string;
  offset: number;
  scrollers: [left: number, top: number][];
}

const CASE_PREFIX = '#case/';
const FACETS = ['verdict', 'show', 'dialect', 'group', 'rule'];
// They choose what the comparison's list of bugs shows, and stay as they are when a link is followed.
const CHOICES = ['family', 'client'];
// Safari allows 100 changes of the history in 10 seconds.
const SAVE_DELAY_MS = 150;
const FRAMES_TO_SETTLE = 4;

const form = find<HTMLFormElement>('#filters');
const list = find('#rows');
const rows = all(':scope > *', list);
const mostShown = rows.length;
const packs = all('.pack');
const unpacked = new Map<Element, Promise<unknown>>();
const { entries, lists } = await unpack<Index>(find('#index'));
let showsAll = false;
let isMoving = false;
let saving = 0;

function find<Found extends HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

function all<Found extends HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

// Packed HTML comes from the same templates as the rest of the page, and was escaped when it was written.
function unpack<Value>(holder: Element): Promise<Value> {
  let value = unpacked.get(holder);
  if (!value) {
    const bytes = Uint8Array.from(atob(holder.textContent), (character) => character.charCodeAt(0));
    value = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
    unpacked.set(holder, value);
  }
  return value as Promise<Value>;
}

async function fillCase(details: HTMLElement): Promise<void> {
  const [pack = -1, place = -1] = details.dataset.slot?.split(':').map(Number) ?? [];
  const holder = packs[pack];
  if (!holder) return;
  const html = (await unpack<string[]>(holder))[place];
  if (!details.dataset.slot) return;
  find('.case', details).innerHTML = html ?? '';
  delete details.dataset.slot;
}

function rowAt(place: number): HTMLElement {
  if (!rows[place]) {
    const template = document.createElement('template');
    template.innerHTML = entries[place]?.html ?? '';
    rows[place] = find('div', template.content);
  }
  return rows[place];
}

function rowOf(id: string | undefined): HTMLElement | undefined {
  const place = entries.findIndex(({ ids }) => id !== undefined && ids.includes(id));
  return place < 0 ? undefined : rowAt(place);
}

function idOf(row: HTMLElement): string {
  return entries[rows.indexOf(row)]?.ids[0] ?? '';
}

function filters(): URLSearchParams {
  const set = [...new FormData(form)].filter(([, value]) => value);
  return new URLSearchParams(set as [string, string][]);
}

function setFilters(wanted: URLSearchParams): void {
  form.reset();
  for (const { name } of [...form.elements] as HTMLInputElement[]) {
    if (name) (form.elements.namedItem(name) as HTMLInputElement).value = wanted.get(name) ?? '';
  }
  applyFilters();
}

function placesUnder(wanted: URLSearchParams): number[] {
  const words = (wanted.get('search') ?? '').toLowerCase().split(/\s+/).filter(Boolean);
  const facets = [...wanted].filter(([name]) => FACETS.includes(name));
  const key = wanted.get('list');
  const among = key ? (lists.find((one) => one.key === key)?.places ?? []) : [...entries.keys()];
  return among.filter((place) => {
    const { facets: own, text } = entries[place] as IndexEntry;
    return (
      facets.every(([name, value]) => own[name]?.includes(value)) &&
      words.every((word) => text.includes(word))
    );
  });
}

function applyFilters(): void {
  const wanted = filters();
  const places = placesUnder(wanted);
  list.replaceChildren(...(showsAll ? places : places.slice(0, mostShown)).map(rowAt));
  find('#shown').textContent = `${places.length} of ${entries.length}`;
  find('#show-all').hidden = showsAll || places.length <= mostShown;
  find('#no-match').hidden = places.length > 0;
  find('#listed').hidden = !wanted.has('list');
  find('#listed b').textContent = lists.find(({ key }) => key === wanted.get('list'))?.label ?? '';
  for (const radio of all<HTMLInputElement>('[name=verdict]')) {
    const others = [...wanted].filter(([name]) => name !== radio.name);
    const chosen = new URLSearchParams(radio.value ? [...others, [radio.name, radio.value]] : others);
    find('small', radio.parentElement ?? form).textContent = String(placesUnder(chosen).length);
  }
  for (const matrix of all('.matrix')) {
    const show = wanted.get('show');
    for (const row of all('tbody tr', matrix)) row.hidden = show !== null && !row.classList.contains(show);
    find('.no-rows', matrix).hidden = matrix.querySelector('tbody tr:not([hidden])') !== null;
  }
  for (const target of all('.target')) showBugs(target, wanted.get('family') ?? '', wanted.get('client'));
}

/** A run's bugs in a comparison. Each family has its own list, so a count is that of the cases which it opens. */
function showBugs(target: HTMLElement, family: string, client: string | null): void {
  for (const part of all('[data-family]', target)) part.hidden = part.dataset.family !== family;
  const bugs = all('.target-bugs li', target);
  for (const bug of bugs) {
    const link = find<HTMLAnchorElement>('a', bug);
    const key = [bug.dataset.list, family].filter(Boolean).join(' in ');
    const count = lists.find((one) => one.key === key)?.places.length ?? 0;
    const harms = client === null || (bug.dataset.clients?.split(' ').includes(client) ?? true);
    bug.hidden = count === 0 || !harms;
    link.textContent = `${count} ${count === 1 ? 'case' : 'cases'}`;
    link.setAttribute('href', `#${new URLSearchParams({ list: key })}`);
  }
  const shown = bugs.filter((bug) => !bug.hidden).length;
  for (const count of all('.bug-count', target)) {
    count.textContent = `${shown} ${shown === 1 ? 'bug' : 'bugs'}`;
    if (count.matches('.badge')) count.className = `bug-count badge ${shown > 0 ? 'fail' : 'pass'}`;
  }
}

function detailsAbove(): HTMLDetailsElement[] {
  return all<HTMLDetailsElement>('details:not(#rows details)');
}

function savePlace(): void {
  clearTimeout(saving);
  if (isMoving) return;
  const shown = all(':scope > *', list);
  const isInList = list.getBoundingClientRect().top < 0;
  const row = isInList ? shown.find((one) => one.getBoundingClientRect().bottom > 0) : undefined;
  const place: Place = {
    filters: filters().toString(),
    showsAll,
    above: detailsAbove().map(({ open }) => open),
    cases: all(':scope > :has(> [open])', list).map((one) => [
      idOf(one),
      all<HTMLDetailsElement>('details', one).map(({ open }) => open),
    ]),
    row: row && idOf(row),
    offset: row ? -row.getBoundingClientRect().top : scrollY,
    scrollers: all('.scroller').map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]),
  };
  history.replaceState(place, '');
}

function saveSoon(): void {
  clearTimeout(saving);
  saving = window.setTimeout(savePlace, SAVE_DELAY_MS);
}

async function openCase(row: HTMLElement): Promise<void> {
  if (!row.isConnected) list.append(row);
  const details = find<HTMLDetailsElement>('details', row);
  await fillCase(details);
  details.open = true;
}

async function returnTo(place: Place): Promise<void> {
  const setOpen = (parts: HTMLDetailsElement[], open: boolean[]): void => {
    for (const [at, details] of parts.entries()) details.open = open[at] ?? false;
  };
  showsAll = place.showsAll;
  setFilters(new URLSearchParams(place.filters));
  setOpen(detailsAbove(), place.above);
  setOpen(all(':scope > * > [open]', list), []);
  for (const [id, open] of place.cases) {
    const row = rowOf(id);
    if (row) await openCase(row).then(() => setOpen(all('details', row), open));
  }
  for (const [at, scroller] of all('.scroller').entries())
    scroller.scrollTo(...(place.scrollers[at] ?? [0, 0]));
  const row = rowOf(place.row);
  // The rows that come into view grow, and only then may the page be long enough.
  for (let frame = 0; frame < FRAMES_TO_SETTLE; frame++) {
    scrollTo(0, place.offset + (row ? scrollY + row.getBoundingClientRect().top : 0));
    await new Promise(requestAnimationFrame);
  }
}

async function followAddress(): Promise<void> {
  const { hash } = location;
  const isCase = hash.startsWith(CASE_PREFIX);
  // Unlike decodeURIComponent, this does not throw on a mangled link.
  const wanted = new URLSearchParams(isCase ? `open=${hash.slice(CASE_PREFIX.length)}` : hash.slice(1));
  const id = wanted.get('open') ?? undefined;
  const row = rowOf(id);
  for (const [name, value] of filters())
    if (CHOICES.includes(name) && !wanted.has(name)) wanted.set(name, value);
  if (isCase && !row) wanted.set('search', id ?? '');
  if (isCase ? !row?.isConnected : hash !== '#cases') setFilters(wanted);
  if (row) {
    await openCase(row);
    find('summary', row).focus({ preventScroll: true });
  }
  if (row && isCase) row.scrollIntoView();
  else if ([...wanted.keys()].some((name) => !CHOICES.includes(name))) {
    if (!row) find('#cases').focus({ preventScroll: true });
    find('#cases').scrollIntoView();
  }
}

async function arrive(): Promise<void> {
  clearTimeout(saving);
  isMoving = true;
  await (history.state ? returnTo(history.state as Place) : followAddress());
  isMoving = false;
  savePlace();
}

async function copy(button: HTMLElement): Promise<void> {
  const source = find('code', button.parentElement ?? document);
  const label = button.dataset.label ?? button.textContent;
  button.dataset.label = label;
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = 'Copied';
  } catch {
    // A page served over plain HTTP has no clipboard.
    source.closest('details')?.setAttribute('open', '');
    getSelection()?.selectAllChildren(source);
    button.textContent = 'Selected';
  }
  setTimeout(() => button.replaceChildren(label), 2000);
}

function moveFocus(from: Element, forward: boolean): void {
  const row = from.closest('#rows > *');
  const next = forward ? row?.nextElementSibling : row?.previousElementSibling;
  (row ? next : list)?.querySelector('summary')?.focus();
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches('select, [type=search]')) return;
  if (event.key === '/') find('[type=search]').focus();
  else if (event.key === 'j' || event.key === 'k') moveFocus(target, event.key === 'j');
  else return;
  event.preventDefault();
}

function onClick(event: MouseEvent): void {
  const target = event.target as HTMLElement;
  const link = target.closest<HTMLAnchorElement>('a[href^="#"]');
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    savePlace();
    history.pushState(null, '', link.href);
    void arrive();
  }
  if (target.matches('.copy')) void copy(target);
  if (target.matches('#show-all, #clear, #listed button')) {
    showsAll = target.id === 'show-all';
    const isKept = (name: string): boolean =>
      showsAll || (target.id === 'clear' ? CHOICES.includes(name) : name !== 'list');
    setFilters(new URLSearchParams([...filters()].filter(([name]) => isKept(name))));
    rememberFilters();
  }
}

function rememberFilters(): void {
  history.replaceState(null, '', `#${filters().toString().replaceAll('%2F', '/')}`);
  saveSoon();
}

/** A heading sticks only to its box, so it is pushed down by as much of the box as has left the window. */
function keepHeadingsInView(): void {
  for (const box of all('.scroller'))
    find('thead', box).style.top = `${Math.max(-box.getBoundingClientRect().top, 0)}px`;
}

function onToggle({ target }: Event): void {
  void fillCase(target as HTMLElement);
  saveSoon();
}

history.scrollRestoration = 'manual';
document.documentElement.classList.add('scripted');
document.addEventListener('toggle', onToggle, true);
document.addEventListener('scroll', saveSoon, true);
document.addEventListener('scroll', keepHeadingsInView);
document.addEventListener('keydown', onKey);
document.addEventListener('click', onClick);
document.addEventListener('input', () => {
  applyFilters();
  rememberFilters();
});
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('popstate', () => void arrive());
addEventListener('beforeunload', savePlace);
await arrive();

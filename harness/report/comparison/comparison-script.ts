/// <reference lib="dom" />
// Runs in the browser. Its build is pasted into the page, so it imports nothing.

const FILTERS = ['show', 'group', 'rule', 'search'] as const;

const form = find<HTMLFormElement>('#filters');
const cases = [...document.querySelectorAll<HTMLElement>('.versus')];
const packs = document.querySelectorAll('.pack');

function find<Found extends HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

function field(name: (typeof FILTERS)[number]): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

// Packed HTML comes from the same templates as the rest of the page, and was escaped when it was written.
async function fillCase(details: HTMLElement): Promise<void> {
  const [pack = -1, place = -1] = details.dataset.slot?.split(':').map(Number) ?? [];
  const holder = packs[pack];
  if (!holder) return;
  delete details.dataset.slot;
  const bytes = Uint8Array.from(atob(holder.textContent), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  const bodies = (await new Response(stream).json()) as string[];
  find('.case', details).innerHTML = bodies[place] ?? '';
}

function applyFilters(): void {
  const [show, group, rule, search = ''] = FILTERS.map((name) => field(name).value);
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const isWanted = (row: HTMLElement): boolean => !show || row.classList.contains(show);
  for (const row of document.querySelectorAll<HTMLElement>('.matrix tbody tr')) row.hidden = !isWanted(row);
  for (const matrix of document.querySelectorAll('.matrix')) {
    find('.no-rows', matrix).hidden = matrix.querySelector('tbody tr:not([hidden])') !== null;
  }
  for (const row of cases) {
    const text = find('.name', row).textContent.toLowerCase();
    row.hidden = !(
      isWanted(row) &&
      (!group || row.dataset.group === group) &&
      (!rule || row.dataset.rules?.split(' ').includes(rule)) &&
      words.every((word) => text.includes(word))
    );
  }
  const shown = cases.filter((row) => !row.hidden).length;
  find('#shown').textContent = `${shown} of ${cases.length}`;
  find('#no-match').hidden = shown > 0;
}

function onFilter(): void {
  const set = FILTERS.map((name) => [name, field(name).value]).filter(([, value]) => value);
  history.replaceState(null, '', `#${new URLSearchParams(set).toString().replaceAll('%2F', '/')}`);
  applyFilters();
}

function followAddress(): void {
  if (location.hash === '#cases') return;
  const wanted = new URLSearchParams(location.hash.slice(1));
  form.reset();
  for (const name of FILTERS) field(name).value = wanted.get(name) ?? '';
  applyFilters();
  const row = cases.find(({ dataset }) => dataset.id === wanted.get('open'));
  if (!row) return;
  row.hidden = false;
  find<HTMLDetailsElement>('details', row).open = true;
  find('summary', row).focus({ preventScroll: true });
  row.scrollIntoView();
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches('select, [type=search]')) return;
  if (event.key === '/') field('search').focus();
  else if (event.key === 'j' || event.key === 'k') {
    const shown = cases.filter((row) => !row.hidden);
    const place = shown.findIndex((row) => row.contains(target));
    shown[place < 0 ? 0 : place + (event.key === 'j' ? 1 : -1)]?.querySelector('summary')?.focus();
  } else return;
  event.preventDefault();
}

function onClick(event: MouseEvent): void {
  const target = event.target as HTMLElement;
  // A link to the address that is already shown fires no hashchange.
  if (target.closest('a')?.href === location.href) followAddress();
  if (!target.matches('#clear')) return;
  form.reset();
  onFilter();
}

document.documentElement.classList.add('scripted');
document.addEventListener('toggle', (event) => void fillCase(event.target as HTMLElement), true);
document.addEventListener('keydown', onKey);
document.addEventListener('click', onClick);
document.addEventListener('input', onFilter);
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('hashchange', followAddress);
if (location.hash) followAddress();

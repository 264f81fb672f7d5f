/// <reference lib="dom" />
// Runs in the browser. Its build is pasted into the page, so it imports nothing.

const CASE_PREFIX = '#case/';
const FILTERS = ['verdict', 'dialect', 'rule', 'search'] as const;

const form = find<HTMLFormElement>('#filters');
const rows = [...document.querySelectorAll<HTMLElement>('.row')];
const packs = document.querySelectorAll('.pack');
const unpacked = new Map<Element, Promise<string[]>>();

function find<Found extends HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

function field(name: (typeof FILTERS)[number]): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

function unpack(holder: Element): Promise<string[]> {
  let texts = unpacked.get(holder);
  if (!texts) {
    const bytes = Uint8Array.from(atob(holder.textContent), (character) => character.charCodeAt(0));
    texts = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
    unpacked.set(holder, texts);
  }
  return texts;
}

async function fillCase(details: HTMLElement): Promise<void> {
  const [pack = -1, place = -1] = details.dataset.slot?.split(':').map(Number) ?? [];
  const holder = packs[pack];
  if (!holder) return;
  const html = (await unpack(holder))[place];
  if (!details.dataset.slot) return;
  // This is the output of the same templates as the rest of the page, escaped when it was written.
  find('.case', details).innerHTML = html ?? '';
  delete details.dataset.slot;
}

async function applyFilters(most = Number(find('#rows').dataset.most)): Promise<void> {
  const texts = field('search').value ? await unpack(find('#search-texts')) : [];
  const [verdict, dialect, rule, search = ''] = FILTERS.map((name) => field(name).value);
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  let shown = 0;
  for (const [index, row] of rows.entries()) {
    const matches =
      (!verdict || row.dataset.verdict === verdict) &&
      (!dialect || row.dataset.dialect === dialect) &&
      (!rule || row.dataset.rules?.split(' ').includes(rule)) &&
      words.every((word) => texts[index]?.includes(word));
    row.hidden = !matches || shown >= most;
    if (matches) shown++;
  }
  find('#shown').textContent = `${shown} of ${rows.length}`;
  find('#show-all').hidden = shown <= most;
  find('#no-match').hidden = shown > 0;
}

function rememberFilters(): void {
  const set = FILTERS.map((name) => [name, field(name).value]).filter(([, value]) => value);
  history.replaceState(null, '', `#${new URLSearchParams(set).toString().replaceAll('%2F', '/')}`);
}

async function showCase(id: string): Promise<void> {
  const row =
    document.getElementById(`case/${id}`)?.closest<HTMLElement>('.row') ??
    rows.find(({ dataset }) => (JSON.parse(dataset.aliases ?? '[]') as string[]).includes(id));
  if (!row || row.hidden) {
    form.reset();
    if (!row) field('search').value = id;
    await applyFilters();
  }
  if (!row) return;
  row.hidden = false;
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

function moveFocus(from: Element, by: number): void {
  const shown = rows.filter((row) => !row.hidden);
  const at = shown.findIndex((row) => row.contains(from));
  shown[at < 0 ? 0 : at + by]?.querySelector('summary')?.focus();
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches('select, [type=search]')) return;
  if (event.key === '/') field('search').focus();
  else if (event.key === 'j' || event.key === 'k') moveFocus(target, event.key === 'j' ? 1 : -1);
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
void followAddress();

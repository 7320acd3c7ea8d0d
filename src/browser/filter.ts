// The report's search and filters. The entries are in the page already: this only hides some.

function find<Found extends Element>(selector: string, kind: new () => Found): Found {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}.`);
}

const form = find('#filters', HTMLFormElement);
const search = find('#filters input', HTMLInputElement);
const tally = find('#filters output', HTMLOutputElement);
const clear = find('#filters button', HTMLButtonElement);
const nothing = find('#nothing', HTMLElement);
const selects = [...form.querySelectorAll('select')];
const entries = [...document.querySelectorAll<HTMLElement>('.entry')];

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** An entry's own words and dates, without the labels that all entries share. */
function textOf(entry: HTMLElement): string {
  const texts = [...entry.querySelectorAll('h3, .id, .facts > *, dd, .prose')].map((part) => part.textContent);
  const dates = [...entry.querySelectorAll('time')].map((time) => time.dateTime);
  return fold([...texts, ...dates].join('\n'));
}

let texts: string[] | undefined;

function applyFilters(): void {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  const chosen = selects.filter(({ value }) => value !== '');
  if (words.length > 0) texts ??= entries.map(textOf);
  let shown = 0;
  entries.forEach((entry, n) => {
    const matches =
      chosen.every(({ name, value }) => entry.dataset[name]?.split(' ').includes(value)) &&
      words.every((word) => texts?.[n]?.includes(word));
    entry.hidden = !matches;
    if (matches) shown += 1;
  });
  const filtered = words.length + chosen.length > 0;
  tally.value = filtered ? `${shown.toLocaleString('en')} of ${tally.defaultValue}` : tally.defaultValue;
  clear.hidden = !filtered;
  nothing.hidden = shown > 0;
}

function clearFilters(): void {
  form.reset();
  applyFilters();
}

/** Shows the entry that a fragment names, if a filter hides it. */
function reveal(fragment: string): HTMLElement | undefined {
  const entry = entries.find(({ id, hidden }) => hidden && [id, encodeURIComponent(id)].includes(fragment.slice(1)));
  if (entry) clearFilters();
  return entry;
}

form.hidden = false;
form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', () => {
  applyFilters();
  // The form sticks to the top while the list scrolls, and new results start at the list's head.
  if (form.parentElement && form.parentElement.getBoundingClientRect().top < 0) form.parentElement.scrollIntoView();
});
clear.addEventListener('click', () => {
  clearFilters();
  search.focus();
});
// A link to the current fragment changes no hash, so clicks are heard too.
document.addEventListener('click', ({ target }) => {
  if (target instanceof Element) reveal(target.closest('a')?.getAttribute('href') ?? '');
});
window.addEventListener('hashchange', () => {
  const entry = reveal(location.hash);
  entry?.scrollIntoView();
  entry?.focus();
});

export {};

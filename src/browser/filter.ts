// The report's search and filters. The entries are in the page already: this only hides some.
// The address holds the filters, so a reload, Back and a copied link all show the same.
import { keepPlace, rememberPlace, returnToPlace } from './place.ts';
import { clearMarks, foldedHits, hasAll, markHits, termsOf, type Term } from './search.ts';

function find<Found extends Element>(selector: string, kind: new () => Found): Found {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}.`);
}

const section = find('#entries', HTMLElement);
const title = find('#entries > h2', HTMLElement);
const lead = find('#entries > .lead', HTMLElement);
const form = find('#filters', HTMLFormElement);
const search = find('#filters input', HTMLInputElement);
const tally = find('#filters output', HTMLOutputElement);
const clear = find('#filters button', HTMLButtonElement);
const nothing = find('#nothing', HTMLElement);
const selects = [...form.querySelectorAll('select')];
const controls = [search, ...selects];
const entries = [...document.querySelectorAll<HTMLElement>('.entry')];
const unfiltered = { title: title.textContent, lead: lead.textContent };

const worded = (name: string, value = '') => form.dataset[name]?.replace('{}', () => value) ?? '';

let terms: Term[] = [];
let unfolded: HTMLDetailsElement[] = [];
/** Marking thousands of entries at each key would be slow, so each is marked as it nears the screen. */
const unmarked = new IntersectionObserver(
  (seen) => {
    for (const { target } of seen.filter(({ isIntersecting }) => isIntersecting)) {
      unmarked.unobserve(target);
      markHits(target, terms);
    }
  },
  { rootMargin: '100%' },
);
const MARKED_AT_ONCE = 20;

function showHits(found: HTMLElement[]): void {
  clearMarks();
  unmarked.disconnect();
  for (const details of unfolded) details.open = false;
  unfolded = found.flatMap((entry) => foldedHits(entry, terms)).filter(({ open }) => !open);
  for (const details of unfolded) details.open = true;
  found.forEach((entry, n) => (n < MARKED_AT_ONCE ? markHits(entry, terms) : unmarked.observe(entry)));
}

function describe({ ariaLabel, value }: HTMLInputElement | HTMLSelectElement, n: number): string[] {
  const chosen = selects[n - 1]?.selectedOptions[0]?.text.replace(/ \([^(]*\)$/, '') ?? value.trim();
  return value.trim() ? [`${ariaLabel ?? ''}: ${chosen}`] : [];
}

/** The entry that a link leads to is shown even if it does not match, so that the search need not be given up. */
function applyFilters(linked?: Element | null): void {
  terms = termsOf(search.value);
  const chosen = selects.filter(({ value }) => value !== '');
  const found = entries.filter((entry) => {
    const matches =
      chosen.every(({ name, value }) => entry.dataset[name]?.split(' ').includes(value)) && hasAll(entry, terms);
    entry.hidden = !matches && entry !== linked;
    if (matches || entry.hidden) delete entry.dataset.linked;
    else entry.dataset.linked = worded('linked');
    return matches;
  });
  showHits(terms.length > 0 ? found : []);
  const filtered = terms.length + chosen.length > 0;
  tally.value = filtered
    ? worded('tally', found.length.toLocaleString(document.documentElement.lang))
    : tally.defaultValue;
  title.textContent = filtered ? worded('title') : unfiltered.title;
  lead.textContent = filtered ? worded('lead', controls.flatMap(describe).join('; ')) : unfiltered.lead;
  clear.hidden = !filtered;
  document.body.classList.toggle('filtered', filtered);
  nothing.hidden = found.length > 0;
}

function targetOf(fragment: string): HTMLElement | null {
  const id = new URLSearchParams(`id=${fragment.slice(1)}`).get('id');
  return id ? document.getElementById(id) : null;
}

function onFilter(): void {
  applyFilters();
  // The form sticks to the top while the list scrolls, and new results start at the list's head.
  if (section.getBoundingClientRect().top < 0) section.scrollIntoView();
  const query = new URLSearchParams(controls.flatMap(({ name, value }) => (value ? [[name, value]] : [])));
  const address = new URL('#entries', location.href);
  address.search = query.toString();
  history.replaceState(null, '', address);
  rememberPlace();
}

function followAddress(): void {
  const query = new URLSearchParams(location.search);
  for (const control of controls) control.value = query.get(control.name) ?? '';
  for (const select of selects) if (select.selectedIndex < 0) select.value = '';
  const target = targetOf(location.hash);
  applyFilters(target?.closest('.entry'));
  if (returnToPlace() || !target) return;
  target.closest('details')?.setAttribute('open', '');
  target.scrollIntoView();
  target.focus();
}

form.hidden = false;
form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', onFilter);
clear.addEventListener('click', () => {
  form.reset();
  onFilter();
  search.focus();
});
document.addEventListener('click', ({ target, ctrlKey, metaKey }) => {
  const link = target instanceof Element && !ctrlKey && !metaKey ? target.closest('a[href^="#"]') : null;
  const hash = link?.getAttribute('href');
  if (!hash) return;
  // A link to where the address is already makes no new step in the history.
  if (targetOf(hash) === targetOf(location.hash) && location.hash !== '') history.replaceState(null, '');
  else rememberPlace();
  const entry = targetOf(hash)?.closest<HTMLElement>('.entry');
  if (entry?.hidden) applyFilters(entry);
});
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.ctrlKey || event.metaKey || event.target === search) return;
  event.preventDefault();
  search.focus();
  search.select();
});
window.addEventListener('popstate', followAddress);
keepPlace();
if (location.search || location.hash || history.state) followAddress();

// Paper cannot be unfolded.
let foldedOnScreen: HTMLDetailsElement[] = [];
window.addEventListener('beforeprint', () => {
  foldedOnScreen = [...document.querySelectorAll('details')].filter(({ open }) => !open);
  for (const details of foldedOnScreen) details.open = true;
});
window.addEventListener('afterprint', () => {
  for (const details of foldedOnScreen) details.open = false;
});

// Where the reader is, kept with each step of the history. The browser remembers only a distance from the top, which
// means nothing once a filter or a fold has changed the page's length.

interface Place {
  /** The section or entry at the top of the screen, and how far above that edge it starts. */
  id: string;
  top: number;
  /** Which of the page's folds are open. */
  open: number[];
}

const PAUSE_MILLISECONDS = 150;

const landmarks = [...document.querySelectorAll<HTMLElement>('main > section[id], .entry')];
const folds = [...document.querySelectorAll('details')];

export function rememberPlace(): void {
  const landmark =
    landmarks.findLast((one) => one.offsetParent !== null && one.getBoundingClientRect().top <= 0) ?? document.body;
  const open = folds.flatMap((fold, n) => (fold.open ? n : []));
  history.replaceState({ id: landmark.id, top: landmark.getBoundingClientRect().top, open } satisfies Place, '');
}

/** False where the reader has not been at this step before. */
export function returnToPlace(): boolean {
  const place = history.state as Place | null;
  if (!place) return false;
  const open = new Set(place.open);
  folds.forEach((fold, n) => (fold.open = open.has(n)));
  const landmark = landmarks.find(({ id }) => id === place.id) ?? document.body;
  // In a long list, an entry has its true height only once it is laid out.
  landmark.style.contentVisibility = 'visible';
  scrollBy(0, landmark.getBoundingClientRect().top - place.top);
  return true;
}

export function keepPlace(): void {
  history.scrollRestoration = 'manual';
  let pause: number | undefined;
  window.addEventListener('scroll', () => {
    clearTimeout(pause);
    pause = setTimeout(rememberPlace, PAUSE_MILLISECONDS);
  });
  window.addEventListener('beforeunload', rememberPlace);
}

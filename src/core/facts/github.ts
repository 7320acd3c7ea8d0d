import type { Message } from '../messages/message.ts';

/** `repository` is `owner/name`. */
export type UpstreamTest =
  | { event: 'closed' | 'merged'; repository: string; number: number }
  | { event: 'released'; repository: string; version: string };

/** What another repository says of a test. `time` is when it happened, in ISO form. */
export type UpstreamFact =
  | { happened: true; time: string; url: string; text: Message }
  | { happened: false }
  | { happened: null; reason: Message };

/** Asks GitHub. A failure is a fact too: it never throws. */
export type LookUp = (test: UpstreamTest) => Promise<UpstreamFact>;

/** How a note names the event that it answers. */
export const eventKey = (test: UpstreamTest): string =>
  test.event === 'released' ? `${test.repository}@${test.version}` : `${test.repository}#${test.number}`;

function compareVersions(a: string, b: string): number {
  const [left, right] = [a.split('.').map(Number), b.split('.').map(Number)];
  const differences = Array.from({ length: 4 }, (_, n) => (left[n] ?? 0) - (right[n] ?? 0));
  return differences.find((difference) => difference !== 0) ?? 0;
}

/**
 * The releases at or past a version, lowest first. Tags such as `v7.0.0-rc.1` are passed over.
 * Null where the tags name no version, or name several packages of which none is the repository's own.
 */
export function releasesFrom<Release extends { tag: string }>(
  { repository, version }: Extract<UpstreamTest, { event: 'released' }>,
  releases: Release[],
): Release[] | null {
  const all = releases.flatMap((release) => {
    const [, prefix = '', number] =
      /^(|.*?[-_/@ ]|[a-z]+?)v?(\d+(?:[._]\d+){0,3})(?:\+.*)?$/i.exec(release.tag.slice(0, 200)) ?? [];
    // In v7.0.0-rc1 the last number is no version.
    if (!number || /\d\.\d|alpha|beta|canary|nightly|preview|\brc\b/i.test(prefix)) return [];
    const name = prefix
      .toLowerCase()
      .replace(/[-_/@ ]$/, '')
      .replace(/^(?:v|version|release|rel)$/, '');
    return [{ release, name, number: number.replaceAll('_', '.') }];
  });
  // A tag such as 2019 or build-512 is no version among 1.2 and 1.3.
  const dotted = all.filter(({ number }) => number.includes('.'));
  const versions = dotted.length > 0 ? dotted : all.filter(({ name }) => name === '');
  const ownName = repository.toLowerCase().split('/')[1];
  const own = versions.filter(({ name }) => name === '' || name === ownName);
  const chosen = own.length > 0 ? own : new Set(versions.map(({ name }) => name)).size === 1 ? versions : null;
  if (!chosen) return releases.every(({ tag }) => /\d\.\d+-?[a-z]/i.test(tag)) ? [] : null;
  return chosen
    .filter(({ number }) => compareVersions(number, version) >= 0)
    .sort((a, b) => compareVersions(a.number, b.number))
    .map(({ release }) => release);
}

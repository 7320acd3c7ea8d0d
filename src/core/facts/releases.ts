import { groupBy } from '../text/collections.ts';
import { byVersion, compareVersions, parseVersion, type Version } from './versions.ts';

// Which of a repository's tags are its own versions, in the numbering that it uses now.

interface Named<Tag> {
  source: Tag;
  /** The package that it is a version of. Empty where it names none. */
  name: string;
  version: Version;
}

/** Versions that belong together, lowest first. */
type Line<Tag> = Named<Tag>[];

const YEAR = 365 * 24 * 60 * 60 * 1000;

/** Tags such as `v7.0.0-rc.1` are passed over. */
function versionsAmong<Tag extends { tag: string }>(tags: Tag[]): Line<Tag> {
  const all = tags.flatMap((source) => {
    const [, prefix = '', number = ''] =
      /^(|.*?[-_/@ ]|[a-z]+?)v?(\d+(?:[._]\d+){0,3})(?:\+.*)?$/i.exec(source.tag.slice(0, 200)) ?? [];
    const version = parseVersion(number.replaceAll('_', '.'));
    // In v7.0.0-rc1 the last number is no version.
    if (!version || /\d\.\d|alpha|beta|canary|nightly|preview|\brc\b/i.test(prefix)) return [];
    const name = prefix
      .toLowerCase()
      .replace(/[-_/@ ]$/, '')
      .replace(/^(?:v|version|release|rel)$/, '');
    return [{ source, name, version }];
  });
  // A tag such as 2019 or build-512 is no version among 1.2 and 1.3.
  const dotted = all.filter(({ version }) => version.parts.length > 1);
  return (dotted.length > 0 ? dotted : all.filter(({ name }) => name === '')).sort(byVersion);
}

const majorOf = (line: Line<unknown>) => line[0]?.version.parts[0] ?? 0;

/**
 * The lowest tag at or past a version, or null. It is `unclear` where the tags name no version, or several packages of
 * which none is the repository's own, or where the scheme may have changed. `dateOf` may cost a request, so few are asked.
 */
export async function firstReaching<Tag extends { tag: string }>(
  wanted: { repository: string; version: string },
  tags: Tag[],
  dateOf: (tag: Tag) => Promise<string>,
): Promise<Tag | null | 'unclear'> {
  const timeOf = async (one?: Named<Tag>) => (one ? Date.parse(await dateOf(one.source)) : NaN);
  const [began, ended] = [(line: Line<Tag>) => timeOf(line[0]), (line: Line<Tag>) => timeOf(line.at(-1))];
  const target = parseVersion(wanted.version) ?? { parts: [], early: null };
  const reaches = ({ version }: Named<Tag>) => compareVersions(version, target) >= 0;

  /** A fix to an older line comes late too. But that line began earlier, and its numbers lead up to the newer ones. */
  async function inNewestNumbering(versions: Line<Tag>): Promise<Tag | null | 'unclear'> {
    const lines = [...groupBy(versions, ({ version }) => version.parts[0]).values()];
    const lower = lines.filter((line) => !line.some(reaches));
    const [lowest, next] = [lower[0], lower.at(-1)];
    let first: Tag | null = null;
    let isUnclear = false;
    for (const line of lines.slice(lower.length)) {
      first ??= line.find(reaches)?.source ?? null;
      if (!lowest || !next) return first;
      const end = await ended(line);
      const restart = (await began(lowest)) > end ? lowest : (await began(next)) > end ? next : null;
      if (!restart && (majorOf(line) === majorOf(next) + 1 || (await ended(next)) <= end)) return first;
      if (restart) first = null;
      // One tag alone may be a slip.
      isUnclear ||= !restart || restart.length === 1;
    }
    return isUnclear ? 'unclear' : null;
  }

  const ownName = wanted.repository.toLowerCase().split('/')[1];
  const packages = groupBy(versionsAmong(tags), ({ name }) => (name.replace(/^@[^/]+\//, '') === ownName ? '' : name));
  const own = packages.get('') ?? (packages.size === 1 ? [...packages.values()][0] : undefined);
  if (!own) return tags.every(({ tag }) => /\d\.\d+-?[a-z]/i.test(tag)) ? null : 'unclear';

  const answer = await inNewestNumbering(own);
  if (answer !== null) return answer;
  // The project may go on under another name: one that came after its last version, or has long outlived it.
  const heirs = [...packages.values()].filter((line) => line !== own && line.some(reaches));
  // A workspace may have hundreds, and those with the most versions tell.
  for (const line of heirs.sort((a, b) => b.length - a.length).slice(0, 5)) {
    const end = await ended(own);
    if ((await began(line)) > end || (await ended(line)) > end + YEAR) return 'unclear';
  }
  return null;
}

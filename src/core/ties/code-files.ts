import { posix } from 'node:path';
import { pathMatcher, type PathTest } from '../text/globs.ts';
import type { Citable } from './profile.ts';

const NOT_WRITTEN_BY_HAND = [
  /[.-]lock(?:\.json|\.ya?ml|b|file)?$|(?:^|\/)(?:go\.sum|go\.work\.sum|npm-shrinkwrap\.json|Package\.resolved)$/,
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|dist)\/|\.(?:min\.(?:js|css)|map|snap)$/,
];
const TELLS_HISTORY = [
  /^\.tinjau\//,
  /(?:^|\/)(?:\.changesets?|\.changes|\.?changelogs?(?:\.d)?|newsfragments|release-?notes)\/(?:.*\/)?[^/]+\.(?:md|rst|txt|ya?ml)$/i,
  /(?:^|\/)(?:change-?log|changes|history|news|release[-_]?notes|releases)(?:\.(?:md|mdx|rst|adoc|txt))?$/i,
];

export const isProse = (path: string): boolean => /\.(?:md|mdx|markdown|rst|adoc|asciidoc)$/i.test(path);

/**
 * Whether a file is the work that decisions are about, and neither a tool's output nor a log, a record or a changelog.
 * `others` are the globs of more such files.
 */
export function codeFinder(decisions: Pick<Citable, 'path' | 'folder'>[], others: string[]): PathTest {
  const logs = new Set(decisions.map(({ path }) => path));
  const folders = new Set(decisions.map(({ folder }) => folder));
  const isOther = pathMatcher(others);
  const isIndexOfRecords = (path: string) => isProse(path) && folders.has(posix.dirname(path));
  return (path) =>
    !logs.has(path) &&
    !isIndexOfRecords(path) &&
    ![...NOT_WRITTEN_BY_HAND, ...TELLS_HISTORY].some((pattern) => pattern.test(path)) &&
    !isOther(path);
}

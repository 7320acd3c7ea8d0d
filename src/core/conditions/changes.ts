import { posix } from 'node:path';
import type { Entry } from '../logs/entry.ts';
import type { Message } from '../messages/message.ts';
import { pathMatcher } from '../text/globs.ts';
import { oneLine } from '../text/strings.ts';

/** A watch that is met, or an expectation that is missed, on one side of a change only. */
export interface WatchChange {
  entry: Entry;
  meaning: Message;
  isMiss: boolean;
  /** It is so with the change. */
  isRaised: boolean;
  /** The verdicts in words. */
  before: Message;
  now: Message;
  /** The changed file that brought it about. */
  path: string;
  line?: number;
}

/** Files that others draw on: the filters of a download, the root of a workspace, and what `-r` takes in. */
const DRAWN_ON: [by: RegExp, path: RegExp][] = [
  [/\.csv$/i, /^filters?\.csv$/i],
  [/package\.json$/i, /^(?:package\.json|pnpm-workspace\.yaml)$/],
  [/cargo\.toml$/i, /^Cargo\.toml$/],
  [/\.(?:txt|in)$/i, /\.(?:txt|in)$/i],
];

/** Those of the paths that may bear on the conditions in a text. It loads no reader, so that any check can ask. */
export function bearingOn(text: string, paths: string[]): string[] {
  const named = text.matchAll(/\b(?:in|dalam)\s*`([^`]+)`/gi);
  const patterns = new Set(Array.from(named, ([, files = '']) => oneLine(files).replaceAll('\\', '/')));
  // A pattern may go on into a workbook or an archive.
  const globs = [
    ...new Set([...patterns, ...[...patterns].map((one) => one.replace(/(?<=[^/]\.[a-z]{3,4})\/.*/i, ''))]),
  ];
  const drawnOn = DRAWN_ON.filter(([by]) => globs.some((glob) => by.test(glob)));
  return [
    ...globs.flatMap((glob) => paths.filter(pathMatcher([glob]))),
    ...drawnOn.flatMap(([, name]) => paths.filter((path) => name.test(posix.basename(path)))),
  ];
}

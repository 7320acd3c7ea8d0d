import type { Log } from '../logs/entry.ts';
import { isUnreadable, type TextFile, type UnreadableFile } from '../files/files.ts';
import type { Claim } from './sources.ts';
import { newEntryCache } from './log/parse.ts';
import { readClaimed } from './detect.ts';
import { reparseLog } from './log/reparse.ts';

/** From this many entries on, it pays to parse only what changed. */
const LONG_LOG = 100;

/** A file as it was last read. */
interface Version {
  text: string;
  claim: Claim;
  log: Log | UnreadableFile;
}

const sameClaim = (a: Claim, b: Claim) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Reads one version of a file after another. Each keeps the style of the last, and shares its unchanged entries. */
export function fileReader(forHistory: boolean): (file: TextFile, claim: Claim) => Log | UnreadableFile {
  const cache = newEntryCache(forHistory);
  const latest = new Map<string, Version>();

  function readAfter({ text, log }: Version, file: TextFile, claim: Claim): Log | UnreadableFile {
    if (text === file.text) return log;
    if (isUnreadable(log) || log.entries.length === 0) return readClaimed(file, claim, cache);
    if (log.entries.length >= LONG_LOG)
      return reparseLog({ text, log }, file.text, cache) ?? readClaimed(file, claim, cache, log);
    // Over the years, a log may rightly have changed its style.
    return readClaimed(file, claim, cache, forHistory ? undefined : log);
  }

  return (file, claim) => {
    const last = latest.get(file.path);
    const log = last && sameClaim(last.claim, claim) ? readAfter(last, file, claim) : readClaimed(file, claim, cache);
    latest.set(file.path, { text: file.text, claim, log });
    return log;
  };
}

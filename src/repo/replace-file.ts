import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDenied, errorCode } from './lock-folder.ts';

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old text or the new. The text is first written
 * to a draft in `draftFolder`, or else beside the file. A link is followed, and the file keeps its mode and owner.
 */
export function replaceFile(
  path: string,
  text: string,
  { mode, draftFolder }: { mode?: number; draftFolder?: string } = {},
): void {
  const old = existsSync(path) ? statSync(path) : undefined;
  const file = old ? realpathSync(path) : path;
  const draft = join(draftFolder ?? dirname(file), `tinjau-${randomUUID()}.tmp`);
  const wanted = mode ?? old?.mode;
  try {
    writeFileSync(draft, text, { mode: wanted, flush: true });
    // Only root may give a file away, as in a container that has someone's work tree mounted.
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    if (wanted !== undefined) chmodSync(draft, wanted);
    rename(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** On Windows, a virus scanner or a sync client holds a file for a moment after it changes. */
function rename(from: string, to: string, tries = process.platform === 'win32' ? 20 : 1): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (tries === 1 || !(isDenied(error) || errorCode(error) === 'EBUSY')) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    rename(from, to, tries - 1);
  }
}

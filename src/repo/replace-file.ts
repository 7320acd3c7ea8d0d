import { randomUUID } from 'node:crypto';
import { chmodSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync as writeAtomically } from 'atomically';

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old text or the new. The text is first written
 * to a draft in `draftFolder`, or else beside the file.
 */
export function replaceFile(
  file: string,
  text: string,
  { mode, draftFolder }: { mode?: number; draftFolder?: string } = {},
): void {
  writeAtomically(file, undefined, {
    mode,
    tmpCreate: draftFolder === undefined ? undefined : () => join(draftFolder, `tinjau-${randomUUID()}.tmp`),
    // The library takes a write that was cut short for a whole one, so Node fills the draft.
    tmpCreated(draft) {
      chmodSync(draft, statSync(draft).mode | 0o200);
      writeFileSync(draft, text);
    },
  });
}

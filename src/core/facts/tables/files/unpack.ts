import { message, type Message } from '../../../messages/message.ts';

const MOST_UNPACKED_MB = 50;
const MOST_ENTRIES = 2000;
/** Deflate shrinks by a thousand times at most, so one piece cannot unpack far past the limit. */
const PIECE = 1 << 14;

type Unpacked = { entries: Map<string, Uint8Array>; fault?: never } | { entries?: never; fault: Message };

/** The wanted files of a zip archive. What it declares of their sizes is checked as they are unpacked. */
export async function unpack(path: string, bytes: Uint8Array, isWanted: (name: string) => boolean): Promise<Unpacked> {
  const { Unzip, UnzipInflate, unzipSync } = await import('fflate');
  const broken = { fault: message('export.brokenArchive', { path }) };
  const sizes = new Map<string, number>();
  const entries = new Map<string, Uint8Array>();
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (isWanted(name)) sizes.set(name, originalSize);
        return false;
      },
    });
    if (sizes.size > MOST_ENTRIES || [...sizes.values()].reduce((sum, size) => sum + size, 0) > MOST_UNPACKED_MB << 20)
      return { fault: message('export.unpacksTooLarge', { path, megabytes: MOST_UNPACKED_MB, files: MOST_ENTRIES }) };

    const started = new Set<string>();
    const archive = new Unzip((file) => {
      const size = sizes.get(file.name);
      if (size === undefined || started.has(file.name)) return;
      started.add(file.name);
      const content = new Uint8Array(size);
      let filled = 0;
      file.ondata = (error, piece, isLast) => {
        if (error) throw error;
        // This throws where the file is longer than was declared.
        content.set(piece, filled);
        filled += piece.length;
        if (isLast && filled === size) entries.set(file.name, content);
      };
      file.start();
    });
    archive.register(UnzipInflate);
    for (let start = 0; start < bytes.length; start += PIECE)
      archive.push(bytes.subarray(start, start + PIECE), start + PIECE >= bytes.length);
  } catch {
    return broken;
  }
  return entries.size === sizes.size ? { entries } : broken;
}

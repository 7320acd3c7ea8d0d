import { message } from '../../../messages/message.ts';
import { csv } from './csv.ts';
import type { FileKind } from './kind.ts';
import { unpack } from './unpack.ts';

/** A Mac adds a hidden file for each one that it packs. */
const isCsv = (name: string) => /\.[ct]sv$/i.test(name) && !/(?:^|\/)\._/.test(name);

export const zip: FileKind = {
  endings: ['zip'],
  hasParts: true,
  async read(path, bytes) {
    const { entries, fault } = await unpack(path, bytes, isCsv);
    if (!entries?.size) return [{ name: '', fault: fault ?? message('export.noCsvInZip', { path }) }];
    const parts = [];
    for (const [name, content] of entries)
      for (const part of await csv.read(`${path}/${name}`, content)) parts.push({ ...part, name });
    return parts;
  },
};

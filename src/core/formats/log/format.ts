import { message } from '../../messages/message.ts';
import type { Format } from '../format.ts';
import { languageOfFields, statusWord } from '../../logs/vocabulary.ts';
import { renameIds } from '../../logs/ids.ts';
import { byIdAndHeading } from './match.ts';
import type { TextFile } from '../../files/files.ts';

/** What the formats that keep many entries in one file have in common. */
export const ONE_FILE = {
  // A log's archives differ from it in all but their ending.
  globOf: (path) => path.replace(/^[^!].*(?=\.\w+$)/, '*'),
  gather: (logs) => logs,
  matchPasses: byIdAndHeading,
  sharePlace: () => false,
  isStaleCopy: () => false,
  gist: ({ heading, why }) => `${heading}\n${why ?? ''}`,
  // An entry keeps its id wherever it moves.
  follow: (_known, _entries, [namesake]) => namesake,
  address: ({ path, line }) => `${path}:${line}`,
  isLinkedFrom: () => false,
  advice: {
    edited: ({ id }) => message('decision.edited.hint', { id }),
    deleted: (name) => message('decision.deleted', { name }),
    putBack: ({ id }) => message('decision.deleted.hint', { id }),
    doubled: (id, mayBeCopy) => message('decision.doubled.hint', { id, mayBeCopy }),
    successor: ({ parts }) =>
      message('decision.successor.hint', { cancelled: statusWord('cancelled', languageOfFields(parts)) }),
    endByHand: message('issue.noId'),
  },
  renumber(newIds) {
    const renames = new Map(newIds.map(({ entry, id }) => [entry.key ?? '', id]));
    return { moved: new Map<string, TextFile>(), rewrite: (line) => renameIds(line, renames) };
  },
} satisfies Partial<Format>;

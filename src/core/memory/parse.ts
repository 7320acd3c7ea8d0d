import { findDate } from '../text/dates.ts';
import { UserError } from '../messages/errors.ts';
import type { TextFile } from '../files/files.ts';
import { loadText, storeText } from '../markdown/verbatim.ts';
import { message } from '../messages/message.ts';
import { nameOfFile, requireName } from '../files/names.ts';
import { splitLines } from '../text/strings.ts';
import { requireFields } from './fields.ts';
import { parseFrontMatter, PLAIN_WORD } from './front-matter.ts';
import type { Memory } from './memory.ts';
import { frontMatterLength } from '../text/front-matter.ts';

function readMemory({ path, text }: TextFile): Memory {
  const key = requireName(nameOfFile(path), 'key');
  const lines = splitLines(text.trimStart());
  const length = frontMatterLength(lines);
  if (length === 0) throw new UserError(message('memory.noFrontMatter'), message('memory.noFrontMatter.fix'));
  const fields = parseFrontMatter(lines.slice(1, length - 1));
  const checked = requireFields(fields);
  const updated = typeof fields.updated === 'string' ? findDate(fields.updated) : null;
  if (fields.updated && !updated)
    throw new UserError(message('memory.updated'), message('memory.updated.fix'), 'updated');
  const content = loadText(lines.slice(length));
  if (!content.trim()) throw new UserError(message('memory.noText'), message('memory.noText.fix'));
  return { key, ...checked, updated, content };
}

/** The memory, or what is wrong with its file. */
export function parseMemory(file: TextFile): Memory | UserError {
  try {
    return readMemory(file);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

/** The same for a file of the work tree, where credentials must not be. */
export function parseSharedMemory(file: TextFile): Memory | UserError {
  const memory = parseMemory(file);
  if (memory instanceof UserError || memory.category !== 'credentials') return memory;
  return new UserError(message('memory.sharedCredential'), message('memory.sharedCredential.fix'), 'category');
}

export function formatMemory({ category, tags, priority, confidence, updated, content }: Memory): string {
  const words = tags.map((tag) => (PLAIN_WORD.test(tag) ? tag : JSON.stringify(tag)));
  const fields = { category, tags: `[${words.join(', ')}]`, priority, confidence, updated: updated ?? '' };
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}`);
  return ['---', ...lines, '---', '', storeText(content), ''].join('\n');
}

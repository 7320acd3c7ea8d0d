import type { Command } from 'commander';
import { CATEGORIES, PRIORITIES } from '../core/memory/memory.ts';
import { memoriesJson, memoryJson } from '../render/journal-json.ts';
import { memoryLabel, renderMemories, renderMemory } from '../render/journal.ts';
import { toJson } from '../render/printable.ts';
import { TEXT_HELP, textOf } from './input.ts';
import { formatOption, type FormatOption } from './options.ts';
import type { Session } from './session.ts';

export function addMemoryCommand(program: Command, session: Session): void {
  const memory = program.command('memory').description('keep facts for whoever works here next').helpCommand(false);
  memory
    .command('set')
    .description('store a fact, in place of any with the same key')
    .argument('<key>', 'a name such as header-rows')
    .argument('<text>', `the fact; ${TEXT_HELP}`)
    .option('--category <category>', `${CATEGORIES.join(', ')} (required)`)
    .option('--tags <tags>', 'words to find it by, with commas between them (required)')
    .option('--priority <priority>', `${PRIORITIES.join(', ')} (default: normal)`)
    .option('--confidence <number>', 'from 0 to 1, where 1 is verified (default: 0.5, assumed)')
    .allowUnknownOption()
    .action(async (key: string, text: string, fields: Record<string, string>) => {
      const { setMemory } = await import('../operations/memory/write.ts');
      const input = { ...fields, key, content: await textOf(text) };
      const { memory: stored, changed } = await setMemory(await session.repo(), input, session.today());
      const place = stored.category === 'credentials' ? ' It stays with this clone, outside the work tree.' : '';
      session.print(`${changed ? 'Stored' : 'Unchanged:'} ${memoryLabel(stored)}.${place}\n`);
    });
  memory
    .command('get')
    .description('print one memory; the only way to a credential')
    .argument('<key>')
    .addOption(formatOption())
    .action(async (key: string, { format }: FormatOption) => {
      const { getMemory, noSuchMemory } = await import('../operations/memory/recall.ts');
      const found = getMemory(await session.repo(), key);
      if (!found) throw noSuchMemory(key);
      session.print(format === 'json' ? toJson(memoryJson(found)) : renderMemory(found, session.colours));
    });
  memory
    .command('find')
    .description('print the memories that have all the words, or every one by priority')
    .argument('[words...]')
    .option('--tag <tag>', 'only those with this tag')
    .option('--category <category>', 'only those of this category')
    .addOption(formatOption())
    .action(async (words: string[], { format, ...filters }: FormatOption & { tag?: string; category?: string }) => {
      const [repo, { findMemories }] = await Promise.all([session.repo(), import('../operations/memory/find.ts')]);
      const { memories, notes } = findMemories(repo, { ...filters, words: words.join(' ') });
      notes.forEach(session.note);
      session.print(format === 'json' ? toJson(memoriesJson(memories)) : renderMemories(memories, session.colours));
    });
  memory
    .command('forget')
    .description('remove a memory')
    .argument('<key>')
    .action(async (key: string) => {
      const [{ forgetMemory }, { noSuchMemory }] = await Promise.all([
        import('../operations/memory/write.ts'),
        import('../operations/memory/recall.ts'),
      ]);
      if (!(await forgetMemory(await session.repo(), key))) throw noSuchMemory(key);
      session.print(`Forgot ${key.toLowerCase()}.\n`);
    });
}

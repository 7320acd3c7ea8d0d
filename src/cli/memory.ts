import type { Command } from 'commander';
import { CATEGORIES, PRIORITIES } from '../core/memory/memory.ts';
import { message, sentences } from '../core/messages/message.ts';
import { memoriesJson, memoryJson } from '../render/journal-json.ts';
import { memoryLabel, renderMemories, renderMemory } from '../render/journal.ts';
import { printable, toJson } from '../render/printable.ts';
import { textOf } from './input.ts';
import { formatOption, logOption, type LogOption } from './options.ts';
import { printResult } from './print-result.ts';
import type { Session } from './session.ts';

export function addMemoryCommand(program: Command, session: Session): void {
  const { say, colours } = session;
  const tellPrevious = (text?: string) => {
    if (text) session.note(message('memory.previous', { text }));
  };
  const memory = program.command('memory').description(say('memory.help')).helpCommand(false);
  memory
    .command('set')
    .description(say('memory.help.set'))
    .argument('<key>', say('memory.help.key'))
    .argument('<text>', say('memory.help.text'))
    .option('--category <category>', say('memory.help.category', { values: [...CATEGORIES] }))
    .option('--tags <tags>', say('memory.help.tags'))
    .option('--priority <priority>', say('memory.help.priority', { values: [...PRIORITIES] }))
    .option('--confidence <number>', say('memory.help.confidence'))
    .allowUnknownOption()
    .action(async (key: string, text: string, fields: Record<string, string>) => {
      const { keptNotes, setMemory } = await import('../operations/memory/write.ts');
      const input = { ...fields, key, content: await textOf(text) };
      const stored = await setMemory(await session.repo(), input, session.today());
      const label = memoryLabel(stored.memory, say);
      const said = message(stored.changed ? 'memory.stored' : 'memory.unchanged', { label });
      const where = stored.memory.category === 'credentials' && message('memory.staysInClone');
      session.print(`${say(sentences(said, where, ...keptNotes(stored)))}\n`);
      tellPrevious(stored.previous);
    });
  memory
    .command('get')
    .description(say('memory.help.get'))
    .argument('<key>')
    .addOption(formatOption(say))
    .action(async (key: string) => {
      const { getMemory } = await import('../operations/memory/recall.ts');
      const found = getMemory(await session.repo(), key);
      session.print(session.wantsJson() ? toJson(memoryJson(found)) : renderMemory(found, say, colours));
    });
  memory
    .command('find')
    .description(say('memory.help.find'))
    .argument('[words...]')
    .option('--tag <tag>', say('memory.help.onlyTag'))
    .option('--category <category>', say('memory.help.onlyCategory'))
    .addOption(logOption(say))
    .addOption(formatOption(say))
    .action(async (words: string[], { log: logs, ...filters }: LogOption & { tag?: string; category?: string }) => {
      const [repo, { findMemories }] = await Promise.all([session.repo(), import('../operations/memory/find.ts')]);
      const { memories, warnings } = await findMemories(repo, { ...filters, logs, words: words.join(' ') });
      warnings.forEach(session.note);
      await printResult(session, memories, { json: memoriesJson, text: renderMemories });
    });
  memory
    .command('forget')
    .description(say('memory.help.forget'))
    .argument('<key>')
    .action(async (key: string) => {
      const { forgetMemory, forgottenNotes } = await import('../operations/memory/write.ts');
      const forgotten = await forgetMemory(await session.repo(), key);
      const said = sentences(message('memory.forgot', { key: forgotten.key }), ...forgottenNotes(forgotten));
      session.print(`${printable(say(said))}\n`);
      tellPrevious(forgotten.previous);
    });
}

import type { Problem } from '../files/problem.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import { noteOf, type Note } from '../notes/notes.ts';
import { ownerFinder } from '../notes/owners.ts';
import { shorten } from '../text/strings.ts';
import { brokenMarkup } from '../worklog/compare.ts';

export default rule({
  id: 'note-format',
  level: 'error',
  about:
    'A new note has no real date, is empty, or has a review month or outcome that cannot be read. Or the file has conflict markers, a fence left open, or no note. A new file about no known decision is a warning.',
  needs: ['notes', 'decisions'],
  modes: ['change', 'all'],
  *check({ notes, decisions }) {
    const ownerOf = ownerFinder(notes.some(({ isNew }) => isNew) ? decisions.after.entries : []);
    for (const change of notes) {
      const { path, after, isNew, fresh, now } = change;
      if (!after) continue;
      for (const note of [...fresh].flatMap((step) => noteOf(step, path) ?? [])) {
        const problem = problemOf(note);
        if (problem) yield { path, line: note.line, ...problem };
      }
      const broken = brokenMarkup(change);
      if (broken) yield broken;
      else if (isNew && now.length === 0)
        yield { path, message: message('notes.noNote'), hint: message('notes.heading.hint') };
      else if (isNew && !ownerOf(after))
        yield { path, line: 1, message: message('notes.noOwner'), hint: message('notes.noOwner.hint'), advisory: true };
    }
  },
});

function problemOf({ kind, date, text, review, outcome, reopened, unreadable }: Note): Problem | null {
  const hint = message('notes.heading.hint');
  if (date === null) return { message: message('notes.noDate'), hint };
  if (unreadable[0]) return { message: message('notes.unreadable', { text: shorten(unreadable[0]) }), hint };
  const needsText = kind === 'watch' || kind === 'expect' || (kind === 'note' && !review && !outcome && !reopened);
  return needsText && text.trim() === '' ? { message: message('notes.empty'), hint: message('notes.empty.fix') } : null;
}

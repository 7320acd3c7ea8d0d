import { editedEntries } from '../decisions/edits.ts';
import { displayName, placeOf, type Entry } from '../logs/entry.ts';
import { describeDefect, JOINED, newDefects, type Defect } from '../logs/problems.ts';
import type { Problem } from '../files/problem.ts';
import { rule } from './rule.ts';

export default rule({
  id: 'decision-format',
  level: 'error',
  about:
    'A new entry lacks its date, id, reason or status, has a value that cannot be read, a field twice, fields run together, conflict markers, or an open fence or comment. Also when a change brings one of these into an old entry.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  tags: ['harm', 'repairable'],
  *check({ decisions }) {
    const { fresh, earlier, before, after, repaired } = decisions;
    for (const { entry, difference, joined } of editedEntries(decisions))
      if (joined) yield inEntry(entry, { ...JOINED, offset: difference.offset });
    for (const entry of fresh) for (const defect of entry.problems) yield inEntry(entry, defect);
    for (const [entry, old] of earlier) {
      if (entry.problems.length === 0) continue;
      const allowed = [...old.problems, ...(repaired(entry)?.entry.problems ?? [])];
      for (const defect of newDefects(entry.problems, allowed)) yield inEntry(entry, defect);
    }
    const oldDefects = new Map(before.logs.map((log) => [log.path, log.problems]));
    for (const { path, problems } of after.logs)
      for (const defect of newDefects(problems, oldDefects.get(path)))
        yield { path, line: defect.offset + 1, ...describeDefect(defect) };
  },
});

const inEntry = (entry: Entry, defect: Defect): Problem => ({
  ...placeOf(entry, defect.offset),
  ...describeDefect(defect, displayName(entry)),
});

type Texts<Name extends string> = Record<Name, string>;

export const resolve = {
  'resolve.help': 'merge logs, notes, worklogs and Unreleased items, during or just after a merge or rebase',
  'resolve.noMerge': 'There is no merge or rebase under way, and none has just finished without stopping.',
  'resolve.noMerge.fix': 'Run this when git stops at a conflict, or straight after `git merge` or `git rebase`.',
  'resolve.unknownEntry': ({ path, title }: Texts<'path' | 'title'>) =>
    `${path} has an entry that neither side of the merge has: ${title}.`,
  'resolve.changedSinceCommit': ({ path }: Texts<'path'>) => `${path} has changed since the merge was committed.`,
  'resolve.editedSince': ({ path }: Texts<'path'>) =>
    `${path} was edited during the merge, on lines that \`resolve\` has to change.`,
  'resolve.typedSince': ({ path, line }: Texts<'path' | 'line'>) =>
    `${path} has a line that was written during the merge, and \`resolve\` would lose it: ${line}`,
  'resolve.inTheWay.fix':
    'Nothing was changed. Keep a copy of that work and undo it, run `tinjau resolve`, then do it again.',
  'resolve.leftOut': ({ title }: Texts<'title'>) =>
    `The rebase left out ${title}, which a merge of its two ends would bring back.`,
  'resolve.leftOut.fix': 'Run `tinjau check`: it names a doubled id, and a free one to use.',

  'resolve.bothChanged': 'Both sides changed the same text.',
  'resolve.bothEdited': ({ name }: Texts<'name'>) => `${name} was edited on both sides.`,
  'resolve.twoStatuses': ({ name, one, other }: Texts<'name' | 'one' | 'other'>) =>
    `${name} is ${one} on one side and ${other} on the other.`,
  'resolve.renumbered': ({ old, title, id }: Texts<'old' | 'title' | 'id'>) =>
    `${old} was taken on both sides: "${title}" is now ${id}.`,
  'resolve.merged': ({ path }: Texts<'path'>) => `Merged ${path}.`,
  'resolve.removed': ({ path }: Texts<'path'>) => `Removed ${path}.`,
  'resolve.left': ({ path, conflict }: Texts<'path' | 'conflict'>) => `Left for you in ${path}: ${conflict}`,
  'resolve.next.settle': ({ next }: Texts<'next'>) =>
    `Keep one side between the conflict markers, \`git add\` the file, then run \`${next}\`.`,
  'resolve.next.commit': ({ next }: Texts<'next'>) =>
    `The logs are merged and staged. Settle any other files, then run \`${next}\`.`,
  'resolve.next.stage': ({ next }: Texts<'next'>) =>
    `The logs are merged, but not staged: the git directory is read-only here. Where it is not, run \`tinjau resolve\` again or \`git add\` the files, then \`${next}\`.`,
  'resolve.asItShouldBe': 'The logs are merged as they should be.',
};

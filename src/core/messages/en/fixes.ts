interface Placed {
  name: string;
  path: string;
}
interface Renamed {
  old: string;
  id: string;
}

export const fixes = {
  'fixes.option': 'mend what needs no judgement in the work tree, then check again',
  'fixes.canFix': '`tinjau check --fix` can mend this.',
  'fixes.nothingDone': 'Nothing here can be mended without a person, so no file was changed.',
  'fixes.commit': ({ paths }: { paths: string[] }) => `Look at the changes, then commit them: ${paths.join(', ')}.`,

  'fixes.putBack': ({ name, path }: Placed) => `Put ${name} back in ${path}.`,
  'fixes.droppedCopy': ({ name, path }: Placed) => `Removed an exact copy of ${name} from ${path}.`,
  'fixes.renumbered': ({ old, id, title }: Renamed & { title: string }) =>
    `Gave "${title}" the free id ${id}, because another entry has ${old}.`,
  'fixes.checkMentions': ({ old, id }: Renamed) => `Where your new text says ${old} and means that entry, write ${id}.`,
  'fixes.movedToEnd': ({ name, path }: Placed) => `Moved ${name} to where new entries go in ${path}.`,
  'fixes.movedBack': ({ name, path }: Placed) => `Moved ${name} back to its place in ${path}.`,
  'fixes.archived': ({ name, path }: Placed) => `Moved ${name}, which has ended, to ${path}.`,
  'fixes.unreleased': ({ item, path }: { item: string; path: string }) =>
    `Moved "${item}" from an old release to Unreleased in ${path}.`,
  'fixes.corrected': ({ old, id, archive }: Renamed & { archive: string }) =>
    `Made the edit of ${old} a correction: the edited words are now the new entry ${id}, and ${old} is in ${archive} with its old words, superseded by ${id}.`,
  'fixes.onlyATypo': ({ old, label }: Renamed & { label: string }) =>
    `If it was only a typo, discard this fix. Then run \`tinjau restore ${old}\` to drop the edit, or ask a maintainer for the label ${label} to keep it.`,

  'fixes.notMended': ({ names }: { names: string[] }) =>
    `Left ${names.join(', ')} for a person, as the fix would not have been safe.`,
  'fixes.readOtherwise': ({ path }: Placed) =>
    `This branch's config reads ${path} differently from the target branch's.`,
  'fixes.pathTaken': ({ path }: { path: string }) => `Another file is at ${path}.`,
};

import { counted } from './plural.ts';

interface Version {
  version: string;
}
type Text = Version & { text: string };
type Items = Version & { count: number; item: string };

export const changelogs = {
  'changelog.missing': ({ path, file, more }: { path: string; file: string; more: number }) =>
    `${file}${more > 0 ? ` and ${counted(more, 'more file')}` : ''} changed, but ${path} has no new item.`,
  'changelog.missing.hint':
    'Add one under Unreleased. If users see no change, end the commit message with the line `Changelog: none`, or add the label `skip-changelog`.',
  'changelog.gained': ({ version, count, item }: Items) =>
    `Release ${version} gained ${counted(count, 'item')} after it was released: "${item}".`,
  'changelog.gained.hint': 'Move what is new under Unreleased.',
  'changelog.gone': ({ version, path }: Version & { path: string }) => `Release ${version} is gone from ${path}.`,
  'changelog.gone.hint': 'Put it back. To withdraw a release, add [YANKED] to its heading.',
  'changelog.lost': ({ version, count, item }: Items) =>
    `Release ${version} lost ${counted(count, 'item')}: "${item}".`,
  'changelog.lost.hint': 'Put it back, or move it to Unreleased if it never shipped.',
  'changelog.moved': ({ version, other, text }: Text & { other: string }) =>
    `An item moved from release ${version} to release ${other}: "${text}".`,
  'changelog.replaced': ({ version, text }: Text) =>
    `In release ${version}, something else stands in place of "${text}".`,
  'changelog.reversed': ({ version, text }: Text) => `Release ${version} may now say the opposite of "${text}".`,
  'changelog.regrouped': ({ version, from, text }: Text & { from: string }) =>
    `In release ${version}, "${text}" is no longer under ${from}.`,
  'changelog.noticeGone': ({ version, text }: Text) => `Release ${version} lost its notice: "${text}".`,
  'changelog.meaning.hint': 'People have relied on what the release said. Put it back, unless it was wrong.',
  'changelog.unyanked': ({ version }: Version) => `Release ${version} is no longer marked as withdrawn.`,
  'changelog.unyanked.hint': 'Put the mark back, and release the fix as a new version.',
  'changelog.merge.hint':
    'A release was made since this branch began. Merge the target branch into this one, then move your item under Unreleased.',
  'changelog.doubled': ({ version, line }: Version & { line: number }) =>
    `${version} appears twice: here and on line ${line}.`,
  'changelog.doubled.hint': 'Keep one heading with the items of both, or correct the version.',
  'changelog.undated': ({ version }: Version) => `Release ${version} has no real date.`,
  'changelog.undated.hint': ({ version }: Version) => `Write its heading like \`[${version}] - 2026-09-01\`.`,
  'changelog.unknownGroup': ({ group }: { group: string }) => `The new item is in an unknown group, "${group}".`,
  'changelog.noGroup': 'The new item is in no group.',
  'changelog.group.hint': ({ groups }: { groups: string[] }) =>
    `Put it under a heading for one of: ${groups.join(', ')}.`,
};

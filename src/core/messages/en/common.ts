export const common = {
  /** Words that are not Tinjau's, such as a name or what git said, where a message is wanted. */
  'common.verbatim': ({ text }: { text: string }) => text,
  'common.sentences': ({ sentences }: { sentences: string[] }) => sentences.join(' '),
  'common.lines': ({ lines }: { lines: string[] }) => lines.join('\n'),

  'git.noFolder': ({ directory }: { directory: string }) => `There is no folder ${directory}.`,
  'git.noFolder.fix': 'Name a folder inside a git repository.',
  'git.notInstalled': 'Git is not installed, or not on the PATH.',
  'git.tooOld': 'This git is too old for Tinjau.',
  'git.install': 'Install git 2.31 or later.',
  'git.noRepository': ({ directory, cause }: { directory: string; cause: string }) =>
    `${directory} is not in the work tree of a git repository. Git said: ${cause}`,
  'git.noRepository.fix': 'Run Tinjau inside a repository, or start one with `git init`.',
  'git.noObject': ({ oid }: { oid: string }) => `Git could not read object ${oid}. Run \`git fetch\` or \`git fsck\`.`,

  'file.missing': ({ path }: { path: string }) => `There is no file ${path}.`,
  'file.missing.fix': 'Check the path.',
  'file.tooLarge': ({ path }: { path: string }) => `${path} is larger than 20 MB.`,
  'file.tooLarge.fix': 'Split it into smaller files.',
  'file.isLink': ({ path }: { path: string }) => `${path} is a symbolic link.`,
  'file.isLink.fix': 'Put the file itself there, or leave the link out in the config.',
  'file.notUtf8': ({ path }: { path: string }) => `${path} is not UTF-8.`,
  'file.notUtf8.fix': 'Save it as UTF-8.',
  'file.tooDeep': ({ path, levels, line }: { path: string; levels: number; line: number }) =>
    `${path} nests Markdown more than ${levels} levels deep on line ${line}.`,
  'file.tooDeep.fix': 'Flatten the quote or list, or put it in a code fence.',
};

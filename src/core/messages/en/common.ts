export const common = {
  /** Words that are not Tinjau's, such as a name or what git said, where a message is wanted. */
  'common.verbatim': ({ text }: { text: string }) => text,
  'common.sentences': ({ sentences }: { sentences: string[] }) => sentences.join(' '),
  'common.lines': ({ lines }: { lines: string[] }) => lines.join('\n'),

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

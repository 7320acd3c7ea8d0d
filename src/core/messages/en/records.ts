interface Files {
  paths: string[];
  count: number;
}

const some = (paths: string[], count: number) =>
  paths.join(', ') + (count > paths.length ? ` and ${count - paths.length} more` : '');

export const records = {
  'records.format.fields': 'a log',
  'records.format.free': 'a free-form log',
  'records.format.adr': 'a folder of ADRs',
  'records.newestFirst': ({ format }: { format: string }) => `${format}, newest first`,
  'records.noLog': ({ places }: { places: string[] }) => `No decision log found. Looked in ${places.join(', ')}.`,
  'records.noEntries': ({ files, more }: { files: string[]; more: boolean }) =>
    `No decision log with an entry found: ${files.join(', ')}${more ? ' and others' : ''} had none. \`tinjau add\` writes the first.`,
  'records.unread.source': ({ path, kind }: { path: string; kind: string }) =>
    `${path} looks like ${kind}, and is not checked. \`tinjau init\` puts it in the config.`,
  'records.unread.markup': ({ paths, count }: Files) =>
    `Not checked, since records are read in Markdown, reStructuredText and AsciiDoc only: ${some(paths, count)}.`,
  'records.unread.name': ({ paths, count }: Files) =>
    `Not checked, since a record's file name needs a number or a day, as in 0007-title.md: ${some(paths, count)}.`,
  'records.unread.entry': ({ path, line, said }: { path: string; line: number; said: string }) =>
    `${path}, line ${line}: ${said}`,
  'records.markupNotWritable': ({ id, markup }: { id: string; markup: string }) =>
    `${id} is written in ${markup}, which Tinjau reads but does not write.`,
  'records.statusNotWritable': ({ id }: { id: string }) =>
    `${id} states several statuses, and Tinjau cannot tell where a new one belongs.`,
  'records.notWritable.hint': ({ path, word }: { path: string; word: string }) =>
    `Open ${path} and set its status to "${word}" yourself.`,
  'records.endByHand': ({ id }: { id: string }) =>
    `${id} is a row or a proposal in a free-form log, which Tinjau does not write.`,
  'records.endByHand.fix': ({ path }: { path: string }) =>
    `Change its status in ${path} yourself, or add an entry there that replaces it.`,
  'records.looseText': ({ path }: { path: string }) => `Text outside the entries of ${path}`,
  'records.looseText.hint':
    'Check that no decision changed with it. To protect such text, give it a heading with a date or a number.',
  'records.droppedRemark.hint': 'If those words still hold, keep them in a note.',
  'records.status.active': 'active',
  'records.status.done': 'done',
  'records.status.cancelled': 'cancelled',
  'records.status.superseded': 'superseded',
  'records.status.supersededBy': ({ id }: { id: string }) => `superseded by ${id}`,
  'records.status.none': 'without a status',
};

export const records = {
  'records.format.fields': 'a log',
  'records.format.free': 'a free-form log',
  'records.format.adr': 'a folder of ADRs',
  'records.newestFirst': ({ format }: { format: string }) => `${format}, newest first`,
  'records.noLog': ({ places }: { places: string[] }) => `No decision log found. Looked in ${places.join(', ')}.`,
  'records.noEntries': ({ files, more, places }: { files: string[]; more: boolean; places: string[] }) =>
    `No decision log with an entry found: ${files.join(', ')}${more ? ' and others' : ''} had none. Looked in ${places.join(', ')}.`,
  'records.status.active': 'active',
  'records.status.done': 'done',
  'records.status.cancelled': 'cancelled',
  'records.status.superseded': 'superseded',
  'records.status.supersededBy': ({ id }: { id: string }) => `superseded by ${id}`,
  'records.status.none': 'without a status',
};

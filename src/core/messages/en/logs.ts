interface Named {
  name: string;
}
interface Field {
  field: string;
}

export const logs = {
  /** Stands for an entry's name where a fault of form is outside any entry. */
  'logs.theLog': 'The log',
  'logs.joined': ({ name }: Named) => `${name} has its fields joined into one paragraph.`,
  'logs.joined.hint':
    'Put each field on a line of its own. If Prettier joined them, set `proseWrap: preserve` for this file.',
  'logs.conflict': ({ name }: Named) => `${name} has merge conflict markers.`,
  'logs.conflict.hint': 'Finish the merge: `tinjau resolve` keeps the entries of both sides.',
  'logs.recordConflict.hint': 'Finish the merge: keep one side of each conflict.',
  'logs.openFence': ({ name }: Named) => `${name} leaves a code fence open.`,
  'logs.openHtml': ({ name }: Named) => `${name} leaves an HTML comment or block open.`,
  'logs.open.hint': 'Close it: it hides every entry below.',
  'logs.noDate': ({ name }: Named) => `${name} has no real date in its heading.`,
  'logs.noDate.hint': 'Start it like `## [2026-09-01] Title`.',
  'logs.twice': ({ name, field }: Named & Field) => `${name} has the field "${field}" twice.`,
  'logs.twice.hint': ({ field }: Field) =>
    `Keep one. If this line is running text, write \`${field}\\:\` or wrap it elsewhere.`,
  'logs.missing': ({ name, field }: Named & Field) => `${name} has no ${field}.`,
  'logs.unreadable': ({ name, field, value }: Named & Field & { value: string }) =>
    `${name} has an unreadable ${field}, "${value}".`,
  'logs.unread': ({ value }: Named & Field & { value: string }) =>
    `"${value}" looks like an entry, but is not read as one, so nothing protects it.`,
  'logs.unread.fields.hint':
    'Start it with a heading like `## [2026-09-01] Title`. If it is only an example, put it in a code fence.',
  'logs.unread.free.hint': 'If it is a decision, start it with a heading like `## 2026-09-01 Title`.',
  'logs.didYouMean': ({ typed, field }: Field & { typed: string }) =>
    `The entry has a line that starts with "${typed}". Did you mean \`${field}:\`?`,
  'logs.example.id': ({ field }: Field) => `Write a prefix, a hyphen and a number: \`${field}: ads-001\`.`,
  'logs.example.why': ({ field }: Field) => `Add a line with the facts behind it: \`${field}: …\`.`,
  'logs.example.review': ({ field }: Field) => `Write a month, year first: \`${field}: 2027-03\`.`,
  'logs.example.status': ({ words: [active, done, cancelled, superseded] }: { words: string[] }) =>
    `The status is \`${active}\`, \`${done}\`, \`${cancelled}\` or \`${superseded} ID\`, with nothing but a date after it.`,

  'logs.noCondition': ({ name }: Named) => `${name} has no cancel condition.`,
  'logs.placeholderCondition': ({ name, condition }: Named & { condition: string }) =>
    `${name} has a placeholder for a cancel condition: "${condition}".`,
  'logs.vague': ({ name, condition }: Named & { condition: string }) =>
    `${name} has a cancel condition that fits any decision: "${condition}".`,
  'logs.condition.hint': ({ field }: Field) =>
    `Name something that someone can check, like \`${field}: orders stay under 40 a week for a month\`.`,

  'logs.edited': ({ name, before, after }: Named & { before: string; after: string }) =>
    `${name} was edited: "${before}" became "${after}".`,
  'logs.edited.added': ({ name, after }: Named & { after: string }) => `${name} was edited: "${after}" was added.`,
  'logs.edited.removed': ({ name, before }: Named & { before: string }) =>
    `${name} was edited: "${before}" was removed.`,

  'logs.emptyText': ({ field }: Field) => `The ${field} is empty.`,
  'logs.longText': ({ field }: Field) => `The ${field} is larger than 1 MB.`,
  'logs.longText.fix': 'Keep the part that matters.',
};

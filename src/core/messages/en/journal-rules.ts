interface Step {
  heading: string;
}
interface Kinds {
  kind: string;
  kinds: string[];
}

const SAMPLE = '`## [2026-12-25T08:30:00Z] start`';

export const journalRules = {
  'worklog.removed': ({ id, status }: { id: string; status: string }) =>
    `The worklog of ${id} is gone, and the task is ${status}.`,
  'worklog.removed.hint': 'Put it back. A worklog may be removed once its task is complete on the target branch.',
  'worklog.entry': ({ heading }: Step) => `The entry "${heading}"`,
  'worklog.moved': ({ heading }: Step) => `The entry "${heading}" was moved above an older one.`,
  'worklog.gone': ({ heading, text }: Step & { text: string }) => `The entry "${heading}" is gone: "${text}".`,
  'worklog.edited.hint': 'Put it back as it was. To correct it, add an entry below.',
  'worklog.notClosed': ({ heading }: Step) => `The entry "${heading}" has no close just before it.`,
  'worklog.notClosed.hint': 'Close the task with a summary, then complete it.',
  'worklog.unknownKind': ({ heading }: Step) => `The entry "${heading}" is of no known kind.`,
  'worklog.unknownKind.hint': ({ kinds }: Kinds) => `The kinds are ${kinds.join(', ')}.`,
  'worklog.noDate': ({ heading }: Step) => `The entry "${heading}" has no real date.`,
  'worklog.noDate.hint': `Write the heading like ${SAMPLE}.`,
  'worklog.beforeStart': ({ heading }: Step) => `The entry "${heading}" comes before the start.`,
  'worklog.beforeStart.hint': `Begin the worklog with ${SAMPLE}.`,
  'worklog.empty': ({ heading }: Step) => `The entry "${heading}" is empty.`,
  'worklog.empty.hint': ({ kind }: Kinds) =>
    `Write ${kind === 'close' ? 'the summary' : 'what happened'} below the heading.`,
  'worklog.conflict': 'The file has merge conflict markers.',
  'worklog.conflict.hint': 'Run `tinjau resolve`.',
  'worklog.unclosed': 'A code fence or comment is left open.',
  'worklog.unclosed.hint': 'Close it, or it hides every later entry.',
  'worklog.badName': "The file's name is not a valid task id.",
  'worklog.noEntry': 'The worklog has no entry.',
  'worklog.noEntry.hint': `Begin it with ${SAMPLE}.`,

  'secret.inFile': ({ kind }: { kind: string }) => `The text has ${kind}.`,
  'secret.inFile.hint': "Take it out, of the branch's commits too, and revoke it if it was pushed.",
  'secret.inMessage': ({ kind }: { kind: string }) => `The message has ${kind}.`,
  'secret.inMessage.hint': 'Reword the message, and revoke the secret if it was pushed.',
  'secret.keep': 'Keep it in a memory of the category `credentials`, which git never sees, and name that key instead.',
  'secret.refused': ({ field, kind }: { field: string; kind: string }) =>
    `"${field}" has ${kind}, so nothing was written.`,
  'secret.nameKey': 'Name its key instead.',
  'secret.kind.stored': ({ key }: { key: string }) => `the credential ${key}`,
  'secret.kind.password': 'a password',
  'secret.kind.aws': 'an AWS key',
  'secret.kind.key': 'a key or token',
  'secret.kind.authorization': 'an authorization token',
  'secret.kind.urlPassword': 'a password in a URL',
  'secret.kind.accessToken': 'an access token',
  'secret.kind.jwt': 'a JSON Web Token',
  'secret.kind.privateKey': 'a private key',
  'secret.kind.npm': 'an npm token',
  'secret.kind.slack': 'a Slack token',
  'secret.kind.sendgrid': 'a SendGrid key',
  'secret.kind.shopify': 'a Shopify key',
  'secret.kind.github': 'a GitHub token',
  'secret.kind.openai': 'an OpenAI key',
  'secret.kind.anthropic': 'an Anthropic key',
  'secret.kind.linear': 'a Linear key',
  'secret.kind.1password': 'a 1Password token',

  'repeat.found': ({
    name,
    other,
    title,
    status,
  }: {
    name: string;
    other: string;
    title: string;
    status: string | null;
  }) => `${name} nearly repeats ${other} ("${title}"), which ${status ? `ended as ${status}` : 'is still active'}.`,
  'repeat.found.hint': ({ place, other }: { place: string; other: string }) =>
    `Read ${place}. If this builds on it or replaces it, cite ${other} in the reason.`,
};

import { counted } from './plural.ts';

interface Score {
  passed: number;
  total: number;
}
interface Edits {
  path: string;
  count: number;
}
interface InConfig {
  config: string;
}

const some = (paths: string[]) =>
  paths.length > 4 ? `${paths.slice(0, 3).join(', ')} and ${paths.length - 3} more` : paths.join(', ');

export const init = {
  'init.help': 'set this repository up, with rules that fit its history; overwrites nothing',
  'init.help.lang': 'the language that Tinjau speaks and writes here',
  'init.help.uses': "the Action's address, for the workflows",
  'init.help.hooks': "add git's pre-commit, commit-msg and pre-push hooks",
  'init.help.agents': 'add hooks, the MCP server and instructions for Claude Code, Codex and Gemini CLI',
  'init.help.strict': 'make all four commit rules errors, and lower no rule',
  'init.badAddress': ({ uses }: { uses: string }) => `"${uses}" is not the address of an Action.`,
  'init.badAddress.fix': 'Write OWNER/REPO@REF, like acme/tinjau@v2.',
  'init.progress': ({ done, total }: { done: number; total: number }) =>
    `Trying the rules on past changes: ${done} of ${total}`,

  'init.step.found': 'found',
  'init.step.unread': 'skipped',
  'init.step.wrote': 'wrote',
  'init.step.kept': 'kept',
  'init.step.lowered': 'lowered',
  'init.step.offer': 'option',
  'init.step.todo': 'to do',

  'init.found.log': ({ path, count, kind }: Edits & { kind: string | null }) =>
    `${path}${kind ? `: ${kind}` : ''}, with ${counted(count, 'entry', 'entries')}`,
  'init.found.changelogs': ({ paths, tool }: { paths: string[]; tool: string | null }) =>
    tool ? `${some(paths)}, written by ${tool}` : `${some(paths)}, kept by hand`,
  'init.unread.headings': ({ paths }: { paths: string[] }) =>
    `No release could be read in ${some(paths)}. A release has a heading such as \`## 1.2.0\`.`,
  'init.unread.markup': ({ paths }: { paths: string[] }) =>
    `The changelog rules do not check ${some(paths)}: they read Markdown only.`,
  'init.replay.gap': ({ count, cause }: { count: number; cause: string }) =>
    `${counted(count, 'past change')} could not be checked, and so did not count. ${cause}`,

  'init.lowered': ({ rule, level, maxLength }: { rule: string; level: string | null; maxLength: number | null }) =>
    maxLength ? `${rule} allows ${maxLength} characters.` : `${rule} is ${level === 'off' ? 'off' : 'a warning'}.`,
  'init.lowered.off': ({ rule, passed, total }: Score & { rule: string }) =>
    `${passed} of ${counted(total, 'past change')} met ${rule}, so it would warn on most.`,
  'init.exempt': ({ bots }: { bots: string[] }) =>
    `Commits by ${some(bots)} are a bot's, so they need no reason and no changelog item. See \`commits.exempt\`.`,
  'init.lowered.level': ({ rule, passed, total }: Score & { rule: string }) =>
    `${passed} of ${counted(total, 'past change')} met ${rule} (${Math.floor((100 * passed) / total)}%), and it takes 95% to stay an error.`,
  'init.lowered.length': (score: Score & { usual: number; widerPassed: number; wider: number }) =>
    `${score.passed} of ${counted(score.total, 'past change')} kept their subjects to ${score.usual} characters, and ${score.widerPassed} to ${score.wider}.`,
  'init.met.level': ({ rule, passed, total }: Score & { rule: string }) =>
    `You now meet ${rule}: ${passed} of ${counted(total, 'past change')} did. To have it back, delete its line under \`rules\`.`,
  'init.met.length': ({ passed, total, usual }: Score & { usual: number }) =>
    `You now meet commit-length at ${usual} characters: ${passed} of ${counted(total, 'past change')} did. To go back to that, delete \`max-length\`.`,

  'init.offer.amendments': ({ path, count }: Edits) =>
    `${counted(count, 'past change')} amended a decision in ${path} without rewriting it. With \`amendments\`, that passes.`,
  'init.offer.living': ({ path, count }: Edits) =>
    `${counted(count, 'past change')} edited a decided record in ${path}. If they are kept as specifications, \`living\` makes edits warnings.`,
  'init.offer.statuses': ({ words }: { words: string[] }) =>
    `Tinjau does not know these statuses, so their records are frozen as if accepted: ${some(words)}. Each may also mean proposed, rejected or superseded.`,
  'init.offer.months': ({ count, due, months }: { count: number; due: number; months: number }) =>
    `${counted(count, 'active decision has', 'active decisions have')} no review month. With a review after ${months} months, ${due} would be due now.`,
  'init.offer.bots': ({ bots }: { bots: string[] }) => `Commits by ${some(bots)} are a bot's, and may be exempt.`,
  'init.offer.set': ({ setting }: { setting: string }) => `So the config has \`${setting}\`.`,
  'init.offer.written': ({ setting }: { setting: string }) => `The config has \`${setting}\` ready, behind a #.`,
  'init.offer.add': ({ setting, place }: { setting: string; place: string }) =>
    `The setting is \`${setting}\`, under ${place} in the config.`,
  'init.config.since': 'Reads are recorded from this month on, so nothing is unread for the time before it.',

  'init.todo.firstLog': 'Start a log in a place that the config names: `tinjau add PATH`.',
  'init.todo.log': ({ config, item }: InConfig & { item: string }) =>
    `To check it, add at the top of \`decisions.logs\` in ${config}: ${item}`,
  'init.todo.changelogs': ({ config, files }: InConfig & { files: string }) =>
    `To check every changelog, set \`changelog.files\` in ${config} to: ${files}`,
  'init.todo.strict': ({ config, rules }: InConfig & { rules: string[] }) =>
    `To be strict, set these to error under \`rules\` in ${config}: ${rules.join(', ')}`,
  'init.todo.language': ({ config, language }: InConfig & { language: string }) =>
    `To keep this language, put \`language: ${language}\` in ${config}.`,

  'init.trial': ({ total, failing }: { total: number; failing: number }) =>
    `Of the last ${counted(total, 'change')}, ${failing} would fail. Only new ones are checked.`,
  'init.trial.rule': ({ rule, level }: { rule: string; level: 'error' | 'warning' }) => `${rule} (${level})`,
  'init.trial.none': 'The rules were tried on no past change.',
  'init.next': 'Next: commit these files, and record a decision with `tinjau add`.',

  'init.workflow.owner': ({ paths }: { paths: string[] }) =>
    `In ${paths.join(' and ')}, replace OWNER with the account that has Tinjau.`,
  'init.workflow.taken': ({ path }: { path: string }) =>
    `${path} is there already, but does not run this part of Tinjau. Rename it, and run \`tinjau init\` again.`,
};

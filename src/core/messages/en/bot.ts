import { counted } from './plural.ts';

type Named<Name extends string> = Record<Name, string>;

export const bot = {
  'bot.usage': `| Comment | What it does |
| --- | --- |
| \`/tinjau note WHAT YOU SAW\` | Adds a note to the entry. With a line \`review: +3m\` below it, the entry is still right until then |
| \`/tinjau done REASON\` | Sets the entry done, and archives it. The reason is optional |
| \`/tinjau cancel REASON\` | Cancels the entry, and archives it |
| \`/tinjau keep MONTH WHAT YOU SAW\` | Continues it as a new entry, for review in a month such as \`2027-03\` or \`+3m\` |
| \`/tinjau promote RULE\` | Makes it a standing rule in the rulebook |
| \`/tinjau watch CONDITION\` | Has Tinjau check the condition. \`off\` ends that, and with no condition you get today's verdict. \`--expect\` makes it the expectation, and \`--dry-run\` only tries it |
| \`/tinjau read\` | Records that you have read a log |
| \`/tinjau retire\` | Cancels and archives a whole log |
| \`/tinjau fix\` | Mends a pull request's findings, and its conflicts in logs |
| \`/tinjau help\` | Shows this |

Outside an entry's own issue, name it first: \`/tinjau done ads-001\`, or for a log \`/tinjau read ads\`.
Below \`note\`, \`done\` or \`cancel\`, a line \`outcome: met\`, \`missed\` or \`mixed\` says whether it worked.
Below \`keep\`, lines that start with \`expect:\` or \`cancel if:\` replace those fields.`,
  'bot.noCommand': 'There is nothing to do: this is no new command from a person.',
  'bot.hasReply': 'There is nothing to do: this comment has its reply.',
  'bot.notAllowed': ({ login }: Named<'login'>) =>
    `Nothing was changed: commands need write permission on this repository, which ${login} does not have.`,
  'bot.nothingChanged': 'Nothing was changed.',
  'bot.failed': 'Tinjau could not finish.',
  'bot.failed.fix': 'Then run the job again, or repeat the command.',
  'bot.secret.fix': 'If it is in your comment, delete that and revoke the secret.',
  'bot.fieldLine.fix': ({ field }: Named<'field'>) =>
    `Give the command again, with a line below it that starts with \`${field}:\`.`,
  'bot.watch.fix':
    'A watch reads like this: /tinjau watch "Clicks" of "Brand" in `data/*.csv` is below 100 for 2 months',

  'bot.unknownCommand': ({ word }: Named<'word'>) => `There is no command ${word}.`,
  'bot.needsReason': ({ command }: Named<'command'>) => `\`/tinjau ${command}\` needs a reason.`,
  'bot.needsRule': ({ command }: Named<'command'>) => `\`/tinjau ${command}\` needs the rule.`,
  'bot.needsSeen': ({ command }: Named<'command'>) => `\`/tinjau ${command}\` needs what you saw.`,
  'bot.needsMonthAndSeen': ({ command }: Named<'command'>) => `\`/tinjau ${command}\` needs a month, and what you saw.`,
  'bot.nearId': ({ word }: Named<'word'>) => `${word} is not an id, but may be a mistyped one.`,
  'bot.nearId.fix': 'Write the id in full, like ads-001, before the rest.',
  'bot.twoIds': ({ command }: Named<'command'>) => `\`/tinjau ${command}\` takes one id.`,
  'bot.twoIds.fix': 'Give each entry a command on its own line, or start the reason with another word.',
  'bot.wrongField': ({ command, field }: Named<'command' | 'field'>) =>
    `A line \`${field}:\` does not go with \`/tinjau ${command}\`.`,
  'bot.emptyField': ({ field }: Named<'field'>) => `The line \`${field}:\` has nothing after it.`,
  'bot.flag': ({ flag }: Named<'flag'>) => `\`${flag}\` is for the terminal.`,
  'bot.flag.fix': 'In a comment, write the text after the command, and `review:` or `outcome:` on a line of its own.',
  'bot.notAlone': ({ command }: Named<'command'>) => `\`/tinjau ${command}\` needs a comment of its own here.`,
  'bot.noEntryHere': 'This issue is not about one entry.',
  'bot.noEntryHere.fix': ({ command }: Named<'command'>) => `Name the id first, as in \`/tinjau ${command} ads-001\`.`,
  'bot.noEntry': ({ id }: Named<'id'>) => `The default branch has no entry ${id}.`,
  'bot.noEntry.fix':
    'Check the id, or merge the pull request that adds it. If that word was not meant as an id, put the id before it.',
  'bot.noLogHere': 'This issue is not about a whole log.',
  'bot.noLogHere.fix': ({ command }: Named<'command'>) => `Name the log, as in \`/tinjau ${command} ads\`.`,
  'bot.emptyLog': ({ path }: Named<'path'>) => `${path} has no active entries left.`,
  'bot.notWatched.fix': 'Write the condition after the command to set one.',

  'bot.replaced': 'Nothing was changed: a later command has replaced this one.',
  'bot.warning': ({ text }: Named<'text'>) => `Warning: ${text}`,
  'bot.cutOff':
    'The rest of your comment was not recorded. A note ends at a quote, at code or below its `review:` or `outcome:` line, and any other command at a blank line.',
  'bot.fieldInText': ({ field }: Named<'field'>) =>
    `\`${field}:\` was taken as part of the text. If it should count, give the command again with that on a line of its own.`,
  'bot.already': ({ pull }: { pull: number | null }) =>
    `The default branch${pull ? ` or #${pull}` : ''} has this already:`,
  'bot.dryRun': 'This is a dry run. The pull request would have this:',
  'bot.inPull': ({ pull }: { pull: number }) => `This takes effect once #${pull} is merged:`,
  'bot.onBranch': ({ url }: Named<'url'>) =>
    `This is on a branch, and takes effect once you [open its pull request](${url}) and merge it:`,
  'bot.onBranch.fix':
    'To let Tinjau open it, turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.',
  'bot.wasRead': ({ path, count }: { path: string; count: number }) =>
    `The receipt records a read of ${counted(count, 'active entry', 'active entries')} in ${path}.`,
  'bot.endsPending': ({ id }: Named<'id'>) => `An earlier command, which is not merged yet, ends or replaces ${id}.`,
  'bot.endsPending.fix': ({ branch }: Named<'branch'>) =>
    `Merge the pull request from ${branch} first, or close it to drop that command.`,

  'bot.pull.title': 'Record the answers to decision reviews',
  'bot.pull.why': 'These decisions were answered in issue comments, and the logs should say so.',
  'bot.pull.about':
    'Tinjau rebuilds this branch on every command and every review. Notes add up. A command that ends or continues an entry replaces an earlier one of that kind, and closing this pull request drops them all.',
  'bot.wayOut': ({ branch }: Named<'branch'>) =>
    `Mend that, or close the pull request from ${branch} to drop all that is in it.`,
  'bot.wouldFail': ({ rule, problem }: Named<'rule' | 'problem'>) =>
    `The pull request would fail the check (${rule}): ${problem}`,
  'bot.earlierFails': ({ issue, problem }: { issue: number; problem: string }) =>
    `The command in issue ${issue} no longer works: ${problem}`,
  'bot.addedCommitConflicts': ({ commit, branch }: Named<'commit' | 'branch'>) =>
    `Commit ${commit}, which someone added to ${branch}, is in conflict.`,
  'bot.isDefault': ({ branch }: Named<'branch'>) => `${branch} is the default branch, to which Tinjau never pushes.`,
  'bot.isDefault.fix': 'Rename that branch.',
  'bot.keptChanging': ({ branch }: Named<'branch'>) => `${branch} kept changing while Tinjau worked on it.`,
  'bot.otherTree': 'GitHub stored other files than Tinjau sent, so no branch was changed.',

  'bot.commit.done': ({ name }: Named<'name'>) => `Mark ${name} as done`,
  'bot.commit.done.why': 'The decision has served its purpose.',
  'bot.commit.cancel': ({ name }: Named<'name'>) => `Cancel ${name}`,
  'bot.commit.keep': ({ name, month }: Named<'name' | 'month'>) => `Keep ${name} until ${month}`,
  'bot.commit.promote': ({ name }: Named<'name'>) => `Promote ${name} to a rule`,
  'bot.commit.promote.why': ({ rule }: Named<'rule'>) => `It holds for good: ${rule}`,
  'bot.commit.retire': ({ name }: Named<'name'>) => `Retire the ${name} log`,
  'bot.commit.retire.why': 'Nobody needs its decisions any more.',
  'bot.commit.note': ({ name }: Named<'name'>) => `Add a note to ${name}`,
  'bot.commit.watch': ({ name }: Named<'name'>) => `Set the watch of ${name}`,
  'bot.commit.watch.why': ({ condition }: Named<'condition'>) => `Tinjau should say when this comes true: ${condition}`,
  'bot.commit.unwatch': ({ name }: Named<'name'>) => `Stop watching ${name}`,
  'bot.commit.unwatch.why': 'Its condition needs no more checking.',
  'bot.commit.read': ({ name }: Named<'name'>) => `Record a read of the ${name} log`,
  'bot.commit.read.why': 'Its decisions were read, and still matter.',
  'bot.commit.merge': ({ name }: Named<'name'>) => `Merge ${name} into this branch`,
  'bot.commit.merge.why': 'Both changed the same records, and neither should lose any.',
  'bot.commit.fix': 'Mend what the check found',
  'bot.commit.fix.why': 'These findings needed no judgement.',
  'bot.commit.body': ({ why, login, date }: Named<'why' | 'login' | 'date'>) =>
    `Reason: ${why}\nAsked for by ${login} on ${date}.`,

  'bot.fix.noPull': '`/tinjau fix` works only on an open pull request.',
  'bot.fix.fork': 'This pull request comes from a fork, to which Tinjau cannot push.',
  'bot.fix.protected': ({ branch }: Named<'branch'>) =>
    `${branch} is a protected branch, to which Tinjau never pushes.`,
  'bot.fix.workflows': ({ branch }: Named<'branch'>) =>
    `Merging ${branch} changes a workflow file, which GitHub did not let Tinjau do.`,
  'bot.fix.overridden': ({ label }: Named<'label'>) =>
    `Findings were left as they are, since the label ${label} says that they are meant. Set it again after any new commit. To have them mended instead, take it off and comment again.`,
  'bot.fix.conflict': ({ branch }: Named<'branch'>) =>
    `This pull request conflicts with ${branch} in ways that need a person:`,
  'bot.fix.conflictIn': ({ path, problems }: { path: string; problems: string[] }) =>
    problems.length > 0 ? `${path}: ${problems.join(' ')}` : path,
  'bot.fix.byHand.merge': 'To mend a conflict yourself, run these in your clone, on the branch of this pull request:',
  'bot.fix.byHand.settle': 'Edit the files that still have a conflict, if any. Then run:',
  'bot.fix.byHand.findings': 'To mend what the check found, run:',
  'bot.fix.nothing': 'Nothing was changed: this pull request has no conflict, and nothing for Tinjau to mend.',
  'bot.fix.merged': ({ branch }: Named<'branch'>) => `Merged ${branch} into this branch, keeping what both had added.`,
  'bot.fix.pushed': ({ commit }: Named<'commit'>) => `Tinjau has pushed to this branch, which is now at ${commit}:`,
  'bot.fix.pushedBefore': ({ commit }: Named<'commit'>) => `This command was carried out in commit ${commit}.`,
  'bot.fix.dryRun': 'This is a dry run. Tinjau would push this:',
  'bot.fix.left': 'Left for a person',
  'bot.fix.approve':
    'The checks on the new commit may wait for someone with write permission to approve them. If you have this branch in a clone, run `git pull` there.',
  'bot.fix.rebuilt': 'This pull request is up to date with the default branch now.',
};

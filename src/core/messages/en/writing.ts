type Texts<Name extends string> = Record<Name, string>;

const entries = (count: number) => `${count} ${count === 1 ? 'entry' : 'entries'}`;

export const writing = {
  'writing.help.add': 'record a decision and print its id; in a terminal, asks for what is missing',
  'writing.help.newLog': 'a path or a domain name such as ads; a new name starts a log',
  'writing.help.title': 'what was decided',
  'writing.help.why': 'the facts behind it',
  'writing.help.expect': 'what happens if it is right, and by when',
  'writing.help.review': 'when to look again: a month such as 2027-03, or +3m',
  'writing.help.cancelIf': 'a condition that someone can check',
  'writing.help.kind': 'a word for the heading, such as correction',
  'writing.help.paths': 'the files that it governs, separated by commas',
  'writing.help.supersedes': 'the decision that it corrects, which is archived; fields not given are copied from it',
  'writing.help.id': 'an id such as ads-001',
  'writing.help.ids': 'one or more ids such as ads-001',
  'writing.help.log': 'a path or a domain name such as ads',
  'writing.help.done': 'mark decisions as carried out, and archive them',
  'writing.help.cancel': 'mark decisions as cancelled, and archive them; withdraws a standing rule',
  'writing.help.endedBecause': 'why it ended',
  'writing.help.outcome': 'whether the expectation came true: met, missed or mixed',
  'writing.help.reopen': 'undo a mistaken done or cancel',
  'writing.help.keep': 'carry a decision over with a new expectation or condition, and print the new id',
  'writing.help.because': 'what you saw',
  'writing.help.newExpect': 'a new expectation',
  'writing.help.newCancelIf': 'a new cancel condition',
  'writing.help.promote': 'make a decision a standing rule in the rulebook, and archive it',
  'writing.help.rule': 'the rule, in one sentence',
  'writing.help.retire': 'cancel and archive a whole log that nobody reads',
  'writing.help.archive': 'move every ended decision to its archive',
  'writing.help.first': 'go back to its first words, undoing corrections on the default branch too',
  'writing.help.restore': 'put back a decision that was edited or lost, with its latest status',

  'writing.ask.log': ({ names }: { names: string[] }) => `Which log? (${[...names, 'a new name'].join(', ')})`,
  'writing.ask.newLog': ({ typed, name }: Texts<'typed' | 'name'>) =>
    `There is no log "${typed}", but there is "${name}". Start a new log?`,
  'writing.ask.no': 'no',
  'writing.ask.inThreeMonths': '+3m',
  'writing.ask.yesOrNo': 'Answer yes or no.',
  'writing.ask.title': 'What did you decide?',
  'writing.ask.why': 'Why? Give the facts.',
  'writing.ask.expect': 'What happens if it is right, and by when?',
  'writing.ask.review': 'Review in which month?',
  'writing.ask.cancelIf': 'Cancel it if…?',
  'writing.warning': ({ text }: Texts<'text'>) => `warning: ${text}`,

  'writing.argument.title': 'title',
  'writing.argument.why': 'reason',
  'writing.argument.expect': 'expectation',
  'writing.argument.cancelIf': 'cancel condition',
  'writing.argument.kind': 'kind',
  'writing.argument.because': 'account of what was seen',
  'writing.argument.rule': 'rule',
  'writing.empty': ({ name }: Texts<'name'>) => `The ${name} is empty.`,
  'writing.empty.fix': 'Give it some words.',
  'writing.notText': ({ name }: Texts<'name'>) => `The ${name} is not text of at most 100,000 characters.`,
  'writing.notText.fix': 'Put the details in a file, and link to it.',
  'writing.noMonth': ({ text }: Texts<'text'>) => `${text} is not a month.`,
  'writing.noMonth.fix': 'Write one like 2027-03, or +3m for three months from now.',
  'writing.monthOver': ({ month }: Texts<'month'>) => `${month} is over already.`,
  'writing.monthOver.fix': 'Name a month to come, or +3m.',
  'writing.placeholder': ({ text }: Texts<'text'>) => `${text} is a placeholder, not a cancel condition.`,
  'writing.placeholder.fix': 'Name something that someone can check, like "a lead costs over $40 for two months".',
  'writing.barInKind': 'The kind has a "|", which is where the title starts.',
  'writing.barInKind.fix': 'Leave it out.',
  'writing.missing': ({ flags }: { flags: string[] }) => `Missing: ${flags.join(', ')}.`,
  'writing.missing.fix':
    'Give them all: tinjau add ads --title "…" --why "…" --expect "…" --review +3m --cancel-if "…"',
  'writing.missing.notCopied': 'The entry that it supersedes has none to copy, so give them.',

  'writing.noId': ({ text }: Texts<'text'>) => `${text} is not an id.`,
  'writing.noId.fix':
    'An id is a prefix, a hyphen and a number, like ads-001. Entries with none, as in a free-form log, are changed by hand.',
  'writing.sharedId': ({ id, places }: { id: string; places: string[] }) =>
    `${id} is the id of ${places.length} entries: ${places.join(' and ')}.`,
  'writing.sharedId.fix': 'Give all but one a fresh id first. Just after a merge, `tinjau resolve` does that.',
  'writing.noEntry': ({ id }: Texts<'id'>) => `There is no entry ${id}.`,
  'writing.noEntry.fix': '`tinjau list --all` shows the ids.',
  'writing.didYouMean': ({ name }: Texts<'name'>) => `Did you mean ${name}?`,
  'writing.noLog': ({ name }: Texts<'name'>) => `There is no log "${name}".`,
  'writing.noLog.fix': ({ paths }: { paths: string[] }) => `The logs are: ${paths.join(', ')}.`,
  'writing.severalLogs': ({ name, paths }: { name: string; paths: string[] }) =>
    `${name} may be ${paths.join(' or ')}.`,
  'writing.severalLogs.fix': 'Name the log by its path.',
  'writing.notChecked': ({ name }: Texts<'name'>) =>
    `There is no log ${name}, and a new one by that name would not be checked.`,
  'writing.notChecked.fix': ({ places }: { places: string[] }) =>
    `Name a log or a new domain, such as ads. Logs are looked for in ${places.join(', ')}.`,
  'writing.notForLog': ({ path, format, command }: Texts<'path' | 'format' | 'command'>) =>
    `${path} is ${format}, and \`${command}\` does not apply to those.`,
  'writing.add.withAdrTool': 'Write the record with your ADR tool, or name another log.',
  'writing.add.byHand': 'Write the entry by hand, or name another log.',
  'writing.retire.oneByOne': 'End its records one by one: `tinjau cancel ID`.',
  'writing.retire.byHand': ({ archive }: Texts<'archive'>) => `Move its entries unchanged to ${archive}.`,
  'writing.notForRecord': ({ id, command }: Texts<'id' | 'command'>) =>
    `${id} is an ADR, and \`${command}\` does not apply to those.`,
  'writing.notForRecord.keep': ({ id }: Texts<'id'>) =>
    `To look again later, add a note: \`tinjau note ${id} "what you saw" --review +6m\`.`,
  'writing.notForRecord.promote':
    'An accepted record is a standing rule already. Cite its id in the rulebook if you want it there too.',
  'writing.notForRecord.supersedes': 'To replace it, write a new record that supersedes it, as `adr new -s` does.',

  'writing.added': ({ id, path, review }: Texts<'id' | 'path' | 'review'>) =>
    `Added ${id} to ${path}, for review in ${review}.`,
  'writing.addedToNewLog': ({ id, path, review }: Texts<'id' | 'path' | 'review'>) =>
    `Added ${id} to a new log, ${path}, for review in ${review}.`,
  'writing.newLogBeside': ({ path, name }: Texts<'path' | 'name'>) =>
    `This started a new log, ${path}. Did you mean ${name}? Then delete the new file, and add the entry there.`,
  'writing.superseded': ({ id, path }: Texts<'id' | 'path'>) => `${id} is superseded, and in ${path}.`,
  'writing.keptAs': ({ id, path, successor }: Texts<'id' | 'path' | 'successor'>) =>
    `${id} goes on as ${successor}, and its old entry is in ${path}.`,
  'writing.supersededAlready': ({ id, successor }: Texts<'id' | 'successor'>) =>
    `${id} is superseded already, by ${successor}.`,
  'writing.supersededAlready.fix': 'Supersede that one instead.',
  'writing.noExpect': ({ id }: Texts<'id'>) => `${id} has no expectation to carry over.`,
  'writing.noExpect.fix': ({ id }: Texts<'id'>) => `Give one: \`tinjau keep ${id} --expect …\`.`,
  'writing.noCancelIf': ({ id }: Texts<'id'>) => `${id} has no cancel condition to carry over.`,
  'writing.noCancelIf.fix': ({ id }: Texts<'id'>) => `Give one: \`tinjau keep ${id} --cancel-if …\`.`,

  'writing.done': ({ id, path, already }: Texts<'id' | 'path'> & { already: boolean }) =>
    `${id} is done${already ? ' already' : ''}, and in ${path}.`,
  'writing.cancelled': ({ id, path, already }: Texts<'id' | 'path'> & { already: boolean }) =>
    `${id} is cancelled${already ? ' already' : ''}, and in ${path}.`,
  'writing.endingNoted': ({ path }: Texts<'path'>) => `How it ended is noted in ${path}.`,
  'writing.ended': ({ id, status }: Texts<'id' | 'status'>) => `${id} has ended already: it is ${status}.`,
  'writing.ended.fix': ({ id }: Texts<'id'>) =>
    `To decide otherwise, add a new entry that names it. If that was a slip, run \`tinjau reopen ${id}\`.`,
  'writing.useSuccessor': ({ successor }: Texts<'successor'>) => `Use its successor, ${successor}.`,
  'writing.useReplacement': 'Use the record that replaces it.',
  'writing.endedInPlaceAlready': ({ id, path }: Texts<'id' | 'path'>) =>
    `${id} has ended already, and stays in ${path}.`,
  'writing.notAccepted': ({ id, status }: Texts<'id' | 'status'>) =>
    `${id} is not accepted yet (${status}), so it cannot be done.`,
  'writing.notAccepted.fix': 'To accept it, change its status in the file. To reject it, use `cancel`.',
  'writing.rejected': ({ id, path }: Texts<'id' | 'path'>) => `${id} is rejected, in ${path}.`,
  'writing.deprecated': ({ id, path }: Texts<'id' | 'path'>) => `${id} is deprecated, in ${path}.`,
  'writing.deprecated.why': 'That is how an ADR says that it no longer applies.',
  'writing.reopened': ({ id, path }: Texts<'id' | 'path'>) => `${id} is open again, in ${path}.`,
  'writing.notEnded': ({ id }: Texts<'id'>) => `${id} has not ended, so there is nothing to reopen.`,
  'writing.reopenInMerge': 'A merge is under way, and `tinjau resolve` would end the entry again.',
  'writing.reopenInMerge.fix': 'Finish the merge, then reopen it.',

  'writing.promoted': ({ id, path, archive }: Texts<'id' | 'path' | 'archive'>) =>
    `${id} is now a standing rule in ${path}. Its entry is in ${archive}.`,
  'writing.noRulebook': 'There is no rulebook, and the config names no file for one.',
  'writing.noRulebook.fix': 'Add a path to `decisions.rulebook`.',
  'writing.isRule': ({ id }: Texts<'id'>) => `${id} is a standing rule, so it still holds.`,
  'writing.isRule.fix': ({ id }: Texts<'id'>) =>
    `To make it an ordinary decision again, run \`tinjau cancel ${id}\`, which withdraws the rule, then reopen it.`,
  'writing.ruleWithdrawn': ({ path, rule }: Texts<'id' | 'path' | 'rule'>) =>
    `Its standing rule is withdrawn from ${path}: ${rule}`,
  'writing.ruleStays': ({ id, path, rule }: Texts<'id' | 'path' | 'rule'>) =>
    `${path} still cites ${id}. See whether this rule holds without it: ${rule}`,

  'writing.archived': ({ count, names }: { count: number; names: string[] }) =>
    `Archived ${entries(count)}: ${names.join(', ')}.`,
  'writing.noneToArchive': 'No ended entry is left in a log.',
  'writing.notMoved': 'ADRs and the entries of free-form logs are not moved.',
  'writing.retired': ({ path, count, archive }: Texts<'path' | 'archive'> & { count: number }) =>
    `Retired ${path}: ${entries(count)} moved to ${archive}.`,
  'writing.noneToRetire': ({ path }: Texts<'path'>) => `${path} has no entries left to retire.`,

  'writing.restored': ({ id, path }: Texts<'id' | 'path'>) =>
    `Restored ${id} in ${path}, with the words from before the edit.`,
  'writing.intact': ({ id }: Texts<'id'>) => `${id} has its original words.`,
  'writing.keptCorrection': ({ id }: Texts<'id'>) =>
    `${id} has the words that the default branch has. They were changed there, which may have been approved. To undo that too: \`tinjau restore ${id} --first\`.`,
  'writing.neverCommitted': ({ id }: Texts<'id'>) => `No commit of this branch or the default one has an entry ${id}.`,
  'writing.neverCommitted.fix': 'Check the id, or fetch the branch that has it.',
  'writing.rival': ({ id, title }: Texts<'id' | 'title'>) =>
    `${id} is another entry on the default branch, ${title}, and this branch has never had that one.`,
  'writing.rival.fix': 'Give yours a fresh id: `tinjau check` names a free one.',
  'writing.logUncovered': ({ path }: Texts<'path'>) => `It last stood in ${path}, which the config no longer covers.`,
  'writing.logUncovered.fix': 'Add that path to `decisions.logs`.',
  'writing.recordUncovered': ({ id, path }: Texts<'id' | 'path'>) =>
    `${id} last stood in ${path}, which is no longer read as that record.`,
  'writing.recordUncovered.fix': 'Name its folder again, in .adr-dir or in `decisions.logs`.',

  'writing.wouldFail': ({ rule, finding }: Texts<'rule' | 'finding'>) =>
    `Nothing was written, as the check would fail (${rule}): ${finding}`,
  'writing.inConflict': ({ path }: Texts<'path'>) =>
    `Run \`tinjau resolve\` first: ${path} has a merge conflict, so nothing was written.`,
  'writing.inConflict.fix':
    'If that leaves lines of <<<<<<< and >>>>>>>, keep the right text between them and delete those lines. Then try again.',
  'writing.unlisted': ({ path }: Texts<'path'>) => `${path} exists, but git ignores it or knows it by another name.`,
  'writing.unlisted.fix': 'Take it out of .gitignore, or name another log.',
  'writing.ignored': ({ path }: Texts<'path'>) =>
    `Git ignores ${path}, so it would never be committed. Nothing was written.`,
  'writing.ignored.fix': ({ path }: Texts<'path'>) =>
    `Take it out of .gitignore. \`git check-ignore -v "${path}"\` shows the line that covers it.`,
  'writing.unwatched': ({ path }: Texts<'path'>) =>
    `Git was told to overlook changes to ${path}, so they would never be committed. Nothing was written.`,
  'writing.unwatched.fix': ({ path }: Texts<'path'>) =>
    `Undo that with \`git update-index --no-skip-worktree "${path}"\`, then the same with --no-assume-unchanged.`,
  'writing.inSubmodule': ({ path, folder }: Texts<'path' | 'folder'>) =>
    `${path} is in ${folder}, which is a submodule or a repository of its own. Nothing was written.`,
  'writing.inSubmodule.fix': 'Run the command inside that folder, or keep the file somewhere else.',
  'writing.notCheckedOut': ({ path }: Texts<'path'>) => `This sparse checkout leaves ${path} out. Nothing was written.`,
  'writing.notCheckedOut.fix': 'Add its folder with `git sparse-checkout add`.',
  'writing.tooLarge': ({ path }: Texts<'path'>) => `${path} would be larger than 20 MB. Nothing was written.`,
  'writing.outside': ({ path }: Texts<'path'>) => `${path} leads outside the repository's work tree.`,
  'writing.outside.fix': 'Use a path inside it, with no symbolic link on the way.',
  'writing.readOnly': ({ path, code }: Texts<'path' | 'code'>) => `${path} cannot be written (${code}).`,
  'writing.readOnly.fix': "Allow writes to the repository's folder, in a sandbox too.",
  'writing.credentialsReadOnly': 'Credentials are kept in the git directory, which is read-only here.',
  'writing.credentialsReadOnly.fix': 'Run this command outside the sandbox.',
  'writing.busy': 'Another Tinjau process has been writing for minutes.',
  'writing.busy.fix': 'Wait for it or end it, then try again.',
  'writing.lostLock': 'This command was held up for so long that another took its turn, and it has not finished.',
  'writing.lostLock.fix': 'Nothing is lost. Run it again to finish.',
  'writing.lockBlocked': ({ path }: Texts<'path'>) => `${path} is where Tinjau keeps a lock, but it is not a folder.`,
  'writing.lockBlocked.fix': 'Delete it.',
};

import { counted } from './plural.ts';

type Named<Name extends string> = Record<Name, string>;

export const github = {
  'github.couldNotFinish': 'Tinjau could not finish',
  'github.runAgain': 'Run the job again.',
  'github.unknownEvent': ({ event }: Named<'event'>) =>
    `Tinjau has no work for the event ${event}, so nothing was checked.`,
  'github.unknownEvent.fix': ({ events }: { events: string[] }) =>
    `Run it in a workflow on one of: ${events.join(', ')}.`,
  'github.otherRepository': ({ event }: Named<'event'>) =>
    `The input \`repository\` names another repository than the one that this ${event} event is from.`,
  'github.otherRepository.fix': 'Leave it out: it is for reviews, on schedule and workflow_dispatch.',
  'github.eventLacks': ({ field }: Named<'field'>) => `The event has no \`${field}\`, so nothing was done.`,
  'github.eventLacks.fix': 'Run Tinjau on an event as GitHub sends it.',
  'github.badInput': ({ name, value }: Named<'name' | 'value'>) => `The input \`${name}\` is ${value}.`,
  'github.badInput.repository': 'Set it to OWNER/NAME.',
  'github.badInput.date': 'Set it to a date such as 2027-01-15.',
  'github.badInput.flag': 'Set it to true or false.',
  'github.noCheckout.fix': 'Run actions/checkout before Tinjau, and give both the same `path`.',
  'github.noRepository': ({ repository }: Named<'repository'>) => `${repository} could not be looked up.`,
  'github.noSummary': ({ cause }: Named<'cause'>) => `There is no job summary: ${cause}`,
  'github.noOutputs': ({ cause }: Named<'cause'>) => `Not all outputs could be set: ${cause}`,

  'github.answered': ({ status, said }: { status: number; said: string }) => `GitHub answered ${status} (${said}).`,
  'github.noAnswer': ({ said }: Named<'said'>) => `GitHub did not answer (${said}).`,
  'github.rateLimit.fix': 'Run the job again once the rate limit has passed.',
  'github.badToken.fix': 'The input `token` is empty, wrong or has expired.',
  'github.permissions.fix': ({ permissions }: { permissions: string[] }) =>
    `The token needs \`${permissions.join('` and `')}\` on this repository.`,
  'github.locked.fix': 'The conversation is locked. Unlock it if Tinjau is to comment there.',
  'github.issuesOff.fix': "Turn issues on in the repository's settings.",

  'remote.fetch.fix': 'Check that the token has `contents: read` on this repository, and run the job again.',
  'remote.notFetched': ({ commits, cause }: { commits: string[]; cause: string }) =>
    `Commit ${commits.join(' and ')} could not be fetched: ${cause}`,
  'remote.notListed': ({ cause }: Named<'cause'>) => `The branches of origin could not be listed: ${cause}`,
  'remote.noBranch': ({ branch }: Named<'branch'>) => `Origin has no branch "${branch}".`,
  'remote.noBranch.fix': 'Check that the right repository is checked out.',
  'remote.notPushed': ({ branch, cause }: Named<'branch' | 'cause'>) =>
    `The branch ${branch} could not be pushed: ${cause}`,
  'remote.notPushed.fix': 'The token needs `contents: write`, and no ruleset may forbid force pushes to that branch.',

  'gate.noChange': 'There is nothing to check: this push is of a tag, or deletes a branch.',
  'gate.stalePull':
    "The pull request's labels, title and text could not be read again, so those of the event were used.",
  'gate.takenAsDirect': 'This push is checked as a direct one: its pull request could not be looked up.',
  'gate.newerComment': 'The comment is about newer commits, and was left as it is.',
  'gate.readOnlyToken': 'There is no comment, because a pull request from a fork gets a read-only token.',
  'gate.dependabotToken':
    "There is no comment, because Dependabot's pull request has a read-only token. Give the job `pull-requests: write` in the workflow.",
  'gate.commentFailed': 'The comment could not be brought up to date.',
  'gate.annotationsLeft': ({ count }: { count: number }) =>
    `GitHub has no room to annotate ${counted(count, 'more finding')}. See the job summary and the log.`,
  'gate.commit': ({ commit }: Named<'commit'>) => `Commit ${commit}`,

  'override.granted': ({ login, label, pull }: { login: string; label: string; pull: number | null }) =>
    `${login} set the label ${label}${pull ? ` on pull request ${pull}` : ''}, which turned errors into warnings.`,
  'override.refused': ({ label, pull }: { label: string; pull: number | null }) =>
    `The label ${label}${pull ? ` on pull request ${pull}` : ''} does not count.`,
  'override.unknown': ({ pull }: { pull: number }) =>
    `Whether pull request ${pull} has an override could not be looked up.`,
  'override.setterUnknown': 'Who set it could not be looked up.',
  'override.removed': 'It is not on the pull request now.',
  'override.noPermission': ({ login }: Named<'login'>) => `${login}, who set it, is a bot or has no write permission.`,
  'override.beforePush': ({ login }: Named<'login'>) =>
    `${login} set it before the last push. Set it again to accept the new commits.`,
  'override.beforeRetarget': ({ login }: Named<'login'>) =>
    `${login} set it before the pull request was pointed at another branch. Set it again to accept the change there.`,
  'override.forkUnreadable':
    'The time of the last push to the fork cannot be read. Take the label off and set it again.',

  'comment.allFixed': 'All fixed',
  'comment.error': 'error',
  'comment.warning': 'warning',
  'comment.times': ({ finding, count }: { finding: string; count: number }) => `${finding}, ${count} times`,
  'comment.fix': ({ hint }: Named<'hint'>) => `Fix: ${hint}`,
  'comment.more': ({ count }: { count: number }) => `… and ${count} more.`,
  'comment.leftOut': ({ count }: { count: number }) => `… and ${count} more, left out for lack of room.`,
  'comment.added': 'Decisions added',
  'comment.promoted': 'Decisions that become standing rules',
  'comment.ended': 'Decisions ended',
  'comment.tasks': 'Tasks closed',
  'comment.why': ({ text }: Named<'text'>) => `Why: ${text}`,
  'comment.cancelIf': ({ text }: Named<'text'>) => `Cancel if: ${text}`,
  'comment.offerFix': ({ count }: { count: number }) =>
    `**Comment \`/tinjau fix\`**, and Tinjau mends ${count} of these in a new commit. In a terminal, run \`tinjau check --fix\`.`,
  'comment.offerLocalFix': ({ count }: { count: number }) => `Run \`tinjau check --fix\` to mend ${count} of these.`,
  'comment.laterConflict':
    'If this pull request later conflicts with another in a log, comment `/tinjau fix`, and Tinjau merges the two.',
  'comment.offerInit':
    "This repository has no Tinjau config, so the default rules apply. `tinjau init` can fit the commit and changelog rules to your team's history.",

  'label.review': 'A decision that is up for review',
  'label.override': "Turns Tinjau's errors into warnings until the next push",
  'label.skipChangelog': 'Users see nothing of this change',

  'issue.overdue.title': ({ name }: Named<'name'>) => `Review ${name}`,
  'issue.overdue': ({ path, month }: Named<'path' | 'month'>) =>
    `This decision in ${path} was to be reviewed in ${month}.`,
  'issue.askWhy': 'Does the reason still hold?',
  'issue.askExpect': 'Did this happen?',
  'issue.askCancelIf': 'Has the condition for cancelling it been met?',
  'issue.lastNote': ({ date }: Named<'date'>) => `The last note, of ${date}`,
  'issue.whatToDo': 'What to do',
  'issue.noStatus':
    'Entries of a free-form log have no status. Move them to its archive, or take the log out of `decisions.logs`.',
  'issue.noId': 'Set the status of an entry that has ended, or add a new entry that replaces it.',
  'issue.usualAnswer': ({ id }: Named<'id'>) =>
    `Answer with a comment, and Tinjau puts the change in a pull request. If the decision is still right, say what you saw and when to look again:\n\n\`\`\`\n/tinjau note${id} WHAT YOU SAW\nreview: +3m\n\`\`\``,
  'issue.otherAnswers': '| What else you may find | Comment |',
  'issue.answer.done': ({ id }: Named<'id'>) => `| It has served its purpose | \`/tinjau done${id} REASON\` |`,
  'issue.answer.cancel': ({ id }: Named<'id'>) =>
    `| It was wrong, or its cancel condition is met | \`/tinjau cancel${id} REASON\` |`,
  'issue.answer.keep': ({ id }: Named<'id'>) =>
    `| Its expectation or cancel condition should change | \`/tinjau keep${id} +3m WHAT YOU SAW\` |`,
  'issue.answer.promote': ({ id }: Named<'id'>) =>
    `| It should become a standing rule | \`/tinjau promote${id} RULE\` |`,
  'issue.answer.watch': ({ id }: Named<'id'>) =>
    `| The wrong thing is being watched | \`/tinjau watch${id} CONDITION\` |`,
  'issue.outcomeLine':
    'To record whether it worked, add a line `outcome: met`, `outcome: missed` or `outcome: mixed` below `note`, `done` or `cancel`.',
  'issue.keepLines': ({ expect, cancelIf }: Named<'expect' | 'cancelIf'>) =>
    `Below \`keep\`, lines that start with \`${expect}:\` and \`${cancelIf}:\` give the new expectation and condition.`,
  'issue.endByHand': 'Tinjau cannot write to this kind of file. To end the decision, change its status by hand.',
  'issue.terminal': 'A terminal has the same commands: see `tinjau --help`.',
  'issue.snooze': ({ months }: { months: number }) =>
    `Closing this issue means "not now": it reopens ${months > 0 ? `after ${counted(months, 'month')}` : 'at the next review'} if its cause still stands.`,

  'issue.unread.title': ({ path }: Named<'path'>) => `No recorded read in ${path}`,
  'issue.unread': ({ log, count, cycles, cycle }: { log: string; count: number; cycles: number; cycle: string }) =>
    `In ${log}, ${counted(count, 'active entry has', 'active entries have')} no recorded read for ${counted(cycles, cycle)} of work.`,
  'issue.neverRead': ({ log, cycles, cycle }: { log: string; cycles: number; cycle: string }) =>
    `No entry in ${log} has been read for ${counted(cycles, cycle)} of work, while other logs have. Read the log, or retire it.`,
  'issue.since': ({ entry, date }: Named<'entry' | 'date'>) => `${entry} (since ${date})`,
  'issue.stillMatter': 'If they still matter',
  'issue.howToRead': ({ log }: Named<'log'>) =>
    `Read them, and comment \`/tinjau read\`. Or run \`tinjau read ${log}\` and commit the receipt that it writes. This issue closes once the receipt is merged.`,
  'issue.noReceipts':
    "This repository has no read receipt yet, so people may well be reading without a trace. A read is recorded by a receipt under `.tinjau/reads/`, or when a commit message, a worklog or another decision cites the entry's id.",
  'issue.doNotMatter': 'If they do not',
  'issue.retire': 'If nobody needs this log, comment `/tinjau retire` to cancel and archive all its active entries.',

  'issue.watch.title': ({ name }: Named<'name'>) => `Cancel condition met for ${name}`,
  'issue.watch': 'The condition that Tinjau watches for this decision has come true. Nothing changes until you answer.',
  'issue.watch.figures': '| Period | Figure | Source |',
  'issue.watch.undated': 'No date',
  'issue.unchecked.title': 'Some watches cannot be checked',
  'issue.unchecked': ({ count }: { count: number }) =>
    `Tinjau cannot tell whether ${counted(count, 'condition is', 'conditions are')} met, so nobody would be warned.`,
  'issue.unchecked.fix':
    'Commit the missing figures, or comment `/tinjau watch ID CONDITION` to replace a watch. `/tinjau watch ID off` ends one. This issue closes when all can be checked.',

  'issue.closing': ({ reason }: Named<'reason'>) => `Closing this. ${reason}`,
  'issue.dueAgain': 'Reopening this: it is due again.',
  'issue.stillDue': 'Reopening this: it is still due.',
  'closing.twin': ({ number }: { number: number }) => `It repeats issue ${number}.`,
  'closing.read': ({ path }: Named<'path'>) => `No entry in ${path} is without a recorded read now.`,
  'closing.emptyLog': ({ path }: Named<'path'>) => `${path} has no active entry left.`,
  'closing.gone': 'Its entry is in no log any more.',
  'closing.ended': ({ name, status }: Named<'name' | 'status'>) => `${name} has ended: it is ${status}.`,
  'closing.promoted': ({ name }: Named<'name'>) => `${name} is a standing rule now.`,
  'closing.archived': ({ name }: Named<'name'>) => `${name} has moved to the archive.`,
  'closing.notOverdue': ({ name }: Named<'name'>) => `${name} is not overdue any more.`,
  'closing.answered': ({ name }: Named<'name'>) => `${name} has been looked at, and a note says so.`,
  'closing.notMet': ({ name }: Named<'name'>) => `The watch of ${name} is not met any more.`,
  'closing.unwatched': ({ name }: Named<'name'>) => `${name} is not watched for that condition any more.`,
  'closing.allChecked': 'All watches can be checked now.',

  'sync.title': 'Tinjau review',
  'sync.issues': 'Issues',
  'sync.open': 'Opened',
  'sync.update': 'Updated',
  'sync.reopen': 'Reopened',
  'sync.close': 'Closed',
  'sync.would': ({ action }: Named<'action'>) => `Would ${action}`,
  'sync.failed': ({ action }: Named<'action'>) => `Could not ${action}`,
  'sync.left': ({ action }: Named<'action'>) => `The next run will ${action}`,
  'sync.unchanged': 'Still open',
  'sync.snoozed': ({ date }: Named<'date'>) => `Closed until ${date}`,
  'sync.waiting': 'Waits for room under max-open-issues',
  'sync.writeLimit': ({ count }: { count: number }) =>
    `This run stopped at GitHub's limit on writes, with ${counted(count, 'issue')} left. The next run finishes the work. To start it sooner, run the workflow by hand in an hour.`,
  'sync.notListed': 'The issues could not be looked up, so none was written.',
  'sync.notWritten': 'An issue could not be written.',
  'sync.noLabels': "Tinjau's labels could not be created.",
  'sync.notAssigned': ({ number, login }: { number: number; login: string }) =>
    `Issue ${number} could not be assigned to ${login}. Check the login in review.owners, and their access.`,
  'sync.unreadableLog': 'A log could not be read. Its issues stay as they are until it is mended.',
  'sync.dryRun': 'This is a dry run: nothing was written.',
  'sync.otherBranch': ({ branch }: Named<'branch'>) =>
    `Nothing was written: issues follow the default branch, and ${branch} is not checked out.`,
  'sync.notRebuilt': "The bot's pull request could not be rebuilt.",
};

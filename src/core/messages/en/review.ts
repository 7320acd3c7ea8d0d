import { counted } from './plural.ts';

type Count = { count: number };
type Id = { id: string };
type Month = { month: string };

const activeEntries = (count: number) => counted(count, 'active entry', 'active entries');

export const review = {
  'list.help': 'list the active decisions',
  'list.help.all': 'add those that have ended or are archived',
  'list.review': ({ month }: Month) => `review ${month}`,
  'list.standingRule': 'standing rule',
  'list.keptAs': ({ id }: Id) => `kept as ${id}`,
  'list.archived': 'archived',
  'list.count': ({ count }: Count) => `${counted(count, 'entry', 'entries')}.`,
  'list.activeCount': ({ count }: Count) => `${activeEntries(count)}.`,

  'review.help':
    'say which decisions are due, have met their cancel condition, missed their expectation, or have no recorded read',
  'review.help.ask': 'go through them one by one, and take an answer for each',
  'review.logLeftOut': 'Its entries are left out.',
  'review.fileLeftOut': 'It is left out.',
  'review.noReceipt': ({ path }: { path: string }) => `${path} is not a receipt of version 1, and was ignored.`,
  'review.shallow': 'This clone is shallow, so unread entries may be missed. Run `git fetch --unshallow`.',
  'review.met': 'Cancel condition met',
  'review.overdue': 'Past their review month',
  'review.dueNow': 'Due this month',
  'review.howToAnswer': 'Answer each with `tinjau note`, `done` or `cancel`, or let `tinjau review --ask` guide you.',
  'review.unknown': 'Watches that cannot be checked',
  'review.notMet': 'Watched, and not met',
  'review.unread': 'No recorded read',
  'review.since': ({ date }: { date: string }) => `since ${date}`,
  'review.wholeLog': 'That is the whole log. If nobody needs it, `tinjau retire` ends it.',
  'review.neverRead': 'Nobody reads this log, though others are read. Read it, or end it with `tinjau retire`.',
  'review.howToRead': '`tinjau read` prints entries and records the read.',
  'review.undecided': 'Proposed for over three months',
  'review.howToDecide':
    'A proposal can still be rewritten. Mark it accepted if it is in force, and rejected if it is not.',
  'review.undecidedCount': ({ count }: Count) => `${counted(count, 'old proposal is', 'old proposals are')} undecided.`,
  'review.count': ({ count, overdue, unread }: Count & { overdue: number; unread: number }) =>
    `${activeEntries(count)}: ${overdue} overdue, ${unread} with no recorded read.`,
  'review.dueNowCount': ({ count }: Count) => `${count} ${count === 1 ? 'is' : 'are'} due this month.`,
  'review.metCount': ({ count }: Count) => `${counted(count, 'cancel condition is', 'cancel conditions are')} met.`,

  'ask.stopped': 'Stopped. Nothing was written.',
  'ask.stoppedReview': 'Stopped. The answers that you finished are written.',
  'ask.needsTerminal': '`--ask` needs a terminal, and prints no JSON.',
  'ask.needsTerminal.fix': 'Run `tinjau review`, then answer with `tinjau note`, `done` or `cancel`.',
  'ask.nothingDue': 'Nothing is due.',
  'ask.position': ({ number, count }: Count & { number: number }) => `Decision ${number} of ${count}`,
  'ask.choice.note': 'still right: note what you saw, and look again later',
  'ask.choice.done': 'done: it was carried out',
  'ask.choice.cancel': 'cancel: it no longer holds',
  'ask.choice.keep': 'keep, with a new expectation or cancel condition',
  'ask.choice.promote': 'make it a standing rule',
  'ask.choice.skip': 'skip',
  'ask.choice.stop': 'stop',
  'ask.choose': 'Your answer:',
  'ask.noChoice': 'Type one of the numbers above.',
  'ask.seen': 'What did you see?',
  'ask.month': 'When to look again?',
  'ask.because': 'Why? (Enter to leave it out)',
  'ask.outcome': 'Did the expectation come true: met, missed or mixed? (Enter to leave it out)',
  'ask.expect': 'The new expectation? (Enter to keep the old one)',
  'ask.cancelIf': 'The new cancel condition? (Enter to keep the old one)',
  'ask.rule': 'The rule, in one sentence?',
  'ask.needsWords': 'Write a few words.',
  'ask.finished': ({ answered, count }: Count & { answered: number }) =>
    `${answered} of ${count} answered.${answered > 0 ? ' Commit the changed files to keep the answers.' : ''}`,

  'read.help': 'print the active decisions, standing rules, open tasks and memories, and record the read',
  'read.help.logs': 'paths or domain names such as ads (default: all)',
  'read.help.budget': 'the most to print; what is due comes first',
  'read.met': 'Cancel conditions that are met, and wait for an answer:',
  'read.rules': 'Standing rules:',
  'read.finished': 'Finished lately, so not to be proposed again:',
  'read.tasks': 'Open tasks:',
  'read.memories': 'Memories, by priority:',
  'read.lastError': ({ error }: { error: string }) => `Last error: ${error}`,
  'read.more': ({ count, command }: Count & { command: string }) => `${count} more: \`${command}\``,
  'read.noEntries': 'No active entries.',
  'read.overdue': ({ month }: Month) => `OVERDUE: its review month, ${month}, is over`,
  'read.dueNow': ({ month }: Month) => `DUE: its review month is this month, ${month}`,
  'read.nextReview': ({ month }: Month) => `next review ${month}`,
  'read.unread': ({ date }: { date: string }) => `UNREAD: no recorded read since ${date}`,
  'read.note': ({ date, text }: { date: string; text: string }) => `Note of ${date}: ${text}`,
  'read.earlierNotes': ({ count, id }: Count & Id) => `${counted(count, 'earlier note')}: \`tinjau why ${id}\``,
  'read.leftOut': ({ count, names }: Count & { names: string }) =>
    `${activeEntries(count)} left out for the budget, and not read${names && `: ${names}`}.`,
  'read.pastLimit': ({ count }: Count) =>
    `An agent sees only about 30,000 characters, so ${activeEntries(count)} after those got no receipt. Run \`tinjau read\` again to get the rest first.`,
  'read.readOnly': 'Nothing can be written here, so this read was not recorded.',

  'briefing.opening':
    'This repository keeps its decisions, worklogs and memories with Tinjau. This is an index of them.',
  'briefing.count': ({ count, overdue, unread }: Count & { overdue: number; unread: number }) =>
    `It has ${counted(count, 'active decision')}. Due: ${overdue} overdue, ${unread} with no recorded read.`,
  'briefing.howToRead':
    '`tinjau read [LOG]` prints the decisions of a log in full, with their reasons, and records the read.',
  'briefing.howToRecall':
    "`tinjau task show TASK` prints a task's hand-over, and `tinjau memory get KEY` a whole memory.",
  'briefing.decisions': 'Active decisions:',
  'briefing.overdue': ({ month }: Month) => `overdue since ${month} ended`,
  'briefing.dueNow': 'due this month',
  'briefing.unread': 'no recorded read',

  'why.help': 'tell the story of the decisions behind an id, a path, a URL or some words',
  'why.help.query': 'an id, a path, a URL, some words or a whole question',
  'why.noQuery': 'There is nothing to look for.',
  'why.noQuery.fix': 'Give an id, a path or some words.',
  'why.nothing': 'No decision or rule matches. Try fewer words, or a part of one.',
  'why.more': ({ count }: Count) =>
    `${counted(count, 'more decision matches', 'more decisions match')}. Add a word to narrow it down.`,
  'why.goesOn': ({ ids }: { ids: string[] }) => `This is one decision, carried on as ${ids.join(', then ')}.`,
  'why.before': ({ text, date }: { text: string; date: string }) => `Until ${date}: ${text}`,
  'why.moreCiting': ({ count }: Count) => `${counted(count, 'more entry cites', 'more entries cite')} it.`,
  'why.memories': 'In memory:',
  'why.tasks': 'In worklogs:',
  'why.label.why': 'why',
  'why.label.expect': 'expect',
  'why.label.review': 'review',
  'why.label.cancelIf': 'cancel if',
  'why.label.paths': 'paths',
  'why.label.status': 'status',
  'why.label.outcome': 'outcome',
  'why.label.rule': 'rule',
  'why.label.notes': 'notes',
  'why.label.citedBy': 'cited by',
  'why.label.added': 'added',
  'why.label.kept': 'kept',
  'why.label.ended': 'ended',
};

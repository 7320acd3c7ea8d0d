type Id = { id: string };

export const notes = {
  'notes.help': 'note what you saw of a decision; with --review, it is still right until then',
  'notes.help.id': 'an id such as ads-001',
  'notes.help.text': 'what you saw, in quotes; "-" reads it from standard input',
  'notes.help.outcome': 'whether the expectation came true: met, missed or mixed',
  'notes.stray': ({ text }: { text: string }) => `${text} is neither the note nor a known option.`,
  'notes.stray.fix': 'Put the whole note in quotes. The options are --review, --outcome and --today.',
  'notes.empty': 'The note is empty.',
  'notes.empty.fix': 'Write what you saw, such as "A lead now costs $38."',
  'notes.month.fix': 'Name a month to come, like 2027-03, or write +3m for three months from now.',
  'notes.hasEnded': ({ id }: Id) => `${id} has ended.`,
  'notes.undecided': ({ id }: Id) => `${id} is not an active decision.`,
  'notes.notInForce.fix': 'Only an active decision or a standing rule can have a review month or a watch.',
  'notes.useSuccessor': ({ id }: Id) => `Use its successor, ${id}.`,
  'notes.noOutcome': ({ text }: { text: string }) => `${text} is not an outcome.`,
  'notes.noOutcome.fix': 'Write met if the expectation came true, missed if it did not, or mixed.',
  'notes.added': ({ id, path }: Id & { path: string }) => `Added a note on ${id} to ${path}.`,
  'notes.nextReview': ({ month }: { month: string }) => `Its next review is in ${month}.`,
  'notes.answered': 'This answers its met cancel condition. Only new figures or events raise it again.',
  'notes.stillMet': ({ id }: Id) =>
    `The cancel condition of ${id} is still met. To answer it, add a note with a review month, or end the decision.`,

  'notes.watchOff': 'No longer watched.',
  'notes.ended': 'Ended.',
  'notes.reopened': 'Reopened.',
  'notes.review': ({ month }: { month: string }) => `Next review: ${month}.`,
  'notes.answers': ({ answers }: { answers: string[] }) => `Answers the met condition (${answers.join(', ')}).`,
  'notes.outcome': ({ outcome }: { outcome: string }) => `Outcome: ${outcome}.`,

  'notes.removed': ({ path }: { path: string }) => `${path} is gone.`,
  'notes.removed.hint': 'Put it back. Notes stay, also when their decision has ended.',
  'notes.edited.hint': 'Put it back as it was. To correct it, add another with `tinjau note`.',
  'notes.ownerChanged': "The file's name or first line no longer says which decision these notes were written on.",
  'notes.ownerChanged.hint': 'Put it back as it was. To note something on another decision, use `tinjau note`.',
  'notes.noNote': 'The file has no note.',
  'notes.noDate': 'The note has no real date.',
  'notes.unreadable': ({ text }: { text: string }) => `"${text}" in the note's heading cannot be read.`,
  'notes.heading.hint':
    'Write the heading like `## [2026-12-25T08:30:00Z] note | review 2027-03 | outcome met`, or let `tinjau note` write it.',
  'notes.noOwner': 'These notes belong to no known decision, so nobody will see them.',
  'notes.noOwner.hint': "Put the decision's id in the file's name and first line. `tinjau list --all` shows the ids.",
  'notes.ruleChanged': ({ id, text }: Id & { text: string }) =>
    `The standing rule from ${id} ("${text}") was changed, with no decision behind it.`,
  'notes.ruleDeleted': ({ id, text }: Id & { text: string }) =>
    `The standing rule from ${id} ("${text}") was deleted, with no decision behind it.`,
  'notes.ruleChanged.hint': ({ id }: Id) =>
    `Put it back. Then withdraw it with \`tinjau cancel ${id} --because "…"\`, or replace it with \`tinjau add --supersedes ${id}\`.`,

  'outcome.met': 'met',
  'outcome.missed': 'missed',
  'outcome.mixed': 'mixed',
  'outcome.unjudged': 'unjudged',
  'outcomes.help': 'count the ended decisions whose expectation was met, missed or mixed',
  'outcomes.byLog': 'By log',
  'outcomes.byKind': 'By kind',
  'outcomes.misses': 'Missed',
  'outcomes.noReason': 'No reason was noted.',
  'outcomes.none': 'No decision has ended yet.',
  'outcomes.howToJudge': 'Judge one with `tinjau note ID "what happened" --outcome met`, or missed, or mixed.',
};

interface Named {
  name: string;
}
type WithStatus = Named & { status: string };
type WithSuccessor = Named & { successor: string };
interface Field {
  field: string;
}
interface MaybeId {
  id: string | null;
}

const putBack = (id: string | null) => (id ? `Put it back: \`tinjau restore ${id}\`.` : 'Put it back as it was.');
const give = (mayBeCopy: boolean) => (mayBeCopy ? 'If it is a copy, keep only one. Otherwise give' : 'Give');

export const decisionRules = {
  'decision.edited.hint': ({ id }: MaybeId) =>
    `Only the status may change. ${putBack(id)} To correct a decision, add a new entry that names this one.`,
  'decision.editedRecord.hint': ({ id }: MaybeId) =>
    `Only the status may change. ${putBack(id)} To correct a decision, add a new record that supersedes this one.`,
  'decision.deleted': ({ name }: Named) => `${name} is in no log or archive any more.`,
  'decision.deleted.hint': ({ id }: MaybeId) =>
    `${putBack(id)} An entry that has ended keeps its words and moves to the archive.`,
  'decision.deletedRecord': ({ name }: Named) => `${name} is in no folder of records any more.`,
  'decision.deletedRecord.hint': ({ id }: MaybeId) =>
    `${putBack(id)} A record keeps its number, and ends by its status. Its folder must stay in the config or in .adr-dir.`,
  'decision.outOfList.hint':
    'Its words are still there, but are no longer read as a decision. A list is read straight below a heading that ends in "Decisions".',
  'decision.onceDecided.hint': 'It was decided once, so it stays frozen whatever its status says now.',
  'decision.movedOut': ({ name, path }: Named & { path: string }) =>
    `${name} has moved to ${path}, where an edit would only be a warning.`,
  'decision.movedOut.hint': 'Move it back. To keep it up to date from now on, the move needs the override.',
  'decision.outOfSight': ({ name, path }: Named & { path: string }) =>
    `${name} has moved to ${path}, which is not a usual place for decisions and is not in the config.`,
  'decision.outOfSight.hint': 'Move it back, or add the new place to `decisions.logs`.',
  'decision.living.hint': 'The config marks it as living, so it may be edited. Check that the edit is meant.',
  'decision.relinked.hint': 'Only the target of a link changed. Check that it leads to the same content.',
  'decision.allowAmendments.hint': ({ path }: { path: string }) =>
    `This is an amendment, which removes nothing. To allow those, set \`amendments: true\` for ${path} in \`decisions.logs\`.`,
  'decision.unmoved.hint': 'A link or a path may follow its file, but the repository shows no such move.',
  'decision.frozenByDefault.hint': ({ word }: { word: string }) =>
    `It is frozen since its status "${word}" does not say that it is undecided. If that is what it means, set \`decisions.statuses: { ${word.toLowerCase()}: proposed }\`.`,
  'decision.amend.hint': 'Or add a dated block that removes nothing, like `## Amendment (2027-03-01)`.',
  'decision.pastRewrite.hint': ({ id }: MaybeId) =>
    `An entry may always return to its first words${id ? `: \`tinjau restore ${id} --first\`` : ''}.`,

  'decision.mergeRestates': ({ name, status }: WithStatus) =>
    `A merge with the target branch would leave ${name} ${status}, which neither side asked for.`,
  'decision.mergeLoses': ({ name }: Named) => `A merge with the target branch would lose ${name}.`,
  'decision.mergeDoubles': ({ name }: Named) => `A merge with the target branch would leave ${name} in the logs twice.`,
  'decision.merge.hint':
    'Merge the target branch into this one, then run `tinjau resolve`, which merges logs entry by entry.',

  'decision.early': ({ name, older, newestFirst }: Named & { older: string; newestFirst: boolean }) =>
    `${name} is new, but stands ${newestFirst ? 'below' : 'above'} the older ${older}.`,
  'decision.early.hint': ({ newestFirst, grouped }: { newestFirst: boolean; grouped: boolean }) =>
    `Move it to the ${newestFirst ? 'top' : 'bottom'} of ${grouped ? 'its group' : 'the log'}.`,
  'decision.moved': ({ name }: Named) => `${name} has changed places with other old entries.`,
  'decision.moved.hint': 'Move it back to where it stood.',
  'decision.pastOrder.hint': 'Nothing needs mending. If the log grows at its other end, set its `order` in the config.',

  'decision.doubled': ({ name, place, onBase }: Named & { place: string; onBase: boolean }) =>
    `${name} is already the id of the entry at ${place}${onBase ? ' on the target branch' : ''}.`,
  'decision.doubled.hint': ({ id, mayBeCopy }: { id: string; mayBeCopy: boolean }) =>
    `${give(mayBeCopy)} this entry the next free id, ${id}.`,
  'decision.doubledRecord.hint': ({ number, mayBeCopy }: { number: string; mayBeCopy: boolean }) =>
    `${give(mayBeCopy)} this record the next free number, ${number}, in its file name and heading.`,
  'decision.pastDoubled.hint': 'If the two still share it, either may take a fresh one.',

  'decision.noExpectation': ({ name }: Named) => `${name} has no expectation.`,
  'decision.noExpectation.hint': ({ field }: Field) =>
    `Add \`${field}:\` with what happens if it is right, and by when.`,
  'decision.noReview': ({ name }: Named) => `${name} has no review month, so it will never come up.`,
  'decision.noReview.hint': ({ field }: Field) => `Add \`${field}:\` with a month, like 2027-03.`,
  'decision.unreadableReview': ({ name, stated }: Named & { stated: string }) =>
    `${name} has an unreadable review month, "${stated}", so it will never come up.`,
  'decision.recordReview.hint': 'Give it a line like `review-by: 2027-03`, beside its status.',
  'decision.reviewTooEarly': ({ name, review }: Named & { review: string }) =>
    `${name} is to be reviewed in ${review}, before its own date.`,
  'decision.reviewTooEarly.hint': 'Choose a month to come.',
  'decision.futureDate': ({ name, date }: Named & { date: string }) =>
    `${name} is dated ${date}, which has not come yet.`,
  'decision.futureDate.hint': 'Date it on the day it was decided.',

  'decision.ownSuccessor': ({ name }: WithSuccessor) => `${name} is superseded by itself.`,
  'decision.noSuccessor': ({ name, successor }: WithSuccessor) =>
    `${name} is superseded by ${successor}, which is in no log or archive.`,
  'decision.successorCircle': ({ name, successor }: WithSuccessor) =>
    `${name} is superseded by ${successor}, whose successors lead back to it.`,
  'decision.successor.hint': ({ cancelled }: { cancelled: string }) =>
    `Name the id of the newer entry that replaces it, or set the status to \`${cancelled}\`.`,
  'decision.recordSuccessor.hint': 'Link to the newer record that replaces it, or set the status to `deprecated`.',

  'decision.hidden': ({ name }: Named) => `${name} is active, but stands in an archive, where nobody reads it.`,
  'decision.hidden.hint': 'Move it back to the log, end it with a status, or cite its id in the rulebook.',
  'decision.notArchived': ({ name, status }: WithStatus) => `${name} is ${status}, but is still in the log.`,
  'decision.notArchived.hint': 'Move it to the archive: `tinjau archive`.',
  'decision.readTwice': ({ name }: Named) =>
    `${name} is a rule in the rulebook and still active in the log, so it is read twice.`,
  'decision.readTwice.hint': 'Move it to the archive. The rule cites its id, so its reason can still be found.',
  'decision.undecidedAgain': ({ name, status }: WithStatus) =>
    `${name} was ${status}, and is undecided again. Its words stay frozen.`,
  'decision.undecidedAgain.hint': 'Keep it accepted, or mark it rejected, deprecated, withdrawn or superseded.',
  'decision.unknownStatus': ({ name, word }: Named & { word: string }) =>
    `${name} has the status "${word}". That does not say it is undecided, so it is frozen once it is merged.`,
  'decision.unknownStatus.hint': ({ word }: { word: string }) =>
    `If it is a draft, write "proposed". Or say what the word means: \`decisions.statuses: { ${word.toLowerCase()}: accepted }\`, or proposed, rejected or superseded.`,
  'decision.activeAgain': ({ name, status }: WithStatus) => `${name} was ${status}, and is active again.`,
  'decision.activeAgain.hint': 'Add a new entry that names it and says what changed.',

  'decision.longLog': ({ path, active, most }: { path: string; active: number; most: number }) =>
    `${path} has ${active} active entries. A log with more than ${most} is rarely read to the end.`,
  'decision.longLog.hint': 'End or promote some, or split the log by domain.',
  'decision.instructions': ({ path }: { path: string }) =>
    `${path} instructs agents, and changed with no decision behind it.`,
  'decision.instructions.hint': "Record why with `tinjau add`, or cite a decision's id in a commit message.",
};

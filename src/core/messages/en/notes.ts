export const notes = {
  'notes.hasEnded': ({ id }: { id: string }) => `${id} has ended.`,
  'notes.undecided': ({ id }: { id: string }) => `${id} is not an active decision.`,
  'notes.notInForce.fix': 'Only an active decision or a standing rule can have a review month or a watch.',
  'notes.useSuccessor': ({ id }: { id: string }) => `Use its successor, ${id}.`,
  'notes.noOutcome': ({ text }: { text: string }) => `${text} is no outcome.`,
  'notes.noOutcome.fix': 'Write met if the expectation came true, missed if it did not, or mixed.',
};

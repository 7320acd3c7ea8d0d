import { counted } from './plural.ts';

type Id = Record<'id', string>;
type Name = Record<'name', string>;
type Text = Record<'text', string>;
type Meaning = Record<'meaning', string>;
type Outcome = Record<'outcome', string>;

export const expectations = {
  'expect.set': ({ id }: Id) => `The expectation of ${id} is now checked.`,
  'expect.off': ({ id }: Id) => `The expectation of ${id} is no longer checked.`,
  'expect.none': ({ id }: Id) => `${id} has no expectation that Tinjau can check.`,
  'expect.none.fix': ({ id }: Id) =>
    `Set one like this: tinjau watch ${id} --expect '"Leads" of "Brand" in \`data/*.csv\` is at least 30'`,
  'expect.nearMiss': 'This expectation looks like a condition, but Tinjau cannot read it, so nothing will check it.',
  'expect.carried': ({ id }: Id) => `Its expectation is still checked for ${id}.`,
  'expect.ends': ({ text }: Text) => `Its expectation is checked no more (${text}).`,
  'expect.text': ({ text }: Text) => `Expected: ${text}`,
  'expect.noteOff': 'The expectation is no longer checked.',
  'expect.saidBack': ({ meaning }: Meaning) => `Tinjau will check that ${meaning}.`,
  'expect.cannotCheckYet': ({ reason }: { reason: string }) => `The expectation cannot be checked yet. ${reason}`,
  'expect.noDeadline':
    'The decision has no review month, so this expectation can never be missed. End it with a day, such as: by 2027-03-31',
  'expect.ask.comparison': 'It has come true when the figure…',

  'expect.heading': ({ name, text }: Name & Text) => `${name} expects: ${text}`,
  'expect.verdict': ({ summary }: { summary: string }) => `Its expectation: ${summary}`,
  'expect.met': ({ readings }: { readings: string[] }) =>
    `It came true${readings.length > 0 ? `: ${readings.join(', ')}` : ''}.`,
  'expect.missed': ({ deadline, readings }: { deadline: string; readings: string[] }) =>
    `Missed. It did not come true by ${deadline}${readings.length > 0 ? `: ${readings.join(', ')}` : ''}.`,
  'expect.open': ({ deadline, streak, needed }: { deadline: string | null; streak: number; needed: number }) =>
    `Still open${streak > 0 ? `, at ${streak} of ${needed}` : ''}.${deadline ? ` The figures up to ${deadline} decide.` : ''}`,
  'expect.judged': ({ outcome }: Outcome) => `A review has noted the outcome: ${outcome}.`,
  'expect.hole': ({ period }: { period: string }) =>
    `There are no figures for ${period}, when it may have come true. Add that export, or leave it out with "except".`,
  'expect.howToAnswer': ({ id }: Id) =>
    `End it with \`tinjau cancel ${id} --because "…"\`. If the decision stays: \`tinjau note ${id} "…" --review +3m\`.`,
  'expect.outcome': ({ outcome }: Outcome) => `By the figures of its expectation, the outcome is noted as ${outcome}.`,
  'expect.noOutcome': ({ id }: Id) =>
    `The figures do not settle its expectation, so no outcome is noted. To give one: \`tinjau note ${id} "…" --outcome mixed\`.`,
  'expect.stillMissed': ({ id }: Id) =>
    `The missed expectation of ${id} still waits for an answer. Add a note with a review month or an outcome, or end the decision.`,
  'expect.askOutcome': 'Did the expectation come true: met, missed or mixed? The figures say',

  'expect.review.missed': 'Expectation missed',
  'expect.review.others': 'Expectations',
  'expect.missedCount': ({ count }: { count: number }) =>
    `${counted(count, 'expectation was', 'expectations were')} missed.`,
  'expect.read.missed': 'Expectations that were missed, and wait for an answer:',

  'issue.expect.title': ({ name }: Name) => `Expectation missed for ${name}`,
  'issue.expect':
    'The figures up to the deadline are in, and what this decision expected did not happen. Nothing changes until you answer. A note with a review month, `done` and `cancel` all record the outcome as missed, unless you give another.',
  'issue.answer.expect': ({ id }: Id) =>
    `| You expect something else now | \`/tinjau watch${id} --expect CONDITION\` |`,
  'issue.unchecked.expect': 'For an expectation, write `--expect` after the id.',
  'expect.closing.moved': ({ name }: Name) => `A newer issue asks about ${name}, and about its missed expectation.`,
  'expect.closing.notMissed': ({ name }: Name) => `The expectation of ${name} is not missed any more.`,
  'expect.commit': ({ name }: Name) => `Check the expectation of ${name}`,
  'expect.commit.off': ({ name }: Name) => `Stop checking the expectation of ${name}`,

  'page.due.missed': 'Expectation missed',
  'page.glance.missed': 'The deadline has passed, and the figures fell short.',
  'page.glance.missed.none': 'No missed expectation waits for an answer.',
  'page.shared.glance.missed': 'The figures did not reach what was expected in time.',
  'page.expect.lead': 'For an expectation, a green mark is a period in which it came true.',
  'page.expect.means': ({ meaning }: Meaning) => `Expected: ${meaning}.`,
  'page.expect.field': 'Expectation so far',
  'page.expect.met': 'Came true',
  'page.watch.missed': 'Missed',
  'page.watch.open': 'Still open',
};

import { writtenIn } from '../../text/locales.ts';

type Days = Record<'start' | 'end', string>;
type Name = Record<'name', string>;
type Id = Record<'id', string>;
type Text = Record<'text', string>;

const written = writtenIn('en-GB');

export const watches = {
  'watch.help': 'set a condition that Tinjau checks against your exported figures, or print its verdict',
  'watch.help.condition': 'the condition, inside single quotes',
  'watch.help.expect': "watch the decision's expectation instead of its cancel condition",
  'watch.help.dryRun': 'try the condition on every period in the exports, and store nothing',
  'watch.help.ask': 'build the condition by picking from lists',
  'watch.help.off': 'stop watching',
  'watch.replaces': ({ text }: Text) => `This takes the place of the earlier condition (${text}).`,
  'watch.moved': 'Only the path has changed, so it keeps its earlier figures and answers.',
  'watch.was': ({ text }: Text) => `The condition was: ${text}`,
  'watch.ends': ({ text }: Text) => `Its watch ends (${text}).`,
  'watch.carried': ({ id }: Id) => `Its watch goes on for ${id}.`,
  'watch.text': ({ text }: Text) => `Watched: ${text}`,
  'watch.verdict': ({ summary }: { summary: string }) => `Its watch says: ${summary}`,
  'watch.noColumn.fix': '`tinjau data` lists the columns of each report.',
  'watch.dryRun.heading': ({ text }: Text) => `Tried on the past: ${text}`,
  'watch.dryRun': 'This trial also counted the periods before the decision. Nothing was stored.',
  'watch.unwatched': ({ count, names }: { count: number; names: string[] }) =>
    `Nothing checks the cancel condition of ${names.join(', ')}${count > names.length ? ` and ${count - names.length} more` : ''}. If the exports have its figure, run \`tinjau watch ID --ask\`.`,
  'watch.set': ({ id }: Id) => `${id} is now watched.`,
  'watch.off': ({ id }: Id) => `${id} is no longer watched.`,
  'watch.none': ({ id }: Id) => `${id} has no watch.`,
  'watch.none.fix': ({ id }: Id) =>
    `Set one like this: tinjau watch ${id} '"Clicks" of "Brand" in \`data/*.csv\` is below 100 for 2 months'`,
  'watch.conditionAndOff': '--off takes no condition, and has no dry run.',
  'watch.example':
    'A watch reads like this: "Clicks" of "Brand" in `data/*.csv` is below 100 for 2 months. In a terminal, put single quotes around all of it.',
  'watch.nearMiss': 'This cancel condition looks like a watch, but Tinjau cannot read it, so nothing will check it.',
  'watch.nearMiss.fix': ({ id }: Id) =>
    `Correct it while the entry is new. Once it is merged, set the condition with \`tinjau watch ${id}\`.`,

  'watch.notAsked': ({ name }: Name) => `Only the GitHub Action asks GitHub about ${name}. See its scheduled review.`,
  'watch.upstream.hidden': ({ name }: Name) =>
    `GitHub does not show ${name}. Check the name, and that the token may read it.`,
  'watch.upstream.notAPull': ({ name }: Name) => `${name} is an issue, which cannot be merged. Write "is closed".`,
  'watch.upstream.deleted': ({ name }: Name) => `${name} was deleted. Watch something else.`,
  'watch.upstream.failed': ({ name, cause }: Name & { cause: string }) =>
    `Looking up ${name} failed (${cause}). The next run tries again.`,
  'watch.upstream.noVersions': ({ name }: Name) =>
    `The releases and tags of ${name} do not show which version is its newest. Watch an issue or a pull request instead.`,
  'watch.upstream.tooManyTags': ({ name, limit }: Name & { limit: number }) =>
    `The version is not among the first ${limit} tags of ${name}, and Tinjau reads no more. Watch an issue or a pull request instead.`,
  'watch.upstream.closed': ({ name }: Name) => `${name} was closed.`,
  'watch.upstream.notPlanned': ({ name }: Name) => `${name} was closed as not planned.`,
  'watch.upstream.duplicate': ({ name }: Name) => `${name} was closed as a duplicate.`,
  'watch.upstream.unmerged': ({ name }: Name) => `${name} was closed without being merged.`,
  'watch.upstream.merged': ({ name }: Name) => `${name} was merged.`,
  'watch.upstream.released': ({ name, tag }: Name & { tag: string }) => `${name} has released ${tag}.`,

  'watch.period.none': 'no date',
  'watch.period.day': ({ start }: Days) => written.day(start),
  'watch.period.month': ({ start }: Days) => written.month(start),
  'watch.period.range': ({ start, end }: Days) => written.range(start, end),
  'watch.reading': ({ figure, period }: { figure: string; period: string }) => `${figure} for ${period}`,
  'watch.inRow': ({ figure, row }: Record<'figure' | 'row', string>) => `${figure} in the row "${row}"`,
  'watch.decidedBy': ({ reading, subject, figure }: Record<'reading' | 'subject' | 'figure', string>) =>
    `${reading} (but ${subject} is ${figure})`,
  'watch.figureFrom': (
    figure: Record<'name' | 'shown', string> &
      Record<'period' | 'row' | 'place', string | null> &
      Record<'rows' | 'files', number>,
  ) => {
    const { name, shown, period, rows, files, row, place } = figure;
    const source = rows !== 1 ? `${written.number(rows)} rows` : row ? `the row "${row}"` : 'one row';
    const where = files > 1 ? ` of ${files} files, up to ${place ?? ''}` : place ? ` (${place})` : '';
    return `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${shown} ${period ? `for ${period}` : 'with no date'}, from ${source}${where}.`;
  },
  'watch.readingAt': (one: {
    reading: string;
    threshold: string | null;
    holds: boolean | null;
    place: string | null;
  }) =>
    `${one.reading}${one.threshold ? `, against ${one.threshold}` : ''}: ${one.holds === null ? 'unknown' : one.holds ? 'the condition holds' : 'the condition does not hold'}${one.place ? ` (${one.place})` : ''}.`,
  'watch.uncounted.answered': 'A review has answered that.',
  'watch.uncounted.early': 'That is from before the watch starts, so it does not count.',
  'watch.uncounted.unchanged': 'That has no date, and its file is from before the watch started, so it does not count.',
  'watch.uncounted.outside': 'That period does not go with the day after "by" or "on", so it does not count.',
  'watch.uncounted.excepted': 'That period is left out by "except", so it does not count.',
  'watch.uncounted.running': 'That period is not over, so it does not count yet.',
  'watch.uncounted.cutShort': 'The export covers only part of that period, so it does not count.',
  'watch.heading': ({ name, text }: Name & { text: string }) => `${name} watches: ${text}`,
  'watch.met': ({ readings, streak }: { readings: string[]; streak: number }) =>
    streak === 0
      ? 'Met.'
      : `Met${streak > readings.length ? ` in ${streak} periods, ending with` : ':'} ${readings.join(', ')}.`,
  'watch.notMet': 'Not met.',
  'watch.notMet.progress': ({ streak, needed }: { streak: number; needed: number }) =>
    `Not met: ${streak} of ${needed}.`,
  'watch.newest': ({ reading }: { reading: string }) => `Newest: ${reading}.`,
  'watch.gaps': ({ periods }: { periods: string[] }) => `There are no figures for ${periods.join(', ')}.`,
  'watch.unknown': ({ reason }: { reason: string }) => `Unknown. ${reason}`,
  'watch.howToAnswer': ({ id }: Id) =>
    `End it with \`tinjau cancel ${id} --because "…"\`. If it is still right: \`tinjau note ${id} "…" --review +3m\`.`,

  'watch.saidBack': ({ meaning }: { meaning: string }) => `Tinjau will tell you when ${meaning}.`,
  'watch.means': ({ meaning }: { meaning: string }) => `In plain words: ${meaning}.`,
  'watch.newestFigure': ({ reading }: { reading: string }) => `The newest figure is ${reading}.`,
  'watch.lowSoFar':
    'A sum so far starts low, which would meet this watch at once. Say when it is judged, such as: on 2027-03-31',
  'watch.noDateFound': 'No date was found for it, so Tinjau cannot tell when it is out of date.',
  'watch.cannotCheckYet': ({ reason }: { reason: string }) => `The watch cannot be checked yet. ${reason}`,
  'watch.metAlready': 'If the decision is still right, answer that with a note that has a review month.',
  'watch.loneRate':
    'Exports give a rate of 0% where there were no clicks, which would meet this watch. Add a second test, such as: and "Clicks" is at least 30',

  'watch.ask.alone': '--ask builds the condition and tries it, so it takes no condition, --dry-run or --off.',
  'watch.ask.needsTerminal.fix': 'Run `tinjau data` for the names, and give `tinjau watch` the condition.',
  'watch.ask.report': 'Which report has the figure?',
  'watch.ask.row': 'Which row?',
  'watch.ask.row.orName': 'Which row? If it is not listed, type its name.',
  'watch.ask.allRows': 'All rows, added up',
  'watch.ask.column': 'Which column?',
  'watch.ask.days': 'The report has a figure for each day. Which do you mean?',
  'watch.ask.days.added': "Each month's days, added up",
  'watch.ask.days.each': 'Each day by itself',
  'watch.ask.comparison': 'Tell me when the figure…',
  'watch.ask.number': 'Which number? (such as 15, 400k or 2.5%)',
  'watch.ask.run': ({ unit }: { unit: string }) => `For how many ${unit}s in a row?`,
  'watch.ask.run.fix': 'Type a whole number, such as 2.',
  'watch.ask.confirm': 'Is that what you mean?',
  'watch.ask.confirm.store': 'Yes, store it',
  'watch.ask.confirm.again': 'No, start again',
  'watch.ask.confirm.stop': 'No, stop',
};

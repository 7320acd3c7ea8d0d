interface Place {
  path: string;
  line: number | null;
}
type Cell = Place & { column: string; cell: string };
type Days = Record<'start' | 'end', string>;
type Name = Record<'name', string>;
type Path = Record<'path', string>;
type Id = Record<'id', string>;

const at = ({ path, line }: Place) => (line === null ? path : `${path}:${line}`);
const inQuotes = (names: string[]) => names.map((name) => `"${name}"`).join(', ');
const dates = (day?: 'numeric') =>
  new Intl.DateTimeFormat('en-GB', { day, month: 'long', year: 'numeric', timeZone: 'UTC' });
const number = (value: number) =>
  value.toLocaleString('en', Math.abs(value) < 1 ? { maximumSignificantDigits: 6 } : { maximumFractionDigits: 4 });
const COMPARISONS = { above: 'is above', below: 'is below', atLeast: 'is at least', atMost: 'is at most' };

export const watches = {
  'watch.help': 'set a condition that Tinjau checks against your exported figures, or print its verdict',
  'watch.help.id': 'an id such as ads-001',
  'watch.help.condition': 'the condition, inside single quotes',
  'watch.help.off': 'stop watching',
  'watch.set': ({ id }: Id) => `${id} is now watched.`,
  'watch.off': ({ id }: Id) => `${id} is no longer watched.`,
  'watch.none': ({ id }: Id) => `${id} has no watch.`,
  'watch.none.fix': ({ id }: Id) =>
    `Set one like this: tinjau watch ${id} '"Clicks" of "Brand" in \`data/*.csv\` is below 100 for 2 months'`,
  'watch.conditionAndOff': 'Give a condition or --off, not both.',
  'watch.example':
    'A watch reads like this: "Clicks" of "Brand" in `data/*.csv` is below 100 for 2 months. In a terminal, put single quotes around all of it.',
  'watch.nearMiss': 'This cancel condition looks like a watch, but Tinjau cannot read it, so nothing will check it.',
  'watch.nearMiss.fix': ({ id }: Id) =>
    `Correct it while the entry is new. Once it is merged, set the condition with \`tinjau watch ${id}\`.`,

  'watch.tooLong': ({ limit }: { limit: number }) => `A watch may have at most ${limit} characters.`,
  'watch.expected': ({ what, rest }: { what: string; rest: string }) =>
    `The condition needs ${what} where it says: ${rest}`,
  'watch.endsEarly': ({ what }: { what: string }) => `The condition ends too early: it needs ${what}.`,
  'watch.part.test': "a column's name in double quotes, or an issue such as owner/repo#12",
  'watch.part.row': "a row's name in double quotes",
  'watch.part.in': 'the word "in" and the files, as in: in `data/*.csv`',
  'watch.part.files': 'the files between backticks, such as `data/*.csv`',
  'watch.part.comparison': '"is above", "is below", "is at least" or "is at most"',
  'watch.part.number': "a number, or a row's name in double quotes",
  'watch.part.event': '"is closed" or "is merged"',
  'watch.part.length': 'a count of periods, months, weeks or days, such as "for 2 months"',
  'watch.part.date': 'a date such as 2027-02-01',
  'watch.part.end': '"and", "or", "for", "from" or nothing more',
  'watch.notANumber': ({ text }: { text: string }) => `"${text}" is not a number.`,
  'watch.notADate': ({ text }: { text: string }) => `"${text}" is not a real date.`,
  'watch.twoReadings': ({ text, thousands, decimal }: Record<'text' | 'thousands' | 'decimal', string>) =>
    `${text} could be thousands or a fraction. Write ${thousands} with no separator. If you mean the fraction ${decimal}, add a zero: ${decimal}0.`,
  'watch.andWithOr': 'A watch joins its tests with "and" or with "or", not with both.',

  'watch.noFile': ({ files }: { files: string }) =>
    `No file matches ${files}. Put the export there, counted from the top of the repository, where git does not ignore it.`,
  'watch.notAnExport': ({ path }: Path) => `${path} is not a .csv, .tsv or .json file. Export it as CSV.`,
  'watch.isLink': ({ path }: Path) => `${path} is a symbolic link, and Tinjau follows none. Name the file itself.`,
  'watch.notText': ({ path }: Path) => `${path} is not text in UTF-8 or UTF-16. Save it again as "CSV UTF-8".`,
  'watch.inLfs': ({ path }: Path) => `${path} only points to a file in Git LFS. Check the repository out with LFS.`,
  'watch.inConflict': ({ path }: Path) => `${path} has the markers of a merge conflict. Export the file again.`,
  'watch.openQuote': (place: Place) =>
    `${at(place)} has a quotation mark that is not closed properly. Export the file again.`,
  'watch.badJson': (place: Place) => `${at(place)} is not valid JSON, or is nested too deeply. Export the file again.`,
  'watch.noFigures': ({ path }: Path) => `${path} has no rows of figures under such a column. Check the export.`,
  'watch.no.column': ({ path, name, nearest }: Path & Name & { nearest: string }) =>
    `${path} has no column "${name}". The nearest is "${nearest}". Correct the name, or export that column.`,
  'watch.no.row': ({ path, name, nearest }: Path & Name & { nearest: string }) =>
    `${path} has no row "${name}". The nearest is "${nearest}". Correct the name, or export that row.`,
  'watch.rowElsewhere': (row: Place & Name & { column: string }) =>
    `The row "${row.name}" is in the table that starts at ${at(row)}, which has no column "${row.column}". If that line is no header, put a figure or "--" in it.`,
  'watch.noRowFor': ({ path, names }: Path & { names: string[] }) =>
    `${path} has no row ${names.length > 0 ? `with ${inQuotes(names)} ` : ''}for its newest period. Check the names and the export.`,
  'watch.noFigureFor': ({ column, period }: { column: string; period: string }) =>
    `There is no figure of "${column}" for ${period}. Add an export for that period.`,
  'watch.cell.blank': (cell: Cell) =>
    `"${cell.column}" is blank at ${at(cell)}, and a blank is not zero. Add an export that has the figure.`,
  'watch.cell.notANumber': (cell: Cell) =>
    `"${cell.column}" at ${at(cell)} is "${cell.cell}", which is not a number. Export plain numbers.`,
  'watch.cell.twoReadings': (cell: Cell) =>
    `"${cell.cell}" at ${at(cell)} could be thousands or a fraction, and the file's other numbers do not settle it. Export it without thousands separators, or with a column that has decimals.`,
  'watch.cell.shifted': (cell: Cell) =>
    `The row at ${at(cell)} has more or fewer cells than the header, so its figures may stand in the wrong columns. Export the file again.`,
  'watch.cellAt': (cell: Place & { cell: string }) => `"${cell.cell}" at ${at(cell)}`,
  'watch.disagree': ({ first, second }: { first: string; second: string }) =>
    `Two figures match and they differ: ${first} and ${second}. Name the row or the files more exactly, as in: of "/mugs/", "Brand".`,
  'watch.disagree.undated': ({ first, second }: { first: string; second: string }) =>
    `Two files have different figures and no date: ${first} and ${second}. Name each file after its month, such as 2027-04.csv. A folder's name does not count.`,
  'watch.date.unclear': (cell: Place & { cell: string }) =>
    `The date "${cell.cell}" at ${at(cell)} could have the day or the month first, and the other dates do not settle it. Export dates like 2027-04-03.`,
  'watch.date.unreadable': (cell: Place & { cell: string }) =>
    `"${cell.cell}" at ${at(cell)} is not a date that Tinjau can read. Export dates like 2027-04-03, and months like 2027-04.`,
  'watch.unclearRange': ({ path }: Path) =>
    `It is not clear which period ${path} covers. Name the file after its month or its two days, such as 2027-04.csv.`,
  'watch.undatedAmongDated': ({ path }: Path) =>
    `${path} has a figure with no date, while the others have one. Export it with a date range, or leave it out of the watch.`,
  'watch.percentInFile': (cell: Cell) =>
    `"${cell.column}" at ${at(cell)} is a percentage (${cell.cell}), but what it is compared with is not. Add % to the number in the watch.`,
  'watch.percentInWatch': (cell: Cell) =>
    `"${cell.column}" at ${at(cell)} has no % sign, but is compared with a percentage. Write the number as the file does, such as 0.05 for 5%.`,
  'watch.boundTooWide': (cell: Cell) =>
    `The export gives only a bound for the comparison of "${cell.cell}" at ${at(cell)}, which does not decide it. Watch a column with exact figures.`,
  'watch.otherUnit': ({ period, unit }: { period: string; unit: string }) =>
    `The watch counts ${unit}, but an export covers ${period}. Tinjau adds no figures up: export by ${unit}, or write "periods".`,
  'watch.unit.day': 'days',
  'watch.unit.week': 'weeks',
  'watch.unit.month': 'months',
  'watch.needsDates':
    'The watch counts periods, but no date was found. Name each export after its month, such as 2027-04.csv, or leave out "for".',
  'watch.stale': ({ period, path }: Path & { period: string }) =>
    `The newest figures are for ${period}${path && ` (${path})`}, which is too long ago. Add a newer export.`,

  'watch.notAsked': ({ name }: Name) => `Only the GitHub Action asks GitHub about ${name}. See its scheduled review.`,
  'watch.upstream.hidden': ({ name }: Name) =>
    `GitHub does not show ${name}. Check the name, and that the token may read it.`,
  'watch.upstream.notAPull': ({ name }: Name) => `${name} is an issue, which cannot be merged. Write "is closed".`,
  'watch.upstream.deleted': ({ name }: Name) => `${name} was deleted. Watch something else.`,
  'watch.upstream.failed': ({ name, cause }: Name & { cause: string }) =>
    `Looking up ${name} failed (${cause}). The next run tries again.`,
  'watch.upstream.noVersions': ({ name }: Name) =>
    `The releases and tags of ${name} do not show which version is its newest. Watch an issue or a pull request instead.`,
  'watch.upstream.closed': ({ name }: Name) => `${name} was closed.`,
  'watch.upstream.notPlanned': ({ name }: Name) => `${name} was closed as not planned.`,
  'watch.upstream.duplicate': ({ name }: Name) => `${name} was closed as a duplicate.`,
  'watch.upstream.unmerged': ({ name }: Name) => `${name} was closed without being merged.`,
  'watch.upstream.merged': ({ name }: Name) => `${name} was merged.`,
  'watch.upstream.released': ({ name, tag }: Name & { tag: string }) => `${name} has released ${tag}.`,

  'watch.period.none': 'no date',
  'watch.period.day': ({ start }: Days) => dates('numeric').format(Date.parse(start)),
  'watch.period.month': ({ start }: Days) => dates().format(Date.parse(start)),
  'watch.period.range': ({ start, end }: Days) =>
    dates('numeric').formatRange(Date.parse(start), Date.parse(end)).replace(/\s/g, ' '),
  'watch.figure': ({ value, percent }: { value: number; percent: boolean }) => number(value) + (percent ? '%' : ''),
  'watch.figure.unknown': 'no figure',
  'watch.reading': ({ figure, period }: { figure: string; period: string }) => `${figure} for ${period}`,
  'watch.decidedBy': ({
    reading,
    column,
    rows,
    cell,
  }: Record<'reading' | 'column' | 'cell', string> & { rows: string[] }) =>
    `${reading} (but "${column}" ${rows.length > 0 ? `of ${inQuotes(rows)} ` : ''}is ${cell})`,
  'watch.readingAt': (one: {
    reading: string;
    threshold: string | null;
    holds: boolean | null;
    place: string | null;
  }) =>
    `${one.reading}${one.threshold ? `, against ${one.threshold}` : ''}: ${one.holds === null ? 'unknown' : one.holds ? 'the condition holds' : 'the condition does not hold'}${one.place ? ` (${one.place})` : ''}.`,
  'watch.uncounted.answered': 'A review has answered that.',
  'watch.uncounted.early': 'That is from before the watch starts, so it does not count.',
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
  'watch.neverAdjacent':
    'No period in the exports starts the day after another ends, so there can be no run. Monthly figures need a column called Month, or files named like 2027-04.csv.',
  'watch.newest': ({ reading }: { reading: string }) => `Newest: ${reading}.`,
  'watch.unknown': ({ reason }: { reason: string }) => `Unknown. ${reason}`,
  'watch.howToAnswer': ({ id }: Id) =>
    `End it with \`tinjau cancel ${id} --because "…"\`. If it is still right: \`tinjau note ${id} "…" --review +3m\`.`,

  'watch.saidBack': (watch: {
    tests: string[];
    join: 'and' | 'or';
    needed: number;
    unit: 'day' | 'week' | 'month' | null;
    from: string | null;
  }) =>
    `Tinjau will tell you when ${watch.tests.join(` ${watch.join} `)}` +
    (watch.needed > 1
      ? `, for ${watch.needed} ${watch.unit ?? 'period'}s in a row`
      : watch.unit
        ? `, for one ${watch.unit}`
        : '') +
    (watch.from ? `, from ${watch.from}.` : '.'),
  'watch.test.figure': (test: {
    column: string;
    rows: string[];
    files: string;
    comparison: keyof typeof COMPARISONS;
    limit: string;
  }) =>
    `"${test.column}" ${test.rows.length > 0 ? `of ${inQuotes(test.rows)} ` : ''}in ${test.files} ${COMPARISONS[test.comparison]} ${test.limit}`,
  'watch.test.row': ({ row, times }: { row: string; times: number }) =>
    `${times === 1 ? '' : `${number(times)} times `}that of "${row}"`,
  'watch.test.closed': ({ name }: Name) => `${name} is closed`,
  'watch.test.merged': ({ name }: Name) => `${name} is merged`,
  'watch.test.released': ({ name, version }: Name & { version: string }) => `${name} has released ${version} or later`,
  'watch.newestAt': (newest: Place & { reading: string }) => `The newest figure is ${newest.reading} (${at(newest)}).`,
  'watch.noDateFound': 'No date was found for it, so Tinjau cannot tell when it is out of date.',
  'watch.cannotCheckYet': ({ reason }: { reason: string }) => `The watch cannot be checked yet. ${reason}`,
  'watch.metAlready': 'If the decision is still right, answer that with a note that has a review month.',
  'watch.loneRate':
    'Exports give a rate of 0% where there were no clicks, which would meet this watch. Add a second test, such as: and "Clicks" is at least 30',
};

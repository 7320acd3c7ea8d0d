import { writtenIn } from '../../text/locales.ts';

type Text = Record<'text', string>;
type Name = Record<'name', string>;
type Pair = Record<'first' | 'second', string>;
type When = Record<'period', string>;
type Maybe = string | null;

const inQuotes = (names: string[]) => names.map((name) => `"${name}"`);
const oneOf = (all: string[]) => [all.slice(0, -1).join(', '), ...all.slice(-1)].filter(Boolean).join(' or ');
const several = (count: number, unit: string) => `${count} ${unit}${count === 1 ? '' : 's'}`;
const written = writtenIn('en-GB');

/** The language of conditions: its refusals, its reasons for "unknown", and how it is said back. */
export const conditions = {
  /** Each word of the language is kept with its operator, in both languages. */
  'condition.word': (word: Record<'en' | 'id', string>) => word.en,

  'condition.place': ({ before, rest }: Record<'before' | 'rest', string>) =>
    `The place is marked: ${before}${rest || before.endsWith(' ') ? '' : ' '}▶${rest}`,
  'condition.wanted': ({ parts, words }: Record<'parts' | 'words', string[]>) =>
    `The condition needs ${oneOf([...new Set([...inQuotes(words), ...parts])])}.`,
  'condition.part.column': "a column's name in double quotes",
  'condition.part.row': "a row's name in double quotes",
  'condition.part.text': 'a text in double quotes',
  'condition.part.files': 'the files between backticks, such as `data/*.csv`',
  'condition.part.number': 'a number',
  'condition.part.count': 'a count such as 2',
  'condition.part.date': 'a date such as 2027-02-01',
  'condition.part.issue': 'an issue such as owner/repo#12',
  'condition.part.version': 'a version such as 7.1',
  'condition.part.end': 'nothing more',
  'condition.tooLong': ({ limit }: { limit: number }) => `A condition may have at most ${limit} characters.`,
  'condition.tooDeep': ({ limit }: { limit: number }) => `Parentheses may be at most ${limit} levels deep.`,
  'condition.notANumber': ({ text }: Text) => `"${text}" is not a number.`,
  'condition.notADate': ({ text }: Text) => `"${text}" is not a real date with one meaning. Write it like 2027-04-03.`,
  'condition.twoReadings': ({ text, thousands, decimal }: Record<'text' | 'thousands' | 'decimal', string>) =>
    `${text} could be thousands or a fraction. Write ${thousands} with no separator. If you mean the fraction ${decimal}, add a zero: ${decimal}0.`,
  'condition.unclearScale': ({ text }: Text) =>
    `"m" is a million in English and a billion in Indonesian. Write ${text} million or ${text} billion.`,
  'condition.andWithOr': 'A mix of "and" and "or" needs parentheses, to show what belongs together.',
  'condition.noFiles': 'The condition needs the word "in" and the files, as in: in `data/*.csv`.',
  'condition.noFigure': 'A test needs a figure, such as "Clicks" in `data/*.csv`.',
  'condition.needsSum': 'To combine several periods, put "sum of", "average of" or the like before the column.',
  'condition.twoUnits': ({ first, second }: Pair) =>
    `It counts by ${first} and by ${second}, and those periods never meet. Use one.`,
  'condition.byZero': 'Nothing can be divided by 0.',
  'condition.changeByNothing': 'A change must be by more than 0. For any change at all, leave the number out.',
  'condition.runTooLong': ({ needed, among }: Record<'needed' | 'among', number>) =>
    `Nothing can hold in ${needed} of ${among} periods.`,
  'condition.onAlone': '"on" counts one period only, so it goes with neither "by" nor a run of periods.',
  'condition.endsBeforeStart': 'This day is before the one after "from".',
  'condition.exceptTooShort': ({ unit }: { unit: string }) =>
    `The condition counts by ${unit}, so a part of one cannot be left out.`,
  'condition.twoAnyRows':
    'This "any row" is mixed up with another. Keep the tests of each together, in parentheses of their own.',

  'condition.twoCurrencies': ({ first, second }: Pair) =>
    `One figure is in ${first} and another in ${second}, and Tinjau converts no currencies. Use one for both.`,
  'condition.percentOnLeft':
    'The figure is a percentage, but what it is compared with is not. Add % to the number in the condition.',
  'condition.percentOnRight':
    'A figure with no % sign is compared with a percentage. Write the number as the file does, such as 0.05 for 5%.',
  'condition.shareAndPerCent':
    'The column gives per cent with no % sign, and a division gives a fraction. Multiply the division by 100.',
  'condition.sumOfPercentages': ({ column }: { column: string }) =>
    `"${column}" holds percentages, which cannot be added. Divide two sums, as in: sum of "Clicks" / sum of "Impr.".`,
  'condition.zeroOverZero':
    'It divides 0 by 0, which has no value. To pass such figures over, add a test, as in: and "Cost" is above 0.',
  'condition.endless':
    'It calculates with a figure that was divided by 0, which gives no value. Add a test that the divisor is above 0.',
  'condition.boundTooWide':
    'The export gives only a bound, such as "< 10%", which does not decide it. Watch a column with exact figures.',
  'condition.boundInSum':
    'The export gives only a bound, such as "< 10%", which cannot be calculated with. Watch a column with exact figures.',
  'condition.oddCell': ({ cell }: { cell: string }) =>
    `${cell} is not an exact number of the same kind as the other cells. Export the file again.`,
  'condition.rowTwice': ({ first, second }: Pair) =>
    `One row has two figures: ${first} and ${second}. Put "sum of" before the column.`,
  'condition.whichRows': ({ columns }: { columns: string[] }) =>
    `The answer depends on which rows belong together. In place of "any row", name the column: ${columns.map((column) => `any "${column}"`).join(' or ')}.`,
  'condition.noNameColumn': ({ path, column, columns }: { path: string; column: string; columns: string[] }) =>
    `${path} has no column of names called "${column}".${columns.length > 0 ? ` It has ${inQuotes(columns).join(', ')}.` : ''}`,
  'condition.noNames': ({ path }: { path: string }) =>
    `${path} has no column of names, so it is not clear which rows belong together. Export it with names, not only numbers.`,
  'condition.allAhead': ({ period }: When) =>
    `The oldest figure is dated ${period}, which is still to come. Check the dates in the export and in its name.`,
  'condition.rowGone': ({ row, period }: When & { row: string }) =>
    `"${row}" is no longer listed for ${period}, so it may have fallen to 0. Export the rows with no figures too.`,
  'condition.noRows': ({ column, period }: When & { column: string }) =>
    `No row matches for "${column}" in ${period}. Check the names and the export.`,
  'condition.rowNotIn': ({ row, files, period }: When & Record<'row' | 'files', string>) =>
    `${files} has no row "${row}" for ${period}. Check the names and the export.`,
  'condition.noFigureFor': ({ name, period }: Name & When) =>
    `There is no figure of ${name} for ${period}. Add an export for that period.`,
  'condition.otherPeriods': ({ name, own, period }: Name & When & { own: string }) =>
    `The figures never meet: one is for ${period}, but ${name} has periods such as ${own}. Add the shorter ones up, with "sum of" and "per month".`,
  'condition.otherUnit': ({ period, unit }: When & { unit: string }) =>
    `The condition counts by ${unit}, but a figure is for ${period}. To add figures up, put "sum of" before the column. Or else export by ${unit}, or count "periods".`,
  'condition.straddles': ({ path, own, period }: When & Record<'path' | 'own', string>) =>
    `The figures of ${path} for ${own} do not fit into ${period} beside the others, and cannot be split. Export by day, or by whole periods.`,
  'condition.gap': ({ files, period }: When & { files: string }) =>
    `The files ${files} do not cover all of ${period}, so it cannot be added up. Add the missing export, or start later with "from".`,
  'condition.noBaseline': 'No period shows where the figure started. Add an export of the time of the decision.',
  'condition.partBaseline':
    'The export has only part of the earlier period, so there is nothing to compare with. Export all of it.',
  'condition.needsDates':
    'The condition needs to know which period a figure is from, but no date was found. Name each export after its month, such as 2027-04.csv.',
  'condition.couldHaveMet': ({ period }: When) =>
    `That leaves ${period} open, which could have met the condition. To leave it out, add "except" and its date.`,
  'condition.neverAdjacent':
    'No period in the exports starts the day after another ends, so there can be no run. Monthly figures need a column of months, or files named like 2027-04.csv.',
  'condition.noRoom': ({ last }: { last: string }) =>
    `Too few periods lie between the start and ${last} for the condition to be met. Check its dates and the exports.`,
  'condition.neverWhole': ({ period }: When) =>
    `The exports cover only part of ${period}, and no period in full. Export whole periods.`,
  'condition.stale': ({ period, path }: When & { path: string }) =>
    `The newest figures are for ${period}${path && ` (${path})`}, which is too long ago. Add a newer export.`,

  'condition.phrase': ({ parts }: { parts: string[] }) => parts.join(' '),
  'condition.enclosed': ({ text }: Text) => `(${text})`,
  'condition.amount': ({
    value,
    percent,
    currency,
    bound,
  }: {
    value: number;
    percent: boolean;
    currency: Maybe;
    bound: Maybe;
  }) =>
    `${bound ? `${bound} ` : ''}${currency?.replace(/[A-Z]$/, '$& ') ?? ''}${written.number(value, currency !== null)}${percent ? '%' : ''}`,
  'condition.infinite': ({ isNegative }: { isNegative: boolean }) =>
    `${isNegative ? 'minus ' : ''}infinite (divided by 0)`,
  'condition.noValue': 'no figure',
  'condition.units': ({ count, unit }: { count: number; unit: string }) => several(count, unit),
  'condition.figure': (figure: {
    aggregate: Maybe;
    column: Maybe;
    names: string[];
    by: Maybe;
    containing: Maybe;
    scope: 'all' | 'any' | 'same' | null;
    files: Maybe;
    reach: Maybe;
    soFar: boolean;
  }) => {
    const { aggregate, column, names, by, containing, scope, files, reach, soFar } = figure;
    const unnamed = {
      any: by ? `any one "${by}"` : 'any one row',
      same: by ? `that "${by}"` : 'that row',
      all: containing ? 'the rows' : 'all rows',
      one: containing && 'the row',
    };
    const named = `with ${inQuotes(names).join(' as well as ')}`;
    const rows =
      names.length > 1 ? `${scope ? 'the rows' : 'the row'} ${named}` : (inQuotes(names)[0] ?? unnamed[scope ?? 'one']);
    const counted = names.length > 0 ? named : scope !== 'all' && `with the same ${by ? `"${by}"` : 'names'}`;
    return [
      aggregate,
      column === null ? 'the number of rows' : `"${column}"`,
      column === null ? counted : rows && `of ${rows}`,
      containing && `containing "${containing}"`,
      files && `in ${files}`,
      reach && `over the last ${reach}`,
      soFar && 'since the watch began',
    ]
      .filter(Boolean)
      .join(' ');
  },
  'condition.change': ({
    left,
    direction,
    by,
    baseline,
  }: Record<'left' | 'direction' | 'baseline', string> & { by: Maybe }) =>
    `${left} ${direction} ${by ? `by ${by} or more` : 'at all'} from ${baseline}`,
  'condition.inOne': ({ unit }: { unit: string }) => `in a single ${unit}`,
  'condition.inDays': ({ days }: { days: number }) => `in a single export of ${days} days`,
  'condition.atEndOf': ({ unit }: { unit: string }) => `(worked out at the end of each ${unit})`,
  'condition.byUnit': ({ unit }: { unit: string }) => `(taken ${unit} by ${unit})`,
  'condition.closed': ({ name }: Name) => `${name} is closed`,
  'condition.merged': ({ name }: Name) => `${name} is merged`,
  'condition.released': ({ name, version }: Name & { version: string }) => `${name} has released ${version} or later`,
  'condition.after': ({ day }: { day: string }) => `${day} has passed`,
  'condition.hasPassed': ({ day }: { day: string }) => `${day} has passed.`,
  'condition.meaning': (
    all: { tests: string; needed: number; among: number; except: string[] } & Record<
      'within' | 'unit' | 'from' | 'by' | 'on',
      Maybe
    >,
  ) => {
    const { tests, within, needed, among, unit, from, by, on, except } = all;
    const periods = several(among, unit ?? 'period');
    return [
      tests,
      within,
      among === 1
        ? unit && `for one ${unit}`
        : needed === among
          ? `in each of ${periods} in a row`
          : `in ${needed} of any ${periods} in a row`,
      from && `from ${from}`,
      by && `by ${by}`,
      on && `judged only for the period that holds ${on}`,
      except.length > 0 && `not counting ${oneOf(except)}`,
    ]
      .filter(Boolean)
      .join(', ');
  },
};

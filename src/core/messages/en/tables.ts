interface Place {
  path: string;
  line: number | null;
}
type Cell = Place & { column: string; cell: string };
type Name = Record<'name', string>;
type Path = Record<'path', string>;
type Some = { names: string[]; more: number };
type Two = Record<'first' | 'second', string>;

const at = ({ path, line }: Place) => (line === null ? path : `${path}:${line}`);
const inQuotes = (names: string[]) => names.map((name) => `"${name}"`).join(', ');

export const tables = {
  'export.noFile': ({ files }: { files: string }) =>
    `No file matches ${files}. Give the path from the top of the repository, and check that the export is there and that git does not ignore it. If its folder was renamed, set the condition again with the new name.`,
  'export.isLink': ({ path }: Path) => `${path} is a symbolic link, and Tinjau follows none. Name the file itself.`,
  'export.notText': ({ path }: Path) => `${path} is not text in UTF-8 or UTF-16. Save it again as "CSV UTF-8".`,
  'export.inLfs': ({ path }: Path) => `${path} only points to a file in Git LFS. Check the repository out with LFS.`,
  'export.inConflict': ({ path }: Path) => `${path} has the markers of a merge conflict. Export the file again.`,
  'export.openQuote': (place: Place) =>
    `${at(place)} has a quotation mark that is not closed properly. Export the file again.`,
  'export.badJson': (place: Place) => `${at(place)} is not valid JSON, or is nested too deeply. Export the file again.`,
  'export.empty': ({ path }: Path) => `${path} has no table in it. Export the file again.`,
  'export.noFigures': ({ path }: Path) => `${path} has no rows of figures under such a column. Check the export.`,
  'export.no.column': ({ path, name, nearest }: Path & Name & { nearest: string }) =>
    `${path} has no column "${name}". The nearest is "${nearest}". Correct the name, or export that column.`,
  'export.no.row': ({ path, name, nearest }: Path & Name & { nearest: string }) =>
    `${path} has no row "${name}". The nearest is "${nearest}". Correct the name, or export that row.`,
  'export.rowElsewhere': (row: Place & Name & { column: string }) =>
    `The row "${row.name}" is in the table that starts at ${at(row)}, which has no column "${row.column}". If that line is not a header, put a figure or "--" in it.`,
  'export.cell.blank': (cell: Cell) =>
    `"${cell.column}" is blank at ${at(cell)}, and a blank is not zero. Add an export that has the figure.`,
  'export.cell.notANumber': (cell: Cell) =>
    `"${cell.column}" at ${at(cell)} is "${cell.cell}", which is not a number. Export plain numbers.`,
  'export.cell.twoReadings': (cell: Cell) =>
    `"${cell.cell}" at ${at(cell)} could be thousands or a fraction, and the file's other numbers do not settle it. Export it without thousands separators, or with a column that has decimals.`,
  'export.cell.shifted': (cell: Cell) =>
    `The row at ${at(cell)} has more or fewer cells than the header, so its figures may stand in the wrong columns. Export the file again.`,
  'export.rowOrHeader': (place: Place) =>
    `The line at ${at(place)} has only words, so it may be a row or the header of another table. If it is a row, put "--" where it has no figure, and no empty line above it.`,
  'export.unnamedBelow': (place: Place) =>
    `The row at ${at(place)} has no name in its first column, so it may belong to the row above. Repeat the name on every row, with no merged cells.`,
  'export.cellAt': (cell: Place & { cell: string }) => `"${cell.cell}" at ${at(cell)}`,
  'export.disagree': ({ first, second }: Two) =>
    `Two figures match and they differ: ${first} and ${second}. Name the row or the files more exactly, as in: of "/mugs/", "Brand".`,
  'export.date.unreadable': (cell: Place & { cell: string }) =>
    `"${cell.cell}" at ${at(cell)} is not a date that Tinjau can read. Export dates like 2027-04-03, and months like 2027-04.`,
  'export.unclearRange': ({ path }: Path) =>
    `It is not clear which period ${path} covers. Name the file after its month or its two days, such as 2027-04.csv.`,
  'export.otherMonths': ({ path, column }: Path & { column: string }) =>
    `${path} is named for one period, but its column "${column}" has dates of others too. If each row belongs to that date, call the column "Date". If not, write the report's date range above the header.`,
  'export.seemsOld': ({ path }: Path) =>
    `${path} has no full date, and its name or title speaks of a time before the watch began. Name the file after its month, such as 2027-04.csv.`,
  'export.undatedAmongDated': ({ path }: Path) =>
    `${path} has a figure with no date, while the others have one. Export it with a date range, or leave it out of the watch.`,
  'export.notAnExport': ({ path }: Path) => `${path} is not a .csv, .tsv, .json, .xlsx or .zip file. Export it as CSV.`,
  'export.brokenArchive': ({ path }: Path) =>
    `${path} cannot be opened: it is damaged, has a password, or is another kind of file. Download it again, or save it as CSV.`,
  'export.unpacksTooLarge': ({ path, megabytes, files }: Path & { megabytes: number; files: number }) =>
    `${path} unpacks to more than ${megabytes} MB or ${files} files. Export fewer rows, or save the table as CSV.`,
  'export.tooManyCells': ({ path }: Path) =>
    `${path} spans too many rows and columns. Copy the table into a new file, and save that.`,
  'export.noCsvInZip': ({ path }: Path) => `${path} has no CSV file in it. Unpack it, and commit the export itself.`,
  'export.brokenVersion': ({ path, commit }: Path & { commit: string }) =>
    `The version of ${path} in commit ${commit} cannot be read, and no other covers its period. Add that export as a file of its own.`,
  'export.shallow': ({ path }: Path) =>
    `This clone lacks the history of ${path}, which says when its figures are from. Run: git fetch --unshallow`,
  'export.cell.noResults': (cell: Cell) =>
    `"${cell.column}" at ${at(cell)} is 0, which exports write where there was no result, so it is not a low cost. Export the cost and the results too, and divide them.`,
  'export.cell.idle': (cell: Cell) =>
    `"${cell.column}" at ${at(cell)} is 0 because there was no cost and no result, so it is not a low cost. Add a test that the cost is above 0.`,
  'export.disagree.files': ({ first, second }: Two) =>
    `Two exports of one period differ: ${first} and ${second}. Remove the one that is out of date, or name the files more exactly.`,
  'export.disagree.undated': ({ first, second }: Two) =>
    `Two files have different figures and no date: ${first} and ${second}. Name each file or its folder after its month, such as 2027-04.csv.`,
  'export.cannotJoin': ({ column, period, first, second }: Two & { column: string; period: string }) =>
    `${period} is cut in two, and "${column}" cannot be added up: ${first} and ${second}. Export a range that holds the whole period, or divide two columns that can be added.`,
  'export.twoKinds': ({ first, second, patterns }: Two & { patterns: string[] }) =>
    `${first} and ${second} are different kinds of report, and both have the figure. Name one kind: ${patterns.map((pattern) => `\`${pattern}\``).join(' or ')}.`,
  'export.twoTables': ({ path, first, second }: Path & { first: number; second: number }) =>
    `${path} has different tables at lines ${first} and ${second}, and their rows cannot be taken together. Name a row, or save the table in a file of its own.`,
  'export.date.unclear': (cell: Place & { cell: string }) =>
    `The date "${cell.cell}" at ${at(cell)} could have the day or the month first, and nothing in the file settles it. Put "dates: day-first" or "dates: month-first" in the config.`,
  'export.date.missing': (place: Place) =>
    `The row at ${at(place)} has no date, while the others have one. Give it its date, or remove it.`,
  'export.noRowFor': ({ path, names, period }: Path & { names: string[]; period: string | null }) =>
    `${path} has no row${names.length > 0 ? ` with ${inQuotes(names)}` : ''}${period ? ` for ${period}` : ''}. ${names.length > 1 ? 'One row must have all of these names. To add rows up, write a figure for each, with + between them.' : 'Check the names and the export.'}`,

  'data.help': 'list the exported reports, with the columns, rows and periods that a watch can use',
  'data.help.path': 'files, folders or patterns; without any, all CSV files, workbooks and zips',
  'data.none':
    'There are no exports here. Save one as CSV or .xlsx where git does not ignore it, such as data/2027-04.csv. For JSON, name the file.',
  'data.files': ({ files, count }: { files: string; count: number }) =>
    `${files} (${count} ${count === 1 ? 'file' : 'files'})`,
  'data.figures': ({ names, more }: Some) => `Figures: ${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}`,
  'data.noFigures': 'It has no figures, but its rows can be counted.',
  'data.rows': ({ names, more }: Some) => `Rows: ${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}`,
  'data.periods': ({ count, first, last }: { count: number; first: string; last: string }) =>
    count === 1 ? `Period: ${first}` : `Periods: ${count}, from ${first} to ${last}`,
  'data.undated':
    'No date was found, so a figure counts only if its file changes after the decision. Name each file or its folder after its month, such as 2027-04.',
  'data.example': ({ column, row, files }: { column: string; row: string | null; files: string }) =>
    `A condition reads like this: "${column}" ${row === null ? '' : `of "${row}" `}in \`${files}\` is below 100`,
  'mcp.tool.data':
    'List the exported reports in the repository. Call it before you write a watch: for each kind of report it gives the pattern of its files, its columns, its rows and its periods, spelled as a condition needs them.',
};

import { findDate, parseMonth } from '../text/dates.ts';
import { message, type Message } from '../messages/message.ts';
import { oneLine, shorten } from '../text/strings.ts';
import { isRupiah, onlyValue, parseNumber, type Figure } from '../facts/tables/numbers.ts';
import type { Unit } from '../facts/period.ts';

export type Comparison = 'above' | 'below' | 'atLeast' | 'atMost';

/** Where a figure stands. A row must have all of `rows`, so with none every row matches. */
export interface Source {
  column: string;
  rows: string[];
  files: string;
}

export interface FigureTest extends Source {
  comparison: Comparison;
  /** A number, or a multiple of the same column's figure in another row. */
  against: Figure | { row: string; times: number };
}

/** `repository` is `owner/name`. */
export type UpstreamTest =
  | { event: 'closed' | 'merged'; repository: string; number: number }
  | { event: 'released'; repository: string; version: string };

export type Test = FigureTest | UpstreamTest;

export interface Watch {
  tests: Test[];
  join: 'and' | 'or';
  /** It must hold in this many adjacent periods, of this unit if one is named. */
  needed: number;
  unit: Unit | null;
  from: string | null;
}

export const isFigureTest = (test: Test): test is FigureTest => 'column' in test;

const LONGEST_WATCH = 2000;

const token = (source: string) => new RegExp(` ?(?:${source})`, 'iuy');
const words = (source: string) => token(`(?:${source})(?![a-z])`);

const NAME = token(String.raw`“([^“”]+)”|["“”„]((?:\\.|[^"“”\\])+)["“”]`);
const FILES = token('`([^`]+)`');
const REPOSITORY = String.raw`([\w-]+\/(?!\.+(?![\w.-]))[\w.-]+)`;
const ISSUE = token(
  String.raw`${REPOSITORY}#(\d{1,9})|<?https?://(?:www\.)?github\.com/${REPOSITORY}/(?:issues|pull)/(\d{1,9})(?:[/#?][^\s>]*)?>?`,
);
const RELEASED = token(String.raw`${REPOSITORY} (?:has released|sudah merilis) v?(\d{1,9}(?:\.\d{1,9}){0,3})(?:\.x)?`);
const AMOUNT = token(
  String.raw`[-−+]?(?:[a-z]{0,2}\p{Sc}|rp\.?|[a-z]{3})? ?[-−]?(?:\d(?:[\d.,]*\d)?|\.\d+)(?: ?(?:%|\p{Sc}|percent|persen))?`,
);
const COMPARISONS: [Comparison, RegExp][] = [
  ['atLeast', token('is at least|minimal|>=|≥')],
  ['atMost', token('is at most|maksimal|<=|≤')],
  ['above', token('is above|di ?atas|lebih dari|>')],
  ['below', token('is below|di ?bawah|kurang dari|<')],
];
const UNITS: [Unit | null, RegExp][] = [
  [null, words('periods?|periode')],
  ['month', words('months?|bulan')],
  ['week', words('weeks?|minggu')],
  ['day', words('days?|hari')],
];
const JOINS: [Watch['join'], RegExp][] = [
  ['and', words('and|dan')],
  ['or', words('or|atau')],
];
const [OF, IN, TIMES] = [words('of|untuk'), words('in|dalam'), words('times|kali|x|×')];
const [CLOSED, MERGED] = [words('is closed|sudah ditutup'), words('is merged|sudah digabung')];
const [FOR, IN_A_ROW, FROM] = [words('for|selama'), words('in a row|berturut(?:[- ]turut)?'), words('from|mulai')];
const [COMMA, COUNT, END] = [token(','), token(String.raw`[1-9]\d{0,3}(?!\d)`), token(String.raw`\.?$`)];
const DATE = token(String.raw`\d{4}-\d\d(?:-\d\d)?|(?:\d\d? [a-z]+|[a-z]+(?: \d\d?,?)?) \d{4}`);

/** A text that is read from left to right. The first fault ends the reading: nothing is taken after it. */
function readerOf(text: string) {
  let position = 0;
  let fault: Message | null = null;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = position;
    const match = fault ? null : pattern.exec(text);
    if (match) position = pattern.lastIndex;
    return match;
  };
  const fail = (why: Message) => {
    fault ??= why;
    return null;
  };
  return {
    take,
    fail,
    oneOf: <Value>(choices: [Value, RegExp][]) => choices.find(([, pattern]) => take(pattern)),
    expected(what: Message) {
      const rest = shorten(text.slice(position), 30);
      return fail(rest ? message('watch.expected', { what, rest }) : message('watch.endsEarly', { what }));
    },
    fault: () => fault,
  };
}
type Reader = ReturnType<typeof readerOf>;

function readName({ take }: Reader): string | null {
  const match = take(NAME);
  // A Markdown formatter puts a backslash before _ and *.
  return (match?.[1] ?? match?.[2])?.replace(/\\([^\p{L}\p{N}])/gu, '$1').trim() ?? null;
}

function readNumber(reader: Reader): Figure | null {
  const text = reader.take(AMOUNT)?.[0].trim();
  if (!text) return reader.expected(message('watch.part.number'));
  const written = parseNumber(text.toUpperCase().replace(/PERCENT|PERSEN/, '%'));
  if (!written) return reader.fail(message('watch.notANumber', { text }));
  const { values, percent } = written;
  const [thousands, decimal] = text.includes(',') ? [values['.'], values[',']] : [values[','], values['.']];
  const marksThousands = isRupiah(written) || (text.includes('$') && text.includes(','));
  const value = onlyValue(written) ?? (marksThousands ? thousands : null);
  if (value !== null) return { value, percent, bound: null };
  return reader.fail(
    message('watch.twoReadings', { text, thousands: String(thousands), decimal: decimal?.toFixed(3) ?? '' }),
  );
}

function readAgainst(reader: Reader): FigureTest['against'] | null {
  const sameRow = readName(reader);
  if (sameRow) return { row: sameRow, times: 1 };
  const number = readNumber(reader);
  if (!number || number.percent || number.value <= 0 || !reader.take(TIMES)) return number;
  const row = readName(reader);
  return row ? { row, times: number.value } : reader.expected(message('watch.part.row'));
}

function readFigureTest(reader: Reader, column: string, before: FigureTest | undefined): FigureTest | null {
  const rows: string[] = [];
  for (let more = reader.take(OF); more; more = reader.take(COMMA)) {
    const row = readName(reader);
    if (!row) return reader.expected(message('watch.part.row'));
    rows.push(row);
  }
  const named = reader.take(IN) && (reader.take(FILES) ?? reader.expected(message('watch.part.files')));
  const files = named?.[1]?.trim() ?? before?.files;
  if (!files) return reader.expected(message('watch.part.in'));
  const [comparison] = reader.oneOf(COMPARISONS) ?? [];
  if (!comparison) return reader.expected(message('watch.part.comparison'));
  const against = readAgainst(reader);
  return (
    against && { column, rows: named || rows.length > 0 ? rows : (before?.rows ?? []), files, comparison, against }
  );
}

function readTest(reader: Reader, before: Test[]): Test | null {
  const column = readName(reader);
  if (column) return readFigureTest(reader, column, before.findLast(isFigureTest));
  const [, released, version] = reader.take(RELEASED) ?? [];
  if (released && version) return { event: 'released', repository: released, version };
  const [repository, number] = reader.take(ISSUE)?.slice(1).filter(Boolean) ?? [];
  if (!repository) return reader.expected(message('watch.part.test'));
  const event = reader.take(CLOSED) ? 'closed' : reader.take(MERGED) && 'merged';
  return event ? { event, repository, number: Number(number) } : reader.expected(message('watch.part.event'));
}

function readLength(reader: Reader): Pick<Watch, 'needed' | 'unit'> {
  if (!reader.take(FOR)) return { needed: 1, unit: null };
  const count = reader.take(COUNT);
  const unit = count && reader.oneOf(UNITS);
  if (!unit) reader.expected(message('watch.part.length'));
  reader.take(IN_A_ROW);
  return { needed: Number(count?.[0]), unit: unit?.[0] ?? null };
}

function readFrom(reader: Reader): string | null {
  if (!reader.take(FROM)) return null;
  const text = reader.take(DATE)?.[0].trim();
  if (!text) return reader.expected(message('watch.part.date'));
  const month = parseMonth(text);
  return findDate(text) ?? (month ? `${month}-01` : reader.fail(message('watch.notADate', { text })));
}

/** Reads a condition in English or Indonesian, or says where it goes wrong. */
export function parseWatch(text: string): { watch: Watch; fault?: never } | { watch?: never; fault: Message } {
  if (text.length > LONGEST_WATCH) return { fault: message('watch.tooLong', { limit: LONGEST_WATCH }) };
  const reader = readerOf(oneLine(text));
  const tests: Test[] = [];
  const joins = new Set<Watch['join']>();
  for (;;) {
    const test = readTest(reader, tests);
    if (test) tests.push(test);
    const [join] = reader.oneOf(JOINS) ?? [];
    if (!join) break;
    joins.add(join);
  }
  if (joins.size > 1) reader.fail(message('watch.andWithOr'));
  const watch = { tests, join: [...joins][0] ?? 'or', ...readLength(reader), from: readFrom(reader) };
  if (!reader.take(END)) reader.expected(message('watch.part.end'));
  const fault = reader.fault();
  return fault ? { fault } : { watch };
}

/** Why a `cancel if` that looks like a watch is none. Null for a watch, and for a sentence meant for people. */
export const nearMiss = (text: string): Message | null =>
  /^\s*["“”„]/.test(text) && /`[^`]*[/.][^`]*`/.test(text.slice(0, LONGEST_WATCH))
    ? (parseWatch(text).fault ?? null)
    : null;

import * as z from 'zod/mini';
import { parseMonth } from '../dates.ts';
import { RULE_LEVELS, type RuleId } from '../findings.ts';
import { DEFAULT_CONFIG, type Config } from './config.ts';

const { decisions, changelog, commits, reads, review } = DEFAULT_CONFIG;

/** A setting with its default, and the description that editors show. */
const setting = <Schema extends z.ZodMiniType>(
  schema: Schema,
  value: z.util.NoUndefined<z.output<Schema>>,
  about: string,
) => z._default(schema, value).check(z.describe(about));

const section = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.prefault(z.strictObject(shape), {} as z.util.NoUndefined<z.input<z.ZodMiniObject<Shape, z.core.$strict>>>);

const oneOf = <const Values extends string[]>(...values: Values) => z.enum(values, `must be ${values.join(' or ')}`);
const text = z.string('must be text').check(z.minLength(1, 'must not be empty'), z.maxLength(1000, 'is too long'));
const list = z.array(text, 'must be a list, such as [a, b]');
const atLeast = (least: number) => z.int('must be a whole number').check(z.gte(least, `must be ${least} or more`));

const MONTH = 'must be a month, such as 2026-12';
const month = z.pipe(
  z.string(MONTH).check(z.refine((value) => parseMonth(value) !== null, MONTH)),
  z.transform(parseMonth),
);

const logSource = z.strictObject({
  path: text,
  style: setting(
    oneOf('fields', 'free', 'adr'),
    'fields',
    'A free log has dated headings, and no ids or fields. With adr, the path is a folder with one record in each file.',
  ),
  order: setting(oneOf('oldest-first', 'newest-first'), 'oldest-first', 'Where new entries go.'),
  amendments: z.optional(z.boolean('must be true or false')),
  living: z.optional(z.boolean('must be true or false')),
});

const level = z.optional(oneOf('error', 'warning', 'off'));
const ruleLevels = Object.fromEntries(Object.keys(RULE_LEVELS).map((id) => [id, level])) as Record<
  RuleId,
  typeof level
>;

export const configSchema = z.strictObject({
  version: setting(z.literal(1, 'must be 1, the only version that this Tinjau reads'), 1, 'The format version.'),
  language: setting(oneOf('en', 'id'), 'en', 'The language of all that Tinjau says to people.'),
  decisions: section({
    logs: setting(
      z.array(z.union([text, logSource], 'must be a path, a glob, or have a path'), 'must be a list, such as [a, b]'),
      decisions.logs,
      'The decision logs. Their archives are found by name.',
    ),
    rulebook: setting(list, decisions.rulebook, 'Files of standing rules, which cite the decisions they came from.'),
    instructions: setting(list, decisions.instructions, 'Files that instruct agents.'),
    'max-active': setting(atLeast(1), decisions['max-active'], 'The most active entries that a log should hold.'),
    statuses: setting(
      z.record(text, oneOf('accepted', 'proposed', 'rejected', 'superseded')),
      {},
      "What a team's own status words stand for.",
    ),
  }),
  changelog: section({
    files: setting(list, changelog.files, 'The changelogs.'),
    groups: setting(list, changelog.groups, 'The headings that new items may stand under.'),
    ignore: setting(list, changelog.ignore, 'More paths that users never see.'),
  }),
  commits: section({
    check: setting(
      oneOf('each', 'squash'),
      commits.check,
      "With squash, the pull request's title and text are checked.",
    ),
    exempt: setting(list, commits.exempt, 'Authors whose commits need no reason and no changelog item.'),
    'max-length': setting(atLeast(1), 71, 'The most characters in a subject.'),
  }),
  reads: section({
    cycle: setting(oneOf('week', 'month', 'quarter'), reads.cycle, 'The length of a cycle.'),
    cycles: setting(atLeast(1), reads.cycles, 'Cycles with no recorded read before an entry is unread.'),
    since: setting(z.nullable(month), reads.since, 'Nothing is unread for the time before this month.'),
    records: setting(
      z.boolean('must be true or false'),
      reads.records,
      'Whether records in ADR folders can be unread.',
    ),
  }),
  review: section({
    owners: setting(
      z.record(text, list, 'must map a log to a list of logins'),
      review.owners,
      'For a log path or glob, the logins that its issues are assigned to.',
    ),
    'default-months': setting(
      z.nullable(atLeast(1)),
      null,
      'Months from its date to the review of an entry that names no month.',
    ),
    'max-open-issues': setting(atLeast(0), review['max-open-issues'], 'The most review issues open at a time.'),
    'snooze-months': setting(
      atLeast(0),
      review['snooze-months'],
      'How long an issue that a person closed stays closed.',
    ),
  }),
  rules: section(ruleLevels),
}) satisfies z.ZodMiniType<Config>;

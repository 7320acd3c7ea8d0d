import * as z from 'zod/mini';
import { parseMonth } from '../../text/dates.ts';
import type { MessageId } from '../../messages/message.ts';
import { RULES } from '../../rules/index.ts';
import type { Config } from '../../config/config.ts';
import {
  isSetting,
  SETTINGS,
  SOURCE_SETTINGS,
  STATUS_MEANINGS,
  type Form,
  type Setting,
  type SettingsTable,
} from '../../config/settings.ts';

/** zod carries a complaint as text, so here it carries the id of one. */
export type Complaint = Exclude<
  Extract<MessageId, `config.${`not${string}` | 'empty' | 'tooLong' | 'otherVersion'}`>,
  `config.notYaml${string}` | 'config.notOneOf'
>;
const or = (id: Complaint) => id;

const text = z
  .string(or('config.notText'))
  .check(z.minLength(1, or('config.empty')), z.maxLength(1000, or('config.tooLong')));
const list = z.array(text, or('config.notList'));
const NO_MONTH = or('config.notMonth');

const FORMS: Record<Extract<Form, string>, () => z.ZodMiniType> = {
  version: () => z.literal(1, or('config.otherVersion')),
  list: () => list,
  flag: () => z.boolean(or('config.notBoolean')),
  month: () =>
    z.pipe(
      z.string(NO_MONTH).check(z.refine((value) => parseMonth(value) !== null, NO_MONTH)),
      z.transform(parseMonth),
    ),
  sources: () =>
    z.array(
      z.union([text, keys({ path: text, ...shapeOf(SOURCE_SETTINGS) })], or('config.notSource')),
      or('config.notList'),
    ),
  owners: () => z.record(text, list, or('config.notOwners')),
  statuses: () => z.record(text, z.enum(STATUS_MEANINGS), or('config.notKeys')),
};

function schemaOf({ form, value, about }: Setting): z.ZodMiniType {
  const schema =
    typeof form === 'string'
      ? FORMS[form]()
      : 'least' in form
        ? z.int(or('config.notWhole')).check(z.gte(form.least))
        : z.enum(form.choices);
  return z._default(value === null ? z.nullable(schema) : schema, value).check(z.describe(about));
}

const keys = (shape: Record<string, z.ZodMiniType>) => z.strictObject(shape, or('config.notKeys'));
const section = (shape: Record<string, z.ZodMiniType>) => z.prefault(keys(shape), {});

const shapeOf = (table: SettingsTable): Record<string, z.ZodMiniType> =>
  Object.fromEntries(
    Object.entries(table).map(([key, item]) => [key, isSetting(item) ? schemaOf(item) : section(shapeOf(item))]),
  );

const level = z.optional(z.enum(['error', 'warning', 'off']));

export const configSchema = keys({
  ...shapeOf(SETTINGS),
  rules: section(Object.fromEntries(RULES.map(({ id }) => [id, level]))),
}) as z.ZodMiniType as z.ZodMiniType<Config>;

/** The keys that may stand under a path of keys, each with its setting where it is one. */
export function keysUnder([name, inner]: PropertyKey[]): Record<string, Setting | SettingsTable | undefined> {
  if (name === undefined) return { ...SETTINGS, rules: undefined };
  if (name === 'rules') return Object.fromEntries(RULES.map(({ id }) => [id, undefined]));
  if (inner !== undefined) return inner === 'logs' ? { path: undefined, ...SOURCE_SETTINGS } : {};
  const item = (SETTINGS as SettingsTable)[String(name)];
  return item && !isSetting(item) ? item : {};
}

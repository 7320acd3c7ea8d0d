import { closest } from 'fastest-levenshtein';
import { isMap, isNode, isPair, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml';
import type * as z from 'zod/mini';
import type { Language } from '../../text/language.ts';
import type { Problem } from '../../files/problem.ts';
import { message, type Message } from '../../messages/message.ts';
import { shorten, splitLines } from '../../text/strings.ts';
import type { ParsedConfig } from '../../config/config.ts';
import { configSchema, keysUnder, type Complaint } from './schema.ts';
import { isSetting } from '../../config/settings.ts';

const MAX_CONFIG_CHARACTERS = 100_000;

type Path = PropertyKey[];
type Located = Problem & { at: Path };

/** Text pasted from a web page has non-breaking spaces, which YAML takes for letters. */
const linesOf = (text: string) => splitLines(text.replaceAll('\u00a0', ' '));

/** Read apart from the rest, so that what is wrong with the rest can be said in it. */
export function languageOfConfig(text: string): Language {
  const stated = parseDocument(linesOf(text.slice(0, MAX_CONFIG_CHARACTERS)).join('\n'), { logLevel: 'silent' }).get(
    'language',
  );
  return String(stated).toLowerCase() === 'id' ? 'id' : 'en';
}

export function parseConfig(text: string): ParsedConfig {
  if (text.length > MAX_CONFIG_CHARACTERS) {
    return { problems: [{ message: message('config.tooLarge'), hint: message('config.tooLarge.hint') }] };
  }

  const lines = linesOf(text);
  const lineCounter = new LineCounter();
  const place = (offset: number | undefined) => {
    const line = offset === undefined ? undefined : lineCounter.linePos(offset).line;
    return line ? { line, source: lines[line - 1] } : {};
  };
  try {
    const document = parseDocument(lines.join('\n'), { lineCounter, prettyErrors: false, logLevel: 'silent' });
    const [error] = document.errors;
    if (error) return { problems: [{ ...notYaml(error), ...place(error.pos[0]) }] };
    tidySettings(document);
    const result = configSchema.safeParse(document.toJS() ?? {});
    if (result.success) return { config: result.data };
    const problems = result.error.issues.flatMap((issue) => explain(issue, issue.path));
    return { problems: problems.map(({ at, ...problem }) => ({ ...problem, ...place(offsetOf(document, at)) })) };
  } catch (error) {
    return { problems: [notYaml(error)] };
  }
}

const notYaml = (error: unknown): Problem => ({
  message: message('config.notYaml', { cause: shorten(error instanceof Error ? error.message : String(error), 200) }),
  hint: message('config.notYaml.hint'),
});

/**
 * Takes settings as they are plainly meant: a choice in any letter case, a number in quotes, and the default for a
 * known key whose lines are all commented out.
 */
function tidySettings(document: Document): void {
  visit(document, {
    Pair: (_, { key, value }, ancestors) => {
      const path = ancestors.filter(isPair).map((pair) => String(pair.key));
      const known = keysUnder(path);
      const [name, item] = [String(key), known[String(key)]];
      const isStatus = path.join('.') === 'decisions.statuses';
      if (!isScalar(value) || !(isStatus || Object.hasOwn(known, name))) return undefined;
      if (typeof value.value !== 'string') return value.value === null ? visit.REMOVE : undefined;
      const isChoice = item && isSetting(item) && typeof item.form === 'object' && 'choices' in item.form;
      if (isChoice || isStatus || path[0] === 'rules') value.value = value.value.toLowerCase();
      else if (/^\d+$/.test(value.value) && name !== 'path') value.value = Number(value.value);
      return undefined;
    },
  });
}

function explain(issue: z.core.$ZodIssue, path: Path): Located[] {
  const nameOf = (at: Path) => shorten(at.map(String).join('.'));
  if (issue.code === 'unrecognized_keys') {
    const keys = Object.keys(keysUnder(path));
    return issue.keys.map((key) => ({
      at: [...path, key],
      message: message('config.unknownKey', { key: nameOf([...path, key]), nearest: nearestKey(key, keys) }),
      hint: message('config.unknownKey.hint', { keys }),
    }));
  }
  // Of the two forms of a log, the object has the more useful complaint.
  const inner = issue.code === 'invalid_union' ? (issue.errors[1] ?? []).filter(isAboutKeys) : [];
  if (inner.length > 0) return inner.flatMap((cause) => explain(cause, [...path, ...cause.path]));
  return [{ at: path, message: complaintOf(issue, nameOf(path)), hint: message('config.value.hint') }];
}

function complaintOf(issue: z.core.$ZodIssue, key: string): Message {
  if (issue.code === 'too_small' && issue.origin === 'number')
    return message('config.tooSmall', { key, least: Number(issue.minimum) });
  if (issue.code === 'invalid_value' && key !== 'version')
    return message('config.notOneOf', { key, choices: issue.values.map(String) });
  return message(issue.message as Complaint, { key });
}

/** Of two that are as near, the one of the same length, as swapped letters leave it. */
const nearestKey = (key: string, known: string[]) =>
  closest(
    key,
    known.toSorted((a, b) => Math.abs(a.length - key.length) - Math.abs(b.length - key.length)),
  );

const isAboutKeys = (issue: z.core.$ZodIssue) => issue.path.length > 0 || issue.code === 'unrecognized_keys';

function offsetOf(document: Document, path: Path): number | undefined {
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => String(key) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) ? node.range?.[0] : undefined;
}

import { closest } from 'fastest-levenshtein';
import { isMap, isNode, isPair, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml';
import type * as z from 'zod/mini';
import { describeError } from '../errors.ts';
import { RULE_LEVELS } from '../findings.ts';
import { quoted, shorten, splitLines } from '../text.ts';
import { DEFAULT_CONFIG, type ConfigProblem, type ParsedConfig } from './config.ts';
import { configSchema } from './schema.ts';

const MAX_CONFIG_CHARACTERS = 100_000;
const YAML_HINT = 'Mend the YAML. Indent with spaces, and put a glob that starts with * in quotes.';

type Path = PropertyKey[];
type Located = Omit<ConfigProblem, 'line' | 'source'> & { at: Path };

export function parseConfig(text: string): ParsedConfig {
  if (text.length > MAX_CONFIG_CHARACTERS) {
    return { problems: [{ message: 'The config is larger than 100 KB.', hint: 'Use globs instead of long lists.' }] };
  }
  // Text pasted from a web page has non-breaking spaces, which YAML takes for letters.
  const lines = splitLines(text.replaceAll('\u00a0', ' '));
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

const notYaml = (error: unknown) => ({
  message: `The config is not valid YAML: ${shorten(describeError(error), 200)}`,
  hint: YAML_HINT,
});

const NAMES_A_CHOICE = /^(?:rules\..*|commits\.check|reads\.cycle|decisions\.logs\.(?:style|order))$/;

/**
 * Takes settings as they are plainly meant: a choice in any letter case, a number in quotes, and the default for a
 * known key whose lines are all commented out.
 */
function tidySettings(document: Document): void {
  visit(document, {
    Pair: (_, { key, value }, ancestors) => {
      const path = ancestors.filter(isPair).map((pair) => String(pair.key));
      if (!isScalar(value) || !knownKeys(path).includes(String(key))) return undefined;
      if (typeof value.value !== 'string') return value.value === null ? visit.REMOVE : undefined;
      if (NAMES_A_CHOICE.test([...path, String(key)].join('.'))) value.value = value.value.toLowerCase();
      else if (/^\d+$/.test(value.value) && String(key) !== 'path') value.value = Number(value.value);
      return undefined;
    },
  });
}

function knownKeys(path: Path): string[] {
  const [section] = path;
  if (section === undefined) return Object.keys(DEFAULT_CONFIG);
  if (section === 'rules') return Object.keys(RULE_LEVELS);
  if (path.length > 1) return ['path', 'style', 'order', 'amendments', 'living'];
  return Object.entries(DEFAULT_CONFIG).flatMap(([name, keys]) =>
    name === section ? Object.keys(keys as object) : [],
  );
}

function explain(issue: z.core.$ZodIssue, path: Path): Located[] {
  const name = (at: Path) => quoted(at.map(String).join('.'));
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      at: [...path, key],
      message: `The config has an unknown key, ${name([...path, key])}. The nearest known one is "${nearestKey(key, knownKeys(path))}".`,
      hint: `The keys here are ${knownKeys(path).join(', ')}.`,
    }));
  }
  // Of the two forms of a log, the object has the more telling complaint.
  const inner = issue.code === 'invalid_union' ? (issue.errors[1] ?? []).filter(isAboutKeys) : [];
  if (inner.length > 0) return inner.flatMap((cause) => explain(cause, [...path, ...cause.path]));
  const demand =
    issue.code === 'invalid_type' && issue.expected === 'object' ? 'must be keys with values' : issue.message;
  const subject = path.length > 0 ? `In the config, ${name(path)}` : 'The config';
  return [
    { at: path, message: `${subject} ${demand}.`, hint: 'Correct the value, or remove the line to get the default.' },
  ];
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

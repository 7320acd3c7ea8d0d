import { UserError } from '../messages/errors.ts';
import { message, type Message } from '../messages/message.ts';
import { MAX_YAML_CHARACTERS, MAX_YAML_NESTING, readYaml } from '../text/front-matter.ts';

/** A value that needs no quotes. */
export const PLAIN_WORD = /^[\p{L}\p{N}][\p{L}\p{N}_.+/-]*(?: [\p{L}\p{N}_.+/-]+)*$/u;
const PLAIN_FIELD = /([a-z]+):(?: \[(.*)\]| (.*)|\n( *- )(.*(?:\n\4.*)*))\n/y;

const refusal = (problem: Message) => new UserError(problem, message('memory.frontMatter.fix'));

/** The fields between a memory's `---` lines. Every value is text or a list, so that a tag such as `2026` is a word. */
export function parseFrontMatter(lines: string[]): Record<string, unknown> {
  // Text pasted from a web page has non-breaking spaces, which YAML takes for letters.
  const text = lines.join('\n').replaceAll('\u00a0', ' ');
  if (text.length > MAX_YAML_CHARACTERS) throw refusal(message('memory.frontMatter.long'));
  return plainFields(`${text}\n`) ?? yamlFields(text);
}

/** The usual forms. The YAML parser would take a second over thousands of memories. */
function plainFields(text: string): Record<string, unknown> | null {
  const fields: Record<string, unknown> = {};
  for (PLAIN_FIELD.lastIndex = 0; PLAIN_FIELD.lastIndex < text.length;) {
    const [, name, inBrackets, word = '', bullet = '', items] = PLAIN_FIELD.exec(text) ?? [];
    const list = inBrackets?.split(', ') ?? items?.split(`\n${bullet}`);
    if (!name || name in fields || !(list ?? [word]).every((value) => PLAIN_WORD.test(value))) return null;
    fields[name] = list ?? word;
  }
  return fields;
}

function yamlFields(text: string): Record<string, unknown> {
  const document = readYaml(text);
  if ('fault' in document) {
    if (document.fault === 'invalid') throw refusal(message('memory.frontMatter.invalid', { line: document.line + 1 }));
    if (document.fault === 'deep') throw refusal(message('memory.frontMatter.deep', { levels: MAX_YAML_NESTING }));
    throw refusal(message(`memory.frontMatter.${document.fault}`));
  }
  const contents: unknown = document.toJS() ?? {};
  if (typeof contents !== 'object' || Array.isArray(contents)) throw refusal(message('memory.frontMatter.notFields'));
  const fields = Object.entries(contents as object);
  return Object.fromEntries(fields.map(([name, value]) => [name.toLowerCase(), value]));
}

import { trimCharacters } from '../text/strings.ts';

const PARENTHESISED = /\(([^()]{1,500})\)/g;
const ISSUE_USER_OR_URL = /^(?:(?:[\w.-]+\/[\w.-]+|AB|GH)?#\d+|@[a-z\d][\w/[\]-]*|https?:\/\/\S+)$/i;
const TICKET = /^[a-z][a-z\d_]*(?:-[a-z\d_]+)*-\d+$/i;
/** An id of beads: a prefix, a short hash, and a number for each level of subtask. `bd` is its own prefix. */
const BEAD = /^(?:(?:bd|beads)-[a-z\d]{3,8}|[a-z][\w-]{0,60}-(?=[a-z]*\d)[a-z\d]{3,8})(?:\.\d+)*$/i;
/** Ends that look like a hash, as in `non-utf8` and `linux-arm64`. */
const TECHNICAL_END =
  /-(?:(?:utf|es|py|python|php|node|ipv|https?|oauth|sha|md|mp|base|win|arm|amd|aarch|x|u?int|float|html|css|rc|v|beta|alpha)\d+|\d+(?:bit|px|ms|[kmg]b)|e2e|i18n|l10n|a11y|k8s|2fa)$/i;
const STANDARD =
  /^(?:utf|ucs|iso|iec|ieee|rfc|pep|ecma|es|sha\d?|md|crc|aes|rsa|tls|ssl|http|base|latin|windows|cp|x86|arm|gpl|lgpl|agpl|bsd|fips|covid|gpt)-/i;

/** Whether the word is the id of a task in a tracker. */
export const isTaskId = (word: string): boolean =>
  (TICKET.test(word) || BEAD.test(word)) && !STANDARD.test(word) && !TECHNICAL_END.test(word);

/** Whether a task or a user is named in parentheses. `tasks` are those that have a worklog. */
export function hasReference(message: string, tasks: ReadonlySet<string>): boolean {
  const isReference = (word: string) => ISSUE_USER_OR_URL.test(word) || tasks.has(word.toLowerCase()) || isTaskId(word);
  for (const [, inside = ''] of message.matchAll(PARENTHESISED)) {
    if (inside.split(/[\s,;]+/).some((word) => isReference(trimCharacters(word, '.:`')))) return true;
  }
  return false;
}

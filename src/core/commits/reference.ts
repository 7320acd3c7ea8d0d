import { trimCharacters } from '../text.ts';

const PARENTHESISED = /\(([^()]{1,500})\)/g;
const ISSUE_USER_OR_URL = /^(?:(?:[\w.-]+\/[\w.-]+)?#\d+|@[a-z\d][\w/[\]-]*|https?:\/\/\S+)$/i;
const TICKET = /^[a-z][a-z\d_]*(?:-[a-z\d_]+)*-\d+$/i;
const STANDARD =
  /^(?:utf|ucs|iso|iec|ieee|rfc|pep|ecma|es|sha\d?|md|crc|aes|rsa|tls|ssl|http|base|latin|windows|cp|x86|arm|gpl|lgpl|agpl|bsd|fips|covid|gpt)-/i;

/** Whether a task or a user is named in parentheses. `tasks` are those that have a worklog. */
export function hasReference(message: string, tasks: ReadonlySet<string>): boolean {
  const isReference = (word: string) =>
    ISSUE_USER_OR_URL.test(word) || tasks.has(word.toLowerCase()) || (TICKET.test(word) && !STANDARD.test(word));
  for (const [, inside = ''] of message.matchAll(PARENTHESISED)) {
    if (inside.split(/[\s,;]+/).some((word) => isReference(trimCharacters(word, '.:`')))) return true;
  }
  return false;
}

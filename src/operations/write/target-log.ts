import type { Entry } from '../../core/decisions/entry.ts';
import { splitId } from '../../core/decisions/ids.ts';
import { domainOf, liveLogOf, logFinder } from '../../core/decisions/locations.ts';
import type { Language } from '../../core/decisions/vocabulary.ts';
import { languageOf, languageOfFile, styleOf, type EntryStyle } from '../../core/decisions/write/style.ts';
import { WORDING } from '../../core/decisions/write/wording.ts';
import { UserError } from '../../core/errors.ts';
import { isText } from '../../core/files.ts';
import { quoted, wordsOf } from '../../core/text.ts';
import { logsNamed, pathsMeant } from '../pick-logs.ts';
import type { Workspace } from '../workspace.ts';

/** A log to add to, and how its entries are written. */
export interface TargetLog {
  path: string;
  isNew: boolean;
  newestFirst: boolean;
  style: EntryStyle;
  /** An id of the log, or its prefix alone. */
  idModel: string;
}

/** The log that a path or domain name stands for. Where there is none, a new one in a place that is checked. */
export function targetLog(workspace: Workspace, name: string): TargetLog {
  const named = logsNamed(workspace, name);
  if (named.length > 1) {
    throw new UserError(
      `${quoted(name)} may be ${named.map(({ path }) => path).join(' or ')}.`,
      'Name the log by its path.',
      'log',
    );
  }
  return describeLog(workspace, named[0]?.path ?? newLogPath(workspace, name));
}

export function describeLog(workspace: Workspace, path: string): TargetLog {
  const { decisions, files, sources } = workspace;
  const kind = logFinder(sources)(path);
  if (decisions.logs.some((log) => log.path === path && log.style === 'adr')) {
    const fix = 'Write the record with your ADR tool, or name another log.';
    throw new UserError(`${path} is a folder of ADRs, and \`add\` does not apply to those.`, fix, 'log');
  }
  if (kind?.style !== 'fields') {
    throw new UserError(
      `${path} is a free-form log, with no ids or fields, so Tinjau does not write entries in it.`,
      'Write it by hand, or name another log.',
      'log',
    );
  }
  const hasId = (entry: Entry) => entry.id !== null && !entry.joined;
  const own = decisions.entries.filter((entry) => entry.path === path);
  const model =
    own.findLast(hasId) ?? decisions.entries.findLast((entry) => hasId(entry) && liveLogOf(entry.path) === path);
  const file = files.find((candidate) => candidate.path === path);
  const language = languageOfFile(path, file && isText(file) ? file.text : '') ?? usualLanguage(workspace);
  const prefix = wordsOf(domainOf(path)).join('-').slice(0, 60);
  return {
    path,
    isNew: !file,
    newestFirst: kind.order === 'newest-first',
    style: styleOf(model ?? own.at(-1), language),
    idModel: model?.id ?? (splitId(`${prefix}-1`) ? `${prefix}-000` : 'dec-000'),
  };
}

function usualLanguage({ decisions, files }: Workspace): Language {
  const last = decisions.entries.findLast(({ style }) => style === 'fields');
  const told = files.filter(isText).map(({ path, text }) => languageOfFile(path, text));
  return (last && languageOf(last)) ?? told.find(Boolean) ?? 'en';
}

function newLogPath(workspace: Workspace, name: string): string {
  const sources = workspace.sources.filter(({ style }) => style === 'fields');
  const kindOf = logFinder(workspace.sources);
  const isDomain = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _-]{0,99}$/u.test(name);
  const folders = [
    ...workspace.decisions.logs
      .filter(({ style }) => style === 'fields')
      .map(({ path }) => liveLogOf(path).replace(/[^/]+$/, '')),
    `${WORDING[usualLanguage(workspace)].folder}/`,
    ...sources.map(({ path }) => path.replace(/[^/]*\*.*|[^/]*$/, '')),
  ];
  const candidates = isDomain ? folders.map((folder) => `${folder}${name}.md`) : pathsMeant(workspace.repo, name);
  const path = candidates.find((candidate) => {
    const kind = kindOf(candidate);
    return kind?.style === 'fields' && !kind.archived && !candidate.startsWith('../');
  });
  if (path) return path;
  const fix = `Name a log or a new domain, such as ads. Logs are looked for in ${sources.map((source) => source.path).join(', ')}.`;
  throw new UserError(`There is no log ${quoted(name)}, and a new one by that name would not be checked.`, fix, 'log');
}

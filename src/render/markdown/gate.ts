import { statusText, type Entry } from '../../core/decisions/entry.ts';
import { isError, type Finding } from '../../core/findings.ts';
import type { ChangeReport } from '../../core/report.ts';
import { english as say } from '../../core/messages/say.ts';
import { quoted } from '../../core/text.ts';
import { byteLength } from '../budget.ts';
import { describeChecked, describeLevels, groupFindings, type FindingGroup } from '../verdict.ts';
import { bullet, entryLink, fileLink, fitted, paragraphs, section, type Linker } from './blocks.ts';
import { inert } from './inert.ts';

const SHOWN_OF_A_GROUP = 5;
const FILES_NAMED = 3;
/** Each list of entries may take this share of the room, and the findings take what is left. */
const LIST_SHARE = 1 / 8;

export const hasNews = ({ findings, added, ended, governing, closedTasks }: ChangeReport): boolean =>
  [findings, added, ended, governing, closedTasks].some((items) => items.length > 0);

export interface GateView {
  link: Linker;
  bytes: number;
  /** An earlier version of this text had findings. */
  hadFindings?: boolean;
}

/** The gate's result, for the pull request's comment and the job summary. */
export function renderGate(report: ChangeReport, { link, bytes, hadFindings }: GateView): string {
  const { findings, added, ended, governing, closedTasks, notes, checked } = report;
  const share = bytes * LIST_SHARE;
  const list = <Item>(title: string, items: Item[], render: (item: Item) => string) =>
    section(title, fitted(items, share, render));
  const rest = paragraphs(
    list('Decisions added', added, (entry) => withGrounds(entry, link)),
    list('Decisions ended', ended, (entry) => bullet(`${entryLink(link, entry)}: ${inert(say(statusText(entry)))}`)),
    list('Decisions that govern the changed files', governing, ({ entry, files }) => withGrounds(entry, link, files)),
    list('Tasks closed', closedTasks, ({ id, path, summary }) =>
      bullet(`[${inert(id, 200)}](${link(path)}): ${inert(summary)}`),
    ),
    fitted(notes, share, (note) => `${inert(say(note))}\n`).trim(),
    say(describeChecked(checked)),
  );
  const mark = findings.some(isError) ? '❌' : findings.length > 0 ? '⚠️' : '✅';
  const verdict = findings.length === 0 && hadFindings ? 'All fixed' : say(describeLevels(findings));
  const found = fitted(
    groupFindings(findings),
    bytes - byteLength(rest),
    (group) => (group.length > 1 ? groupItem(group, link) : findingItem(group[0], link)),
    (group) => group.length,
  );
  return paragraphs(`### ${mark} Tinjau: ${verdict}`, found, rest);
}

function withGrounds(entry: Entry, link: Linker, files: string[] = []): string {
  const named = files.slice(0, FILES_NAMED).map((path) => inert(path, 200));
  const more = files.length > FILES_NAMED ? ` and ${files.length - FILES_NAMED} more` : '';
  return bullet(
    entryLink(link, entry),
    entry.why && `Why: ${inert(entry.why, 400)}`,
    entry.cancelIf && `Cancel if: ${inert(entry.cancelIf, 400)}`,
    files.length > 0 && `Changed here: ${named.join(', ')}${more}`,
  );
}

function placeOf({ rule, path, line, commit, source }: Finding, link: Linker): string {
  // What was deleted has no line at the head to link to.
  if (path) return rule === 'decision-deleted' ? inert(path, 300) : fileLink(link, path, line);
  return [commit?.slice(0, 7), source && inert(quoted(source, 200))].filter(Boolean).join(' ');
}

const titleOf = ({ level, rule }: Finding) => `**${level}** \`${rule}\``;

/** The examples of references are Tinjau's own words, and must be fit to copy: code, with no zero-width space. */
const fixOf = ({ rule, hint }: Finding) =>
  hint && `Fix: ${rule === 'commit-reference' ? say(hint).replace(/\(\S+\)/g, '`$&`') : inert(say(hint))}`;

const findingItem = (finding: Finding, link: Linker) =>
  bullet(`${titleOf(finding)} ${placeOf(finding, link)}`.trim(), inert(say(finding.message)), fixOf(finding));

function groupItem(group: FindingGroup, link: Linker): string {
  const rows = group
    .slice(0, SHOWN_OF_A_GROUP)
    .map((finding) => [placeOf(finding, link), inert(say(finding.message), 300)].filter(Boolean).join(': '));
  const rest = group.length - rows.length;
  return bullet(
    `${titleOf(group[0])}, ${group.length} times`,
    ...rows,
    rest > 0 && `… and ${rest} more.`,
    fixOf(group[0]),
  );
}

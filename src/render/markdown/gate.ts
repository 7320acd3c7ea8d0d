import { statusName, type Entry } from '../../core/logs/entry.ts';
import { isError, type Finding } from '../../core/check/findings.ts';
import type { Message } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import type { ChangeReport } from '../../core/check/report.ts';
import { quoted } from '../../core/text/strings.ts';
import { byteLength } from '../budget.ts';
import { describeChecked, describeLevels, groupFindings, type FindingGroup } from '../verdict.ts';
import { bullet, entryLink, fileLink, fitted, paragraphs, section, type View } from './blocks.ts';
import { inert, inertInComment } from './inert.ts';
import { hasTag } from '../../core/rules/index.ts';

const SHOWN_OF_A_GROUP = 5;
/** Each list may take this share of the room, and the findings take what is left. */
const LIST_SHARE = 1 / 10;

/** A check's result, with what is known only of a pull request. */
export interface GateReport extends ChangeReport {
  /** Neither the pull request nor its target has a config. */
  lacksConfig?: boolean;
  /** Its branch is in this repository, where `/tinjau fix` can reach it. */
  botCanFix?: boolean;
  /** The override label counts, so the findings are meant. */
  isOverridden?: boolean;
  /** Those of `ended` that go on as standing rules. */
  promoted?: Entry[];
}

interface GateView extends View {
  bytes: number;
  /** An earlier version of this text had findings. */
  hadFindings?: boolean;
}

/** A tie that was only inferred is not worth a comment of its own. */
export const hasNews = ({ findings, added, ended, related, closedTasks }: GateReport): boolean =>
  [findings, added, ended, closedTasks].some((items) => items.length > 0) ||
  related.some(({ isDeclared }) => isDeclared);

/** The gate's result, for the pull request's comment and the job summary. */
export function renderGate(report: GateReport, view: GateView): string {
  const { findings, added, ended, related, closedTasks, notes, checked, botCanFix, promoted = [] } = report;
  const { say, link, bytes, hadFindings } = view;
  const room = { say, bytes: bytes * LIST_SHARE };
  const list = <Item>(title: string, items: Item[], render: (item: Item) => string) =>
    section(title, fitted(items, room, render));
  const rest = paragraphs(
    ...(report.isOverridden ? [] : offers(report, say)),
    list(say('comment.added'), added, (entry) => withGrounds(entry, view)),
    list(say('comment.promoted'), promoted, (entry) => bullet(entryLink(link, entry))),
    list(
      say('comment.ended'),
      ended.filter((entry) => !promoted.includes(entry)),
      (entry) => bullet(`${entryLink(link, entry)}: ${inert(say(statusName(entry)))}`),
    ),
    list(say('ties.related'), related, ({ entry, because }) => withGrounds(entry, view, because)),
    list(say('comment.tasks'), closedTasks, ({ id, path, summary }) =>
      bullet(`[${inert(id, 200)}](${link(path)}): ${inert(summary)}`),
    ),
    botCanFix && added.length > 0 && say('comment.laterConflict'),
    fitted(notes, room, (note) => `${inert(say(note))}\n`).trim(),
    say(describeChecked(checked)),
  );
  const mark = findings.some(isError) ? '❌' : findings.length > 0 ? '⚠️' : '✅';
  const verdict = findings.length === 0 && hadFindings ? say('comment.allFixed') : say(describeLevels(findings));
  const found = renderFindingList(findings, { ...view, bytes: bytes - byteLength(rest) });
  return paragraphs(`### ${mark} Tinjau: ${verdict}`, found, rest);
}

/** What would cure several findings at once. */
function offers({ findings, lacksConfig, botCanFix }: GateReport, say: Say): (string | false | undefined)[] {
  const errors = findings.filter(isError);
  const canBeFitted = errors.length > 0 && errors.every(({ rule }) => /^(?:commit|changelog)-/.test(rule));
  const count = findings.filter(({ fixable }) => fixable).length;
  return [
    count > 0 && say(botCanFix ? 'comment.offerFix' : 'comment.offerLocalFix', { count }),
    lacksConfig && canBeFitted && say('comment.offerInit'),
  ];
}

function withGrounds(entry: Entry, { say, link }: View, because?: Message): string {
  return bullet(
    entryLink(link, entry),
    because && inert(say(because), 700),
    entry.why && say('comment.why', { text: inert(entry.why, 400) }),
    entry.cancelIf && say('comment.cancelIf', { text: inert(entry.cancelIf, 400) }),
  );
}

export const renderFindingList = (findings: Finding[], view: View & { bytes: number }): string =>
  fitted(
    groupFindings(findings),
    view,
    (group) => (group.length > 1 ? groupItem(group, view) : findingItem(group[0], view)),
    (group) => group.length,
  );

function placeOf({ rule, path, line, commit, source }: Finding, { link }: View): string {
  // What was deleted has no line at the head to link to.
  if (path) return hasTag({ rule }, 'lost') ? inert(path, 300) : fileLink(link, path, line);
  return [commit?.slice(0, 7), source && inert(quoted(source, 200))].filter(Boolean).join(' ');
}

const titleOf = ({ level, rule }: Finding, say: Say) => `**${say(`comment.${level}`)}** \`${rule}\``;

const hintOf = ({ hint }: Finding, say: Say) => hint && say('comment.fix', { hint: inertInComment(say(hint)) });

const findingItem = (finding: Finding, view: View) =>
  bullet(
    `${titleOf(finding, view.say)} ${placeOf(finding, view)}`.trim(),
    inert(view.say(finding.message)),
    hintOf(finding, view.say),
  );

function groupItem(group: FindingGroup, view: View): string {
  const { say } = view;
  const rows = group
    .slice(0, SHOWN_OF_A_GROUP)
    .map((finding) => [placeOf(finding, view), inert(say(finding.message), 300)].filter(Boolean).join(': '));
  const count = group.length - rows.length;
  return bullet(
    say('comment.times', { finding: titleOf(group[0], say), count: group.length }),
    ...rows,
    count > 0 && say('comment.more', { count }),
    hintOf(group[0], say),
  );
}

import { diffArrays } from 'diff';
import type { Edit } from '../core/files/excerpt.ts';
import { isError, type Finding } from '../core/check/findings.ts';
import { message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import type { CheckReport } from '../core/check/report.ts';
import { shorten } from '../core/text/strings.ts';
import type { Colours } from './colours.ts';
import { printableLine } from './printable.ts';
import { renderRelated } from './ties.ts';
import { describeChecked, describeLevels, describePlace, groupFindings, type FindingGroup } from './verdict.ts';

const SHOWN_OF_A_GROUP = 5;
const SOURCE_WIDTH = 160;

export function renderFindings(
  { findings, checked, messageOnly, notes, related = [] }: CheckReport,
  colours: Colours,
  say: Say,
): string {
  const blocks = groupFindings(findings).map((group) =>
    group.length > 1 ? renderGroup(group, colours, say) : renderFinding(group[0], colours, say),
  );
  const verdict = (findings.some(isError) ? colours.red : colours.green)(
    colours.bold(`${say(describeLevels(findings))}.`),
  );
  const scope = messageOnly ? say('check.checkedMessages', { count: checked.commits }) : say(describeChecked(checked));
  return `${[...blocks, ...renderRelated(related, colours, say), [...notes.map((note) => printableLine(say(note))), `${verdict} ${scope}`].join('\n')].join('\n\n')}\n`;
}

export const findingTitle = ({ level, rule }: Finding, { bold, red, yellow }: Colours, say: Say) =>
  bold((level === 'error' ? red : yellow)(`${say(`check.level.${level}`)}[${rule}]`));

const fixLines = ({ hint, fixable }: Finding, { cyan }: Colours, say: Say) =>
  [hint, fixable && message('fixes.canFix')].flatMap((line) =>
    line ? `  ${cyan(say('check.label.fix'))} ${printableLine(say(line))}` : [],
  );

function renderFinding(finding: Finding, colours: Colours, say: Say): string {
  const { dim, bold } = colours;
  const { source, line, edit } = finding;
  const place = say(describePlace(finding));
  const message = say(edit?.headline ?? finding.message);
  return [
    `${findingTitle(finding, colours, say)} ${bold(printableLine(message))}`,
    ...(place ? [`  ${dim('-->')} ${printableLine(place)}`] : []),
    ...(source ? [`  ${dim(`${line ?? ''} |`.trimStart())} ${printableLine(shorten(source, SOURCE_WIDTH))}`] : []),
    ...(edit ? [`  ${dim(say('check.label.diff'))} ${wordDiff(edit, colours)}`] : []),
    ...fixLines(finding, colours, say),
  ].join('\n');
}

function renderGroup(group: FindingGroup, colours: Colours, say: Say): string {
  const [first] = group;
  const sameMessage = group.every(({ message }) => say(message) === say(first.message));
  const rows = group.slice(0, SHOWN_OF_A_GROUP).map((finding) => {
    const detail = sameMessage ? shorten(finding.source ?? '') : say(finding.message);
    return `  ${colours.dim(printableLine(say(describePlace(finding))))}  ${printableLine(detail)}`;
  });
  const rest = group.length - rows.length;
  return [
    `${findingTitle(first, colours, say)} ${colours.bold(`${say('check.times', { count: group.length })}${sameMessage ? `: ${printableLine(say(first.message))}` : ''}`)}`,
    ...rows,
    ...(rest > 0 ? [colours.dim(`  ${say('check.more', { count: rest })}`)] : []),
    ...fixLines({ ...first, fixable: group.every(({ fixable }) => fixable) }, colours, say),
  ].join('\n');
}

/** In git's notation, which reads without colour too. */
export function wordDiff({ before, after }: Edit, { red, green }: Colours): string {
  const words = (text: string) => printableLine(text).split(' ').filter(Boolean);
  return diffArrays(words(before), words(after))
    .map(({ value, added, removed }) => {
      const text = value.join(' ');
      return added ? green(`{+${text}+}`) : removed ? red(`[-${text}-]`) : text;
    })
    .join(' ');
}

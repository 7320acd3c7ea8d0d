import { diffArrays } from 'diff';
import type { Edit } from '../core/excerpt.ts';
import { isError, type Finding } from '../core/findings.ts';
import type { CheckReport } from '../core/report.ts';
import { counted, shorten } from '../core/text.ts';
import type { Colours } from './colours.ts';
import { printableLine } from './printable.ts';
import { describeChecked, describeLevels, describePlace, groupFindings, type FindingGroup } from './verdict.ts';

const SHOWN_OF_A_GROUP = 5;
const SOURCE_WIDTH = 160;

export function renderFindings({ findings, checked, messageOnly, notes }: CheckReport, colours: Colours): string {
  const blocks = groupFindings(findings).map((group) =>
    group.length > 1 ? renderGroup(group, colours) : renderFinding(group[0], colours),
  );
  const verdict = (findings.some(isError) ? colours.red : colours.green)(colours.bold(`${describeLevels(findings)}.`));
  const scope = messageOnly ? `Checked ${counted(checked.commits, 'commit message')}.` : describeChecked(checked);
  return `${[...blocks, [...notes.map(printableLine), `${verdict} ${scope}`].join('\n')].join('\n\n')}\n`;
}

export const findingTitle = ({ level, rule }: Finding, { bold, red, yellow }: Colours) =>
  bold((level === 'error' ? red : yellow)(`${level}[${rule}]`));

const fixLines = ({ hint }: Finding, { cyan }: Colours) => (hint ? [`  ${cyan('fix:')} ${printableLine(hint)}`] : []);

function renderFinding(finding: Finding, colours: Colours): string {
  const { dim, bold } = colours;
  const { source, line, edit } = finding;
  const place = describePlace(finding);
  const message = edit ? finding.message.replace(/: ".*/s, '.') : finding.message;
  return [
    `${findingTitle(finding, colours)} ${bold(printableLine(message))}`,
    ...(place ? [`  ${dim('-->')} ${printableLine(place)}`] : []),
    ...(source ? [`  ${dim(`${line ?? ''} |`.trimStart())} ${printableLine(shorten(source, SOURCE_WIDTH))}`] : []),
    ...(edit ? [`  ${dim('diff:')} ${wordDiff(edit, colours)}`] : []),
    ...fixLines(finding, colours),
  ].join('\n');
}

function renderGroup(group: FindingGroup, colours: Colours): string {
  const [first] = group;
  const sameMessage = group.every(({ message }) => message === first.message);
  const rows = group.slice(0, SHOWN_OF_A_GROUP).map((finding) => {
    const detail = sameMessage ? shorten(finding.source ?? '') : finding.message;
    return `  ${colours.dim(printableLine(describePlace(finding)))}  ${printableLine(detail)}`;
  });
  const rest = group.length - rows.length;
  return [
    `${findingTitle(first, colours)} ${colours.bold(`${group.length} times${sameMessage ? `: ${printableLine(first.message)}` : ''}`)}`,
    ...rows,
    ...(rest > 0 ? [colours.dim(`  and ${rest} more; --format json has them all`)] : []),
    ...fixLines(first, colours),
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

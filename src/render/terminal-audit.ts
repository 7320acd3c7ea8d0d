import { groupBy } from '../core/collections.ts';
import type { Commit } from '../core/commits/commit.ts';
import { isError, type Finding } from '../core/findings.ts';
import type { CheckReport } from '../core/report.ts';
import { counted, shorten, splitLines } from '../core/text.ts';
import type { Colours } from './colours.ts';
import { printableLine } from './printable.ts';
import { findingTitle, wordDiff } from './terminal-findings.ts';
import { describeLevels, describePlace } from './verdict.ts';

/** One commit may empty a whole log. */
const SHOWN_OF_A_RULE = 10;

/** The findings under their commits, then what was replayed. */
export function renderAudit(report: CheckReport & { commits: Commit[] }, colours: Colours): string {
  const { findings, commits, notes, checked } = report;
  const { bold, dim, red, green, yellow } = colours;
  const byCommit = groupBy(findings, ({ commit }) => commit);
  const blocks = commits.map(({ sha, date, message }) => {
    const rows = [...groupBy(byCommit.get(sha) ?? [], ({ rule }) => rule).values()].flatMap((ofRule) => [
      ...ofRule.slice(0, SHOWN_OF_A_RULE).map((finding) => findingLines(finding, colours)),
      ...(ofRule.length > SHOWN_OF_A_RULE
        ? [dim(`  and ${ofRule.length - SHOWN_OF_A_RULE} more like it; --format json has them all`)]
        : []),
    ]);
    const subject = printableLine(shorten(splitLines(message)[0] ?? ''));
    return [`${yellow(`commit ${sha}`)} ${date} ${bold(subject)}`, ...rows].join('\n');
  });
  const where = findings.length > 0 ? ` in ${counted(commits.length, 'commit')}` : '';
  const verdict = (findings.some(isError) ? red : green)(bold(`${describeLevels(findings)}${where}.`));
  const now = `${counted(checked.entries, 'entry', 'entries')} in ${counted(checked.logs, 'log')}`;
  const closing = [
    ...notes.map(printableLine),
    `${verdict} Replayed ${counted(checked.commits, 'commit')}, ending with ${now}.`,
    ...(findings.length > 0 ? ['The past fails no pull request: `tinjau check` judges only new changes.'] : []),
  ];
  return `${[...blocks, closing.join('\n')].join('\n\n')}\n`;
}

function findingLines(finding: Finding, colours: Colours): string {
  const { edit, message } = finding;
  return [
    `  ${findingTitle(finding, colours)} ${printableLine(edit ? message.replace(/ was edited: .*/s, ' was edited.') : message)}`,
    `    ${colours.dim(`--> ${printableLine(describePlace({ ...finding, commit: undefined }))}`)}`,
    ...(edit ? [`    ${colours.dim('diff:')} ${wordDiff(edit, colours)}`] : []),
  ].join('\n');
}

import { groupBy } from '../core/text/collections.ts';
import type { Commit } from '../core/commits/commit.ts';
import { isError, type Finding } from '../core/check/findings.ts';
import type { Say } from '../core/messages/say.ts';
import type { CheckReport } from '../core/check/report.ts';
import { shorten, splitLines } from '../core/text/strings.ts';
import type { Colours } from './colours.ts';
import { printableLine } from './printable.ts';
import { findingTitle, wordDiff } from './terminal-findings.ts';
import { describeLevels, describePlace } from './verdict.ts';

/** One commit may empty a whole log. */
const SHOWN_OF_A_RULE = 10;

/** The findings under their commits, then what was replayed. */
export function renderAudit(report: CheckReport & { commits: Commit[] }, colours: Colours, say: Say): string {
  const { findings, commits, notes, checked } = report;
  const { bold, dim, red, green, yellow } = colours;
  const byCommit = groupBy(findings, ({ commit }) => commit);
  const blocks = commits.map(({ sha, date, message }) => {
    const rows = [...groupBy(byCommit.get(sha) ?? [], ({ rule }) => rule).values()].flatMap((ofRule) => [
      ...ofRule.slice(0, SHOWN_OF_A_RULE).map((finding) => findingLines(finding, colours, say)),
      ...(ofRule.length > SHOWN_OF_A_RULE
        ? [dim(`  ${say('audit.more', { count: ofRule.length - SHOWN_OF_A_RULE })}`)]
        : []),
    ]);
    const subject = printableLine(shorten(splitLines(message)[0] ?? ''));
    return [`${yellow(`commit ${sha}`)} ${date} ${bold(subject)}`, ...rows].join('\n');
  });
  const summary = say('audit.verdict', { levels: describeLevels(findings), commits: commits.length });
  const verdict = (findings.some(isError) ? red : green)(bold(summary));
  const closing = [
    ...notes.map((note) => printableLine(say(note))),
    `${verdict} ${say('audit.replayed', { ...checked })}`,
    ...(findings.length > 0 ? [say('audit.pastPasses')] : []),
  ];
  return `${[...blocks, closing.join('\n')].join('\n\n')}\n`;
}

function findingLines(finding: Finding, colours: Colours, say: Say): string {
  const { edit, message } = finding;
  return [
    `  ${findingTitle(finding, colours, say)} ${printableLine(say(edit?.headline ?? message))}`,
    `    ${colours.dim(`--> ${printableLine(say(describePlace({ ...finding, commit: undefined })))}`)}`,
    ...(edit ? [`    ${colours.dim(say('check.label.diff'))} ${wordDiff(edit, colours)}`] : []),
  ].join('\n');
}

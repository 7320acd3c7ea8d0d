import { counted } from './plural.ts';

interface Counts {
  logs: number;
  entries: number;
  changelogs: number;
  releases: number;
  commits: number;
}

const entriesInLogs = ({ entries, logs }: Pick<Counts, 'entries' | 'logs'>) =>
  `${counted(entries, 'entry', 'entries')} in ${counted(logs, 'log')}`;

export const check = {
  'check.edited': ({ name }: { name: string }) => `${name} was edited.`,
  'check.afterMerge': ({ what }: { what: string }) => `After a merge with the target branch: ${what}`,
  'check.watchesUnknown': 'The watches could not be compared.',
  'check.pullRequestText': "The pull request's title and text were checked in place of its commits.",
  'check.commitsSkipped':
    "Commits were skipped: with `commits.check: squash`, the pull request's title and text are checked.",
  'check.overridden': ({ label }: { label: string }) => `The label ${label} turned errors into warnings.`,
  'check.ownCommits.last': ({ branch }: { branch: string }) =>
    `You are on ${branch}, which no remote has, so the last commit and the uncommitted work were checked. \`tinjau audit\` checks older commits.`,
  'check.ownCommits.unpushed': ({ branch }: { branch: string }) =>
    `You are on ${branch}, so the commits that are not pushed and the uncommitted work were checked.`,
  'check.noBase': 'Tinjau cannot tell which branch is the default one.',
  'check.noBase.fix': 'Name the branch to compare with: --base BRANCH. Or use --all.',
  'check.unrelated': 'The two branches have no commit in common.',
  'check.unrelated.fix': 'Name the branch that this one started from: --base BRANCH.',

  'check.level.error': 'error',
  'check.level.warning': 'warning',
  'check.label.fix': 'fix:',
  'check.label.diff': 'diff:',
  'check.times': ({ count }: { count: number }) => `${count} times`,
  'check.more': ({ count }: { count: number }) => `and ${count} more; --format json has them all`,
  'check.place': ({ file, commit }: { file: string; commit: string }) =>
    [file, commit && `commit ${commit}`].filter(Boolean).join(' in '),
  'check.levels': ({ errors, warnings }: { errors: number; warnings: number }) =>
    errors + warnings === 0 ? 'No errors' : `${counted(errors, 'error')}, ${counted(warnings, 'warning')}`,
  'check.checked': (counts: Counts) =>
    `Checked ${entriesInLogs(counts)}, ${counted(counts.releases, 'release')} in ${counted(counts.changelogs, 'changelog')}, and ${counted(counts.commits, 'commit')}.`,
  'check.checkedMessages': ({ count }: { count: number }) => `Checked ${counted(count, 'commit message')}.`,

  'audit.reading': 'Reading the history',
  'audit.progress': ({ done, total }: { done: number; total: number }) => `Replaying commit ${done} of ${total}`,
  'audit.more': ({ count }: { count: number }) => `and ${count} more like it; --format json has them all`,
  'audit.verdict': ({ levels, commits }: { levels: string; commits: number }) =>
    `${levels}${commits > 0 ? ` in ${counted(commits, 'commit')}` : ''}.`,
  'audit.replayed': (counts: Counts) =>
    `Replayed ${counted(counts.commits, 'commit')}, ending with ${entriesInLogs(counts)}.`,
  'audit.pastPasses': 'The past fails no pull request: `tinjau check` judges only new changes.',
  'audit.leftOut': 'Its latest changes are left out.',
  'audit.readAs': ({ path, kind }: { path: string; kind: string }) =>
    `${path} was read as ${kind}. \`tinjau init\` puts that in the config, for the other commands.`,
};

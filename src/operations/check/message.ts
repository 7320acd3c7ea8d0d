import { isMerge, judgedMessages, splitMessage, withoutComments, type Commit } from '../../core/commits/commit.ts';
import type { Config } from '../../core/config/config.ts';
import { nameOfFile } from '../../core/files/names.ts';
import { message } from '../../core/messages/message.ts';
import type { CheckReport } from '../../core/check/report.ts';
import { secretsInMessages } from '../../core/secrets/gained.ts';
import { WORKLOG_FOLDER } from '../../core/worklog/tasks.ts';
import { existsInGitDir, namesInFolder, readNamedFile } from '../../repo/disk.ts';
import { commentSetting, type Repo } from '../../repo/git.ts';
import { listCommits } from '../../repo/history.ts';
import { workTreeConfig } from '../config.ts';
import { openMask, storedSecrets } from '../secrets.ts';
import { loadAndRun, loadMoodJudge, type Loaders } from './run.ts';

/** One commit message, as git's commit-msg hook hands it over. */
export async function checkMessageFile(
  repo: Repo,
  { file, today, ...request }: { file: string; today: string; config?: Config },
): Promise<CheckReport> {
  const { text } = readNamedFile(file);
  const [config, comment] = await Promise.all([request.config ?? workTreeConfig(repo), commentSetting(repo)]);
  const commit: Commit = {
    sha: '',
    parents: existsInGitDir(repo, 'MERGE_HEAD') ? ['HEAD', 'MERGE_HEAD'] : ['HEAD'],
    author: '',
    date: today,
    message: withoutComments(text, comment),
  };
  const judged = config.commits.check === 'squash' ? [] : [commit];
  const loaders: Loaders = {
    messages: () => judgedMessages(judged, []),
    tasks: () => new Set(namesInFolder(repo, WORKLOG_FOLDER).map(nameOfFile)),
    judgeMood: loadMoodJudge,
    secrets: async () => secretsInMessages([commit], await storedSecrets(repo)),
  };
  const findings = await loadAndRun(loaders, { mode: 'message', config, today }, async () =>
    (await amendsMerge(repo, commit)) ? { messages: [] } : {},
  );
  return {
    findings: findings.length > 0 ? (await openMask(repo))(findings, [commit.message]) : [],
    checked: { logs: 0, entries: 0, changelogs: 0, releases: 0, commits: judged.length },
    messageOnly: true,
    notes: judged.length === 0 ? [message('check.commitsSkipped')] : [],
  };
}

/** Git does not tell the hook of `--amend`. The sign is that the last commit is a merge with the same subject. */
async function amendsMerge(repo: Repo, commit: Commit): Promise<boolean> {
  const [last] = await listCommits(repo, ['--ignore-missing', '--max-count=1', 'HEAD']);
  return (
    last !== undefined && isMerge(last) && splitMessage(last.message).subject === splitMessage(commit.message).subject
  );
}

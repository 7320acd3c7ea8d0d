import { isMerge, splitMessage, withoutComments, type Commit } from '../../core/commits/commit.ts';
import { commitFaults, SQUASH_NOTE } from '../../core/commits/rules.ts';
import type { Config } from '../../core/config/config.ts';
import { toFindings } from '../../core/findings.ts';
import type { CheckReport } from '../../core/report.ts';
import { concealFaults } from '../../core/secrets/conceal.ts';
import { messageSecretFaults } from '../../core/secrets/rules.ts';
import { taskOfPath, WORKLOG_FOLDER } from '../../core/worklog/tasks.ts';
import { existsInGitDir, namesInFolder, readNamedFile } from '../../repo/disk.ts';
import { git, type Repo } from '../../repo/git.ts';
import { listCommits } from '../../repo/history.ts';
import { workTreeConfig } from '../config.ts';

/** One commit message, as git's commit-msg hook hands it over. */
export async function checkMessageFile(
  repo: Repo,
  request: { file: string; today: string; config?: Config },
): Promise<CheckReport> {
  const { text } = readNamedFile(request.file);
  const [config, comment] = await Promise.all([request.config ?? workTreeConfig(repo), commentSetting(repo)]);
  const commit: Commit = {
    sha: '',
    parents: existsInGitDir(repo, 'MERGE_HEAD') ? ['HEAD', 'MERGE_HEAD'] : ['HEAD'],
    author: '',
    date: request.today,
    message: withoutComments(text, comment),
  };
  const tasks = new Set(namesInFolder(repo, WORKLOG_FOLDER).map((name) => taskOfPath(`${WORKLOG_FOLDER}/${name}`)));
  const skipped = config.commits.check === 'squash';
  const found = skipped ? [] : commitFaults(commit, { exempt: [], tasks });
  const faults = found.length > 0 && (await amendsMerge(repo, commit)) ? [] : found;
  const secrets = messageSecretFaults([commit]);
  return {
    findings: toFindings(
      secrets.length > 0 ? [...concealFaults(faults, [commit.message]), ...secrets] : faults,
      config.rules,
    ),
    checked: { logs: 0, entries: 0, changelogs: 0, releases: 0, commits: skipped ? 0 : 1 },
    messageOnly: true,
    notes: skipped ? [SQUASH_NOTE] : [],
  };
}

/** Git does not tell the hook of `--amend`. The sign is that the last commit is a merge with the same subject. */
async function amendsMerge(repo: Repo, { message }: Commit): Promise<boolean> {
  const [last] = await listCommits(repo, ['--ignore-missing', '--max-count=1', 'HEAD']);
  return last !== undefined && isMerge(last) && splitMessage(last.message).subject === splitMessage(message).subject;
}

async function commentSetting(repo: Repo): Promise<string> {
  const setting = (key: string, otherwise: string) => git(repo, ['config', `--default=${otherwise}`, '--get', key]);
  const [text, character] = await Promise.all([setting('core.commentString', ''), setting('core.commentChar', '#')]);
  return text.trim() || character.trim();
}

import { UserError } from '../../core/messages/errors.ts';
import type { Finding } from '../../core/check/findings.ts';
import { planFixes } from '../../core/check/fixes.ts';
import type { Fix, Judged } from '../../core/rules/fix.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import type { Repo } from '../../repo/git.ts';
import { refuseSecrets } from '../secrets.ts';

/** The fix for each finding that `check --fix` can mend. A secret is never put back. */
export async function findFixes(repo: Repo, findings: Finding[], judged: Judged): Promise<Map<Finding, Fix>> {
  const fixes = await withFormatter(() => planFixes(findings, judged));
  for (const [finding, fix] of fixes) {
    if (!('earlier' in fix)) continue;
    const { text, links } = fix.earlier;
    if (await hasSecret(repo, [text, ...(links?.values() ?? [])].join('\n'))) fixes.delete(finding);
  }
  return fixes;
}

export async function hasSecret(repo: Repo, text: string): Promise<boolean> {
  try {
    await refuseSecrets({ text }, repo);
    return false;
  } catch (error) {
    if (error instanceof UserError) return true;
    throw error;
  }
}

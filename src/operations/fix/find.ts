import type { Finding } from '../../core/check/findings.ts';
import { planFixes } from '../../core/check/fixes.ts';
import type { Fix, Judged } from '../../core/rules/fix.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import type { Repo } from '../../repo/git.ts';
import { secretIn } from '../secrets.ts';

/** The fix for each finding that `check --fix` can mend. A secret is never put back. */
export async function findFixes(repo: Repo, findings: Finding[], judged: Judged): Promise<Map<Finding, Fix>> {
  const fixes = await withFormatter(() => planFixes(findings, judged));
  for (const [finding, fix] of fixes) {
    if (!('earlier' in fix)) continue;
    const { text, links } = fix.earlier;
    if (await secretIn([text, ...(links?.values() ?? [])].join('\n'), repo)) fixes.delete(finding);
  }
  return fixes;
}

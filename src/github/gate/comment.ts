import { message, sentences, type Message } from '../../core/messages/message.ts';
import type { Marker } from '../../core/review/marker.ts';
import { BODY_BYTES, linker } from '../../render/markdown/blocks.ts';
import { hasNews, renderGate, type GateReport } from '../../render/markdown/gate.ts';
import { openCommentSlot } from '../comments.ts';
import { explain, isLocked, isRateLimit, statusOf } from '../failures.ts';
import type { Job } from '../job.ts';
import { isFork, type PullRequest } from './payloads.ts';

/** Keeps the pull request's one comment. It never throws: where it fails, it resolves to the reason. */
export async function keepComment(job: Job, pull: PullRequest, report: GateReport): Promise<Message | null> {
  // A label or an edit still starts a run, long after the verdict that counted.
  if (pull.state === 'closed') return null;
  try {
    const api = await job.api();
    const { existing, write } = await openCommentSlot(api, pull.number, { kind: 'gate', key: 'verdict' });
    if (!existing && !hasNews(report)) return null;
    const { head, at = '', findings }: Partial<Marker> = existing?.marker ?? {};
    const sameHead = head === pull.head.sha;
    // A slow or repeated run must not write over the verdict on a later push.
    if (!sameHead && at > pull.updated_at) return message('gate.newerComment');

    const hadFindings = report.findings.length > 0 || findings === 'yes';
    const text = renderGate(report, {
      say: job.say,
      link: linker(job.webUrl, pull.head.sha),
      bytes: BODY_BYTES,
      hadFindings,
    });
    await write(text, {
      head: pull.head.sha,
      at: sameHead ? at : pull.updated_at,
      findings: hadFindings ? 'yes' : 'no',
    });
    return null;
  } catch (error) {
    if (statusOf(error) === 403 && !isRateLimit(error) && !isLocked(error)) {
      if (isFork(pull)) return message('gate.readOnlyToken');
      if (pull.user?.login === 'dependabot[bot]') return message('gate.dependabotToken');
    }
    return sentences(message('gate.commentFailed'), explain(error, 'pull-requests: write'));
  }
}

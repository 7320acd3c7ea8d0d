import { errorMessage } from '../core/messages/errors.ts';
import { message, type Message } from '../core/messages/message.ts';
import { eventKey, releasesFrom, type LookUp, type UpstreamFact, type UpstreamTest } from '../core/facts/github.ts';
import type { Api } from './client.ts';
import { statusOf } from './failures.ts';

type Rest = Api['rest'];

const PER_PAGE = 100;
const MOST_PAGES = 20;

const unknown = (reason: Message): UpstreamFact => ({ happened: null, reason });

function placeOf({ repository }: UpstreamTest) {
  const [owner = '', repo = ''] = repository.split('/');
  return { owner, repo };
}

async function askAboutIssue(rest: Rest, test: Extract<UpstreamTest, { number: number }>): Promise<UpstreamFact> {
  const name = eventKey(test);
  // To this request a pull request is an issue too, with its `merged_at` under `pull_request`.
  const { data: issue } = await rest.issues.get({ ...placeOf(test), issue_number: test.number });
  const merged = issue.pull_request?.merged_at;
  if (merged)
    return { happened: true, time: merged, url: issue.html_url, text: message('watch.upstream.merged', { name }) };
  if (test.event === 'merged' && !issue.pull_request) return unknown(message('watch.upstream.notAPull', { name }));
  if (test.event === 'merged' || issue.state !== 'closed') return { happened: false };
  const reasons: Record<string, 'notPlanned' | 'duplicate'> = { not_planned: 'notPlanned', duplicate: 'duplicate' };
  const how = issue.pull_request ? 'unmerged' : (reasons[issue.state_reason ?? ''] ?? 'closed');
  const time = issue.closed_at ?? issue.updated_at;
  return { happened: true, time, url: issue.html_url, text: message(`watch.upstream.${how}`, { name }) };
}

/** Every page up to a limit: the lists go by date or by name, so the highest version may be on any. */
async function listAll<Item>(
  list: (page: number) => Promise<{ data: Item[] }>,
): Promise<{ items: Item[]; whole: boolean }> {
  const items: Item[] = [];
  for (let page = 1; page <= MOST_PAGES; page += 1) {
    const { data } = await list(page);
    items.push(...data);
    if (data.length < PER_PAGE) return { items, whole: true };
  }
  return { items, whole: false };
}

async function askAboutRelease(rest: Rest, test: Extract<UpstreamTest, { version: string }>): Promise<UpstreamFact> {
  const [name, at] = [test.repository, { ...placeOf(test), per_page: PER_PAGE }];
  const released = (tag: string, time: string, url: string): UpstreamFact => ({
    happened: true,
    time,
    url,
    text: message('watch.upstream.released', { name, tag }),
  });
  const notFound = (known: boolean): UpstreamFact =>
    known ? { happened: false } : unknown(message('watch.upstream.noVersions', { name }));

  const releases = await listAll((page) => rest.repos.listReleases({ ...at, page }));
  if (releases.items.some(({ draft }) => !draft)) {
    const final = releases.items.filter(({ draft, prerelease }) => !draft && !prerelease);
    const reached = releasesFrom(
      test,
      final.map((release) => ({ ...release, tag: release.tag_name })),
    );
    const [first] = reached ?? [];
    if (!first) return notFound(reached !== null && releases.whole);
    return released(first.tag, first.published_at ?? first.created_at, first.html_url);
  }

  const tags = await listAll((page) => rest.repos.listTags({ ...at, page }));
  const reached = releasesFrom(
    test,
    tags.items.map((tag) => ({ tag: tag.name, sha: tag.commit.sha })),
  );
  const [first] = reached ?? [];
  if (!first) return notFound(reached !== null && tags.whole);
  // The list gives a tag no date, so its commit's stands in.
  const { data: commit } = await rest.git.getCommit({ ...placeOf(test), commit_sha: first.sha });
  return released(first.tag, commit.committer.date, commit.html_url);
}

/**
 * Asks GitHub about other repositories, each question once. `withoutToken` is for an organisation with
 * an IP allow list, which refuses a token for what it shows to anyone.
 */
export function upstreamLookUp(api: () => Promise<Api>, withoutToken?: () => Promise<Api>): LookUp {
  const asked = new Map<string, Promise<UpstreamFact>>();

  async function ask(test: UpstreamTest, connection: () => Promise<Api>): Promise<UpstreamFact> {
    try {
      const { rest } = await connection();
      return await (test.event === 'released' ? askAboutRelease(rest, test) : askAboutIssue(rest, test));
    } catch (error) {
      const [status, name] = [statusOf(error), test.event === 'released' ? test.repository : eventKey(test)];
      if (status === 403 && withoutToken && connection === api && !/rate limit/i.test(String(error)))
        return ask(test, withoutToken);
      if (status === 404 || status === 410)
        return unknown(message(status === 404 ? 'watch.upstream.hidden' : 'watch.upstream.deleted', { name }));
      // The status alone: GitHub's own words change from run to run, and each change would update an issue.
      return unknown(
        message('watch.upstream.failed', { name, cause: status ? `HTTP ${status}` : errorMessage(error) }),
      );
    }
  }
  return (test) => {
    const key = `${eventKey(test)} ${test.event}`.toLowerCase();
    const fact = asked.get(key) ?? ask(test, api);
    asked.set(key, fact);
    return fact;
  };
}

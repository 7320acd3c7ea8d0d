import { errorMessage } from '../core/messages/errors.ts';
import { message, type Message } from '../core/messages/message.ts';
import { eventKey, type LookUp, type UpstreamFact, type UpstreamTest } from '../core/facts/github.ts';
import { firstReaching } from '../core/facts/releases.ts';
import { once } from '../core/text/remember.ts';
import type { Api } from './client.ts';
import { isRateLimit, statusOf } from './failures.ts';

type Rest = Api['rest'];

const PER_PAGE = 100;
/** GitHub answers 422 for any release past the newest 1,000. The older ones are among the tags. */
const MOST_RELEASES = 1000;
const MOST_TAGS = 5000;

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
async function listAll<Item>(most: number, list: (page: number) => Promise<{ data: Item[] }>): Promise<Item[]> {
  const items: Item[] = [];
  for (let page = 1; items.length === (page - 1) * PER_PAGE && items.length < most; page += 1)
    items.push(...(await list(page)).data);
  return items;
}

async function askAboutRelease(rest: Rest, test: Extract<UpstreamTest, { version: string }>): Promise<UpstreamFact> {
  const [name, at] = [test.repository, { ...placeOf(test), per_page: PER_PAGE }];
  const releases = await listAll(MOST_RELEASES, (page) => rest.repos.listReleases({ ...at, page }));
  const tags = await listAll(MOST_TAGS, (page) => rest.repos.listTags({ ...at, page }));

  // A release's `created_at` is its commit's date, so that one published years late keeps its place.
  const published = releases
    .filter(({ draft, prerelease }) => !draft && !prerelease)
    .map(({ tag_name: tag, created_at: made, published_at: time, html_url: url }) => ({
      tag,
      details: () => Promise.resolve({ made, time: time ?? made, url }),
    }));
  const ofReleases = new Set(releases.map(({ tag_name }) => tag_name));
  const bare = tags
    .filter((tag) => !ofReleases.has(tag.name))
    .map((tag) => ({
      tag: tag.name,
      // The list gives a tag no date, so its commit's stands in.
      details: once(async () => {
        const { data } = await rest.git.getCommit({ ...placeOf(test), commit_sha: tag.commit.sha });
        return { made: data.committer.date, time: data.committer.date, url: data.html_url };
      }),
    }));

  const first = await firstReaching(test, [...published, ...bare], async ({ details }) => (await details()).made);
  if (first === 'unclear') return unknown(message('watch.upstream.noVersions', { name }));
  if (!first)
    return tags.length < MOST_TAGS
      ? { happened: false }
      : unknown(message('watch.upstream.tooManyTags', { name, limit: MOST_TAGS }));
  const { time, url } = await first.details();
  return { happened: true, time, url, text: message('watch.upstream.released', { name, tag: first.tag }) };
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
      if (status === 403 && withoutToken && connection === api && !isRateLimit(error)) return ask(test, withoutToken);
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

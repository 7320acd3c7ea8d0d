import { hasLabel } from '../../core/check/findings.ts';
import { ISSUE_KINDS } from '../../core/review/causes.ts';
import { readMarker, type Marker } from '../../core/review/marker.ts';
import type { Tracked } from '../../core/review/plan.ts';
import type { Api } from '../client.ts';
import { ACTIONS_BOT, isBot, isOurAuthor, type User } from '../people.ts';
import { REVIEW_LABEL } from './labels.ts';

interface IssueData {
  number: number;
  state: string;
  body?: string | null;
  user: User | null;
  labels: (string | { name?: string })[];
  locked?: boolean;
  closed_at: string | null;
  updated_at: string;
  pull_request?: object;
}

export interface OwnIssue extends Tracked {
  marker: Marker;
  body: string;
  author: User | null;
  locked: boolean;
}

/** An issue is ours by its marker together with our label or our authorship. Anyone can paste a marker. */
export async function asOwnIssue(api: Api, issue: IssueData): Promise<OwnIssue | null> {
  const body = issue.body ?? '';
  const marker = issue.pull_request ? null : readMarker(body);
  const kind = ISSUE_KINDS.find((known) => known === marker?.kind);
  if (!marker || !kind) return null;
  const labels = issue.labels.map((label) => (typeof label === 'string' ? label : (label.name ?? '')));
  if (!hasLabel(labels, REVIEW_LABEL) && !(await isOurAuthor(api, issue.user))) return null;
  return {
    kind,
    key: marker.key,
    path: marker.path ?? marker.key,
    watch: marker.watch,
    reviewed: marker.reviewed,
    digest: marker.digest ?? '',
    markedClosed: marker.closed === 'yes',
    closedOn: issue.state === 'open' ? null : (issue.closed_at ?? issue.updated_at).slice(0, 10),
    number: issue.number,
    locked: issue.locked ?? false,
    author: issue.user,
    marker,
    body,
  };
}

async function ownAmong(api: Api, issues: IssueData[], known: OwnIssue[] = []): Promise<OwnIssue[]> {
  const byNumber = new Map(known.map((issue) => [issue.number, issue]));
  for (const issue of issues) {
    const own = await asOwnIssue(api, issue);
    if (own) byNumber.set(own.number, own);
  }
  return [...byNumber.values()];
}

// Oldest first, so that an issue opened meanwhile moves none from one page to another.
const EVERY_PAGE = { sort: 'created', direction: 'asc', per_page: 100 } as const;

export async function labelledIssues(api: Api, state: 'open' | 'all' = 'all'): Promise<OwnIssue[]> {
  const query = { ...api.at, ...EVERY_PAGE, state, labels: REVIEW_LABEL };
  return ownAmong(api, await api.paginate(api.rest.issues.listForRepo, query));
}

/**
 * Adds the issues that lost the label, by those who can have opened them. A person or a bot may have thousands,
 * so a `glance` takes one page of open ones each. Only a `complete` look shows that an issue does not exist.
 */
export async function withUnlabelled(api: Api, known: OwnIssue[], look: 'glance' | 'complete'): Promise<OwnIssue[]> {
  const { listForRepo } = api.rest.issues;
  const apps = known.flatMap(({ author }) => (author && isBot(author) ? author.login : []));
  const found: IssueData[][] = [];
  for (const creator of new Set([(await api.login()) ?? ACTIONS_BOT, ACTIONS_BOT, ...apps])) {
    const listing =
      look === 'complete'
        ? api.paginate(listForRepo, { ...api.at, ...EVERY_PAGE, state: 'all', creator })
        : listForRepo({ ...api.at, state: 'open', sort: 'updated', per_page: 100, creator }).then(({ data }) => data);
    found.push(await listing);
  }
  return ownAmong(api, found.flat(), known);
}

// Where the emulator differs from GitHub, or lacks a route, these answer as GitHub does.

const refuse = (status, message) => ({ status, data: { message } });
const PERMISSIONS = { owner: 'admin', writer: 'write' };
const MOST_CHARACTERS = { body: 65_536, title: 256 };

/** Each is [pattern of "METHOD path" below the repository, handler]. A handler that returns nothing passes it on. */
export const corrections = (state, emulate) => [
  [
    /^(?:POST|PATCH) /,
    ({ data }) =>
      Object.entries(MOST_CHARACTERS).some(([field, most]) => data?.[field]?.length > most) &&
      refuse(422, 'Validation Failed: too long'),
  ],
  [
    /^GET \/collaborators\/([^/]+)\/permission/,
    (_, login) => ({ data: { permission: PERMISSIONS[decodeURIComponent(login)] ?? 'read' } }),
  ],
  [
    /^GET \/activity/,
    ({ query }) => ({ data: state.pushes.filter(({ ref }) => ref === query.get('ref')).toReversed() }),
  ],
  [/^GET \/issues\/(\d+)\/events/, (request, number) => page(request, state.events.get(Number(number)) ?? [])],
  [
    /^GET \/commits\/(\w+)\/pulls/,
    async (request, sha) => {
      const number = state.mergedBy.get(sha);
      return { data: number ? [(await emulate({ ...request, path: `/pulls/${number}` })).data] : [] };
    },
  ],
  [
    /^GET \/issues\/(\d+)$/,
    async (request, number) => {
      const { status, data } = await emulate({ ...request, path: `/pulls/${number}` });
      return status === 200 && { data: { ...data, pull_request: {} } };
    },
  ],
  [
    /^POST \/issues\/(\d+)\/comments$/,
    ({ login }, number) =>
      login.endsWith('[bot]') &&
      state.locked?.includes(Number(number)) &&
      refuse(403, 'Unable to create comment because issue is locked.'),
  ],
  [/^GET \/issues$/, (request) => state.issueList && page(request, matching(state.issueList, request.query))],
  [
    /^POST \/pulls$/,
    async (request) => {
      if (state.forbidsPulls && request.login.endsWith('[bot]'))
        return refuse(403, 'GitHub Actions is not permitted to create or approve pull requests.');
      const open = await emulate({ ...request, method: 'GET', data: undefined });
      return (
        open.data.some(({ head }) => head.ref === request.data.head) &&
        refuse(422, 'Validation Failed: A pull request already exists')
      );
    },
  ],
];

/** Bots are typed, and a pull request's ends and merge are those of the git repository. */
export const correctValue = (state) => (_, value) => {
  if (value?.login?.endsWith('[bot]')) return { ...value, type: 'Bot' };
  if (!value?.head?.ref || !value.base) return value;
  const { head, merged_at = null } = state.pulls.get(value.number) ?? {};
  const sha = value.state === 'closed' && head ? head : state.tipOf(value.head.ref);
  return { ...value, merged_at, head: { ...value.head, sha } };
};

const matching = (issues, query) =>
  issues.filter(
    ({ state, labels, user }) =>
      ['all', state].includes(query.get('state')) &&
      (!query.has('labels') || labels.some(({ name }) => name === query.get('labels'))) &&
      (!query.has('creator') || user.login === query.get('creator')),
  );

function page({ query, href }, items) {
  const [number, size] = [Number(query.get('page') ?? 1), Number(query.get('per_page') ?? 30)];
  const next = new URL(href);
  next.searchParams.set('page', number + 1);
  const headers = number * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { headers, data: items.slice((number - 1) * size, number * size) };
}

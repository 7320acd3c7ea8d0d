import { readMarker, withMarker, type Marker } from '../core/review/marker.ts';
import type { Api } from './client.ts';
import { createOnce } from './create-once.ts';
import { nullOn } from './failures.ts';
import { isOurAuthor } from './people.ts';

interface OwnComment {
  id: number;
  body: string;
  marker: Marker;
}

/** The place of one comment of Tinjau's on an issue or pull request, whether or not it is written yet. */
interface CommentSlot {
  existing: OwnComment | undefined;
  /** Leaves one comment there, with this text. `state` goes into its marker. */
  write: (text: string, state?: Record<string, string>) => Promise<void>;
}

export async function openCommentSlot(
  api: Api,
  issue_number: number,
  { kind, key }: Pick<Marker, 'kind' | 'key'>,
): Promise<CommentSlot> {
  const { issues } = api.rest;
  async function list(): Promise<OwnComment[]> {
    const own: OwnComment[] = [];
    const all = await api.paginate(issues.listComments, { ...api.at, issue_number, per_page: 100 });
    for (const { id, body = '', user } of all) {
      const marker = readMarker(body);
      if (marker?.kind === kind && marker.key === key && (await isOurAuthor(api, user))) own.push({ id, body, marker });
    }
    return own.sort((a, b) => a.id - b.id);
  }

  let found = await list();
  async function write(text: string, state = {}): Promise<void> {
    const body = withMarker({ kind, key, ...state }, text);
    if (found.length === 0) {
      const create = async () => (await issues.createComment({ ...api.at, issue_number, body })).data.id;
      await createOnce(api, create, async () => (await list())[0]?.id);
      // Two runs at once may both have found none. Each keeps the oldest.
      found = await list().catch(() => []);
    }
    const [first, ...twins] = found;
    if (first && first.body.trim() !== body.trim())
      await issues.updateComment({ ...api.at, comment_id: first.id, body });
    for (const { id } of twins) await issues.deleteComment({ ...api.at, comment_id: id }).catch(nullOn(404));
  }
  return { existing: found[0], write };
}

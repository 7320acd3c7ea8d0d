import { hasLabel, OVERRIDE_LABEL, SKIP_CHANGELOG_LABEL } from '../../core/check/findings.ts';
import { message } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import type { Api } from '../client.ts';
import { nullOn } from '../failures.ts';

export const REVIEW_LABEL = 'tinjau';

const LABELS = [
  { name: REVIEW_LABEL, color: '0e8a16', description: message('label.review') },
  { name: OVERRIDE_LABEL, color: 'b60205', description: message('label.override') },
  { name: SKIP_CHANGELOG_LABEL, color: 'c5def5', description: message('label.skipChangelog') },
];

export async function createLabels(api: Api, say: Say): Promise<void> {
  const { issues } = api.rest;
  const existing = await api.paginate(issues.listLabelsForRepo, { ...api.at, per_page: 100 });
  const names = existing.map(({ name }) => name);
  for (const label of LABELS.filter(({ name }) => !hasLabel(names, name))) {
    // 422 is the answer where another run has just made it.
    await issues.createLabel({ ...api.at, ...label, description: say(label.description) }).catch(nullOn(422));
  }
}

import { hasLabel, OVERRIDE_LABEL, SKIP_CHANGELOG_LABEL } from '../../core/findings.ts';
import type { Api } from '../client.ts';
import { nullOn } from '../failures.ts';

export const REVIEW_LABEL = 'tinjau';

const LABELS = [
  { name: REVIEW_LABEL, color: '0e8a16', description: 'A decision that is up for review' },
  { name: OVERRIDE_LABEL, color: 'b60205', description: "Turns Tinjau's errors into warnings until the next push" },
  { name: SKIP_CHANGELOG_LABEL, color: 'c5def5', description: 'Users see nothing of this change' },
];

export async function createLabels(api: Api): Promise<void> {
  const { issues } = api.rest;
  const existing = await api.paginate(issues.listLabelsForRepo, { ...api.at, per_page: 100 });
  const names = existing.map(({ name }) => name);
  for (const label of LABELS.filter(({ name }) => !hasLabel(names, name))) {
    // 422 is the answer where another run has just made it.
    await issues.createLabel({ ...api.at, ...label }).catch(nullOn(422));
  }
}

import { citedKeys } from '../logs/ids.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'instructions-changed',
  level: 'warning',
  about:
    'In a repository with logs, a file that instructs agents changed, with no new entry and no id cited in a commit.',
  needs: ['decisions', 'editedInstructions', 'commits'],
  modes: ['change'],
  check({ decisions: { after, added }, editedInstructions, commits }) {
    if (editedInstructions.length === 0 || after.entries.length === 0 || added.length > 0) return [];
    const cited = citedKeys(commits.map((commit) => commit.message).join('\n'));
    if (after.entries.some(({ key }) => key !== null && cited.has(key))) return [];
    return editedInstructions.map((path) => ({
      path,
      message: message('decision.instructions', { path }),
      hint: message('decision.instructions.hint'),
    }));
  },
});

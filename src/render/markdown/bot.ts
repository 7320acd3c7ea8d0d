import { fieldWord } from '../../core/decisions/vocabulary.ts';
import type { UserError } from '../../core/errors.ts';
import { english } from '../../core/messages/say.ts';
import { CREDENTIALS_HINT } from '../../core/secrets/gained.ts';
import { BODY_BYTES, bullet, fitted, paragraphs } from './blocks.ts';
import { inert } from './inert.ts';

export const USAGE = `| Comment | What it does |
| --- | --- |
| \`/tinjau done\` | Sets the entry done, and archives it |
| \`/tinjau cancel REASON\` | Cancels the entry, and archives it |
| \`/tinjau keep MONTH WHAT YOU SAW\` | Continues it as a new entry, for review in a month such as \`2027-03\` or \`+3m\` |
| \`/tinjau promote RULE\` | Adds the rule to the rulebook, and archives the entry as done |
| \`/tinjau retire\` | Cancels and archives a whole log |
| \`/tinjau help\` | Shows this |

Outside an entry's own issue, name it first: \`/tinjau done ads-001\`, or for a log \`/tinjau retire ads\`.
Below \`keep\`, lines that start with \`expect:\` or \`cancel if:\` replace those fields.`;

export const renderNotAllowed = (login: string): string =>
  `Nothing was changed: commands need write permission on this repository, which ${inert(login)} does not have.`;

/** The terminal's fixes name flags and stores, which a comment does not have. */
function fixInComment({ fix: given = '', field }: UserError): string {
  const fix = english(given);
  if (fix === CREDENTIALS_HINT) return 'If it is in your comment, delete that and revoke the secret.';
  if (!fix.includes(' --') || (field !== 'expect' && field !== 'cancelIf')) return fix;
  return `Give the command again, with a line below it that starts with \`${fieldWord(field)}:\`.`;
}

export const renderRefusal = (error: UserError): string =>
  inert(`Nothing was changed. ${error.message} ${fixInComment(error)}`, 2000);

export const renderFailure = (message: string): string =>
  paragraphs(inert(`Tinjau could not finish. ${message}`, 2000), 'Then run the job again, or repeat the command.');

export function renderAccepted(
  results: { summary: string; warnings: string[]; committed: boolean }[],
  { pull, dryRun, openUrl }: { pull: number | null; dryRun: boolean; openUrl: string },
): string {
  if (results.length === 0) return 'Nothing was changed: a later command has replaced this one.';
  const list = fitted(results, BODY_BYTES, ({ summary, warnings }) =>
    bullet(inert(summary), ...warnings.map((warning) => `Warning: ${inert(warning)}`)),
  );
  if (!results.some(({ committed }) => committed)) return paragraphs('The default branch has this already:', list);
  if (dryRun) return paragraphs('This is a dry run. The pull request would have this:', list);
  if (pull) return paragraphs(`This takes effect once #${pull} is merged:`, list);
  return paragraphs(
    `This is on a branch, and takes effect once you [open its pull request](${openUrl}) and merge it:`,
    list,
    'To let Tinjau open it, turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.',
  );
}

export const ANSWERS_TITLE = 'Record the answers to decision reviews';

/** The text of the bot's pull request. With the title, it passes the commit rules, as a squash merge needs. */
export function renderAnswers(
  answers: { issue: number; by: string; summary: string; reason: string }[],
  closes: number[],
): string {
  return paragraphs(
    'These decisions were answered in issue comments, and the logs should say so.',
    fitted(answers, BODY_BYTES - 10_000, ({ issue, by, summary, reason }) =>
      bullet(inert(summary), `${inert(by)} (#${issue}): ${inert(reason, 500)}`),
    ),
    closes.map((number) => `Closes #${number}`).join('\n'),
    'Tinjau rebuilds this branch on every command and every review. A new command for an entry replaces the earlier one, and closing this pull request drops them all.',
  );
}

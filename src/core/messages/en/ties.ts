interface Past {
  path: string;
  commit: string;
}
interface Listed {
  paths: string[];
  more: number;
}

const listed = ({ paths, more }: Listed) => `${paths.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;

export const ties = {
  'ties.own': ({ commit }: { commit: string }) => `${commit ? `Commit ${commit}` : 'The pull request'} cites it.`,
  'ties.declared': (files: Listed) => `Its paths cover ${listed(files)}.`,
  'ties.named': ({ name }: { name: string }) => `It names ${name}.`,
  'ties.namedFolder': ({ name, path }: { name: string; path: string }) => `It names ${name}, which holds ${path}.`,
  'ties.cited': ({ place }: { place: string }) => `${place} cites it.`,
  'ties.citedEarlier': ({ place, id }: { place: string; id: string }) => `${place} cites ${id}, which it replaced.`,
  'ties.pastCited': ({ path, commit }: Past) => `${path} changed in commit ${commit}, which cites it.`,
  'ties.pastWritten': ({ path, commit }: Past) => `${path} changed together with it, in commit ${commit}.`,
  'ties.titled': ({ path }: { path: string }) => `${path} has the words of its title.`,
  'ties.related': 'Related decisions',
  'why.label.tie': 'related',
  'ties.notRead': ({ cause }: { cause: string }) =>
    `The changed lines could not be read, so related decisions and stale citations may be missing: ${cause}`,

  'ties.hook': 'These decisions are in force for the code that you just edited:',
  'ties.hook.advice':
    'Read any that bears on your change. If the change goes against one, tell the user before you go on.',

  'ties.stale': ({ name, status }: { name: string; status: string }) => `This line cites ${name}, which is ${status}.`,
  'ties.stale.follow': ({ name, title }: { name: string; title: string }) =>
    `See whether the code agrees with ${name} (${title}), and cite that.`,
  'ties.stale.hint':
    'See whether the code should still do this. If the line only tells history, say there that the decision ended.',

  'drift.title': 'Decisions and code that have parted ways',
  'drift.short': 'Drift',
  'drift.lead': 'Active decisions whose code is gone, and ended ones that the code still cites.',
  'drift.paths-gone': (files: Listed) => `All that it names is gone: ${listed(files)}`,
  'drift.cited-after-end': (files: Listed) => `Still cited in ${listed(files)}`,
  'drift.gone': 'Active, but their code is gone',
  'drift.cited': 'Ended, but still cited in the code',
  'drift.count': ({ count }: { count: number }) =>
    `${count} ${count === 1 ? 'has' : 'have'} lost the code that ${count === 1 ? 'it names' : 'they name'}.`,
  'issue.gone.title': ({ name }: { name: string }) => `The code is gone for ${name}`,
  'issue.gone': 'This decision is active, but every path that it names has been deleted or moved. Does it still hold?',
  'closing.notGone': ({ name }: { name: string }) => `${name} has a newer note, or a path that it names is back.`,
};

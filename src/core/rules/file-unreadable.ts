import { rule } from './rule.ts';

export default rule({
  id: 'file-unreadable',
  level: 'error',
  about:
    'The change leaves a log or changelog past a limit, not UTF-8, or a symbolic link. A file that it did not touch is only a warning.',
  needs: ['unreadable'],
  modes: ['change', 'all'],
  tags: ['harm'],
  check: ({ unreadable }) =>
    unreadable.map(({ file: { path, line, problem, fix }, changed }) => ({
      path,
      line,
      message: problem,
      hint: fix,
      advisory: !changed,
    })),
});

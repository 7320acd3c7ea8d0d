const WHY = '\n\nShoppers lost it on every reload.\n';
const passes = { message: `Keep the basket in storage (#31)${WHY}` };

export default {
  'commit-length': {
    about: 'The subject has 72 or more characters, counted as a reader sees them and without a closing ` (#123)`.',
    fails: { message: `Keep the basket in the local storage of the browser between all page loads (#31)${WHY}` },
    passes,
  },
  'commit-mood': {
    about:
      'The subject, after prefixes such as `fix(api):`, is surely no command in English or Indonesian. Unknown words and other languages pass.',
    fails: { message: `Stored the basket (#31)${WHY}` },
    passes: { message: `fix(cart): store the basket (#31)${WHY}` },
  },
  'commit-why': {
    about:
      'The body has only trailers, references or the subject again, and the subject has no clause such as `because`, `so that` or `agar`.',
    fails: { message: 'Keep the basket in storage (#31)\n' },
    passes: { message: 'Store the basket so that reloads keep it (#31)\n' },
  },
  'commit-reference': {
    about:
      'The message names no task or user in parentheses: `(#12)`, `(org/repo#12)`, `(ABC-12)`, `(@login)`, a URL, or a task that has a worklog.',
    fails: { message: `Keep the basket in storage${WHY}` },
    passes,
  },
};

const WHY = '\n\nShoppers lost it on every reload.\n';
const passes = { message: `Keep the basket in storage (#31)${WHY}` };

export default {
  'commit-length': {
    fails: { message: `Keep the basket in the local storage of the browser between all page loads (#31)${WHY}` },
    passes,
  },
  'commit-mood': {
    fails: { message: `Stored the basket (#31)${WHY}` },
    passes: { message: `fix(cart): store the basket (#31)${WHY}` },
  },
  'commit-why': {
    fails: { message: 'Keep the basket in storage (#31)\n' },
    passes: { message: 'Store the basket so that reloads keep it (#31)\n' },
  },
  'commit-reference': {
    fails: { message: `Keep the basket in storage${WHY}` },
    passes,
  },
};

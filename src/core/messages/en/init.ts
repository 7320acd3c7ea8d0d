export const init = {
  'init.found.source': ({ path, kind }: { path: string; kind: string }) => `${path}: ${kind}`,
};

export const init = {
  'init.found.source': ({ path, kind }: { path: string; kind: string }) => `${path}: ${kind}`,

  'init.workflow.owner': ({ paths }: { paths: string[] }) =>
    `In ${paths.join(' and ')}, replace OWNER with the account that has Tinjau.`,
  'init.workflow.taken': ({ path }: { path: string }) =>
    `${path} is there already, but does not run this part of Tinjau. Rename it, and run \`tinjau init\` again.`,
  'init.workflow.split': ({ path, review }: { path: string; review: string }) =>
    `Split ${path}. After 60 quiet days GitHub may disable a file that has a schedule, and the check with it.\n` +
    `Delete \`schedule\`, \`workflow_dispatch\` and the job \`review\` from it. Then \`tinjau init\` writes ${review}.`,
};

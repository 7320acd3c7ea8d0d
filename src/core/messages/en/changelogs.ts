export const changelogs = {};

export const commits = {};

export const historyRules = {};

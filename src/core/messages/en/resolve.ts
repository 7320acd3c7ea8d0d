export const resolve = {};

export const guess = {};

export const diagrams = {};

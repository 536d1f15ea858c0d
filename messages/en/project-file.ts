export const projectFile = {};

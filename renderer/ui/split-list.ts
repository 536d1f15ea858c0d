/** The entries of a list that was typed on one line, with English or Chinese commas. */
export const splitList = (typed: string): string[] => [
  ...new Set(typed.split(/[,，、]/).flatMap((entry) => entry.trim() || [])),
];

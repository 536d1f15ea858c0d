/** Splits typed text at English or Chinese commas, dropping blanks and duplicates. */
export const splitList = (typed: string): string[] => [
  ...new Set(typed.split(/[,，、]/).flatMap((entry) => entry.trim() || [])),
];

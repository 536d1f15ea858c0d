/** The pattern must be global. */
export const countMatches = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

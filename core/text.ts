export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The pattern must be global. */
export const countMatches = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Text as it is compared: case and full-width forms make no difference. */
export const foldCase = (text: string): string => text.normalize('NFKC').toLowerCase();

/** The name or, while that is taken, the name with 2, 3 and so on after it. */
export function uniqueName(name: string, isTaken: (name: string) => boolean, gap = ''): string {
  let numbered = name;
  for (let number = 2; isTaken(numbered); number++) numbered = `${name}${gap}${number}`;
  return numbered;
}

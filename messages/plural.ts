/** Small counts skip `toLocaleString`, whose first call would slow the start of every command. */
export const figure = (count: number): string => (count < 1000 ? String(count) : count.toLocaleString('en-US'));

/** "1 card", "2,000 cards". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

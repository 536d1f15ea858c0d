import type { Draft, Range } from './draft';
import { endsSentence, hasIdeographs } from './prose';

/** Merges drafts into one. Its range covers those that are in the same block as the first. */
export function joinDrafts([first, ...rest]: readonly Draft[]): Draft | undefined {
  if (!first) return undefined;
  const { section, block, id, className, owner } = first;
  const text = rest.reduce((joined, next) => joinTexts(joined, next.text), first.text);
  const range = rest
    .filter((next) => next.block === block)
    .reduce<Range>(([start, end], next) => [Math.min(start, next.range[0]), Math.max(end, next.range[1])], first.range);
  return { text, section, block, range, id, className, owner };
}

/** If both texts start with the same label, the label is kept only once. */
function joinTexts(first: string, second: string): string {
  const contexts = [...second.matchAll(/: |：| › /g)].map(({ 0: mark, index }) => second.slice(0, index + mark.length));
  const rest = second.slice(contexts.findLast((context) => first.startsWith(context))?.length ?? 0);
  if (hasIdeographs(first)) return `${first}${endsSentence(first) ? '' : '；'}${rest}`;
  return `${first}${endsSentence(first) ? '' : ';'} ${rest}`;
}

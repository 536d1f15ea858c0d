import { PAGE_NUMBER } from '../../../core/cards/drafting/boilerplate-words';
import { headerKindOf } from '../../../core/cards/drafting/column-words';
import type { Page, Segment } from './segments';

/** Fractions of the page's height, measured from its top and from its bottom. */
const MARGIN = 0.13;
const OUTER_MARGIN = 0.06;

const patternOf = ({ text }: Segment): string => text.replace(/\d+/g, '0');
const isWithin = (share: number, { y }: Segment, { height }: Page): boolean => Math.min(y, height - y) < height * share;

/** Finds headers, footers and page numbers, which are in a margin and repeat from page to page. */
export function runningTextOf(pages: readonly Page[], bodySize: number): Set<Segment> {
  const keyOf = (segment: Segment): string => `${Math.round(segment.y / 4)} ${patternOf(segment)}`;
  const counts = new Map<string, number>();
  const inBody = new Map<string, number>();
  const marginal = pages.flatMap((page) =>
    page.segments.flatMap((segment) => {
      const isMarginal = isWithin(MARGIN, segment, page);
      const [tally, key] = isMarginal ? [counts, keyOf(segment)] : [inBody, patternOf(segment)];
      tally.set(key, (tally.get(key) ?? 0) + 1);
      return isMarginal ? [{ segment, page }] : [];
    }),
  );
  const running = marginal.filter(({ segment, page }) => {
    const line = page.segments.filter(({ y }) => Math.abs(y - segment.y) < 2);
    const isAlone = line.length === 1;
    // This is a table row, since a table may repeat its header on every page.
    if (line.length > 3 || line.filter(({ text }) => headerKindOf(text)).length > 1) return false;
    if (PAGE_NUMBER.test(segment.text) || (isAlone && /^[-– ]*\d+(?: ?\/ ?\d+)?[-– ]*$/.test(segment.text)))
      return true;
    if (isWithin(OUTER_MARGIN, segment, page) && segment.size < bodySize * 0.9) return true;
    const repeats = counts.get(keyOf(segment)) ?? 0;
    const isNearBody = page.segments.some(
      ({ y }) => Math.abs(y - segment.y) > 2 && Math.abs(y - segment.y) < bodySize * 1.7,
    );
    const isBodyPattern = isNearBody && (inBody.get(patternOf(segment)) ?? 0) > 1;
    return (
      !/^\d+\.\d+$/.test(segment.text) &&
      repeats >= Math.max(2, pages.length * 0.3) &&
      segment.size <= bodySize * 1.3 &&
      !isBodyPattern
    );
  });
  return new Set(running.map(({ segment }) => segment));
}

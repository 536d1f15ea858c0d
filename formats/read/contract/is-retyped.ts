const NUMBER = /^[$€£¥]?\s?\d[\d,]*(?:\.\d*)?(?:e[+-]?\d+)?\s?%?$|^\.\d+$/i;
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DATE_OR_TIME = new RegExp(`^(?:\\d+|${MONTH})(?:[-/:. ,年月]+(?:\\d+|${MONTH}))+(?:日|月|\\s?[ap]m)?$`, 'i');
const TRUTH = /^(?:true|false)$/i;

const numberOf = (text: string): number => Number(text.replace(/[^\d.e+-]/gi, '')) / (text.endsWith('%') ? 100 : 1);

/**
 * Whether a cell is only what a spreadsheet made of the original on opening a CSV file:
 * `007` comes back as `7`, `1/2` as `2-Jan`, and `true` as `TRUE`.
 */
export function isRetyped(original: string, cell: string): boolean {
  if (NUMBER.test(original) && NUMBER.test(cell)) {
    // A spreadsheet shows a long number by its first six digits.
    const tolerance = /e\+/i.test(cell) ? numberOf(original) * 5e-3 : 0;
    return Math.abs(numberOf(original) - numberOf(cell)) <= tolerance;
  }
  if (TRUTH.test(original)) return original.toLowerCase() === cell.toLowerCase();
  return DATE_OR_TIME.test(original) && DATE_OR_TIME.test(cell);
}

/** Whether a spreadsheet could take the text for a number or a date. */
export const mayBeRetyped = (text: string): boolean => NUMBER.test(text) || DATE_OR_TIME.test(text) || TRUTH.test(text);

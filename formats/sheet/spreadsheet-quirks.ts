import { countMatches } from '../../core/text';

/**
 * Spreadsheets treat these as the start of a formula, even after spaces. East Asian versions accept the full-width
 * forms too.
 */
export const FORMULA_START = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

const looksLikeFormula = (text: string): boolean => FORMULA_START.test(text.replace(/^'+/, ''));

/**
 * A CSV cell has no type, so a leading apostrophe marks it as text. A formula that already starts with apostrophes gets
 * one more.
 */
export function escapeFormula(text: string): string {
  return looksLikeFormula(text) ? `'${text}` : text;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && looksLikeFormula(cell) ? cell.slice(1) : cell;
}

const NUMBER = /^[(-]?[$€£¥]?\s?(?:\d[\d,]*(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s?[%)]?$/i;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const DATE_PART = `(?:(?:19|20)\\d\\d|\\d\\d?|(?:${MONTHS.join('|')})[a-z]{0,6})`;
const DATE_OR_TIME = new RegExp(`^${DATE_PART}(?:[-/:. ,年月]{1,2}${DATE_PART}){1,5}(?:日|月|\\s?[ap]m)?$`, 'i');
/** A spreadsheet leaves `1, 2, 3` as it is. */
const LIST = /^[\d, ]+$/;
const TIME = /^(\d+):(\d+)(?::(\d+))?\s?([ap]m)?$/i;
const BOOLEAN = /^(?:true|false)$/i;

function numberOf(text: string): number {
  const size = Number(text.replace(/^\D*?(?=[\d.])|[^\d.e+-]/gi, '')) / (text.endsWith('%') ? 100 : 1);
  return /^[(-]/.test(text) ? -size : size;
}

/** Returns the numbers in a date. A month's name becomes its number, and a year keeps its last two digits. */
function dateParts(date: string): number[] {
  const parts = date.toLowerCase().match(new RegExp(DATE_PART, 'g')) ?? [];
  return parts.map((part) => MONTHS.indexOf(part.slice(0, 3)) + 1 || Number(part) % 100);
}

/** Reads a time as spreadsheets do, with the hours first. */
function secondsOf(time: string): number {
  const [, hours, minutes, seconds = 0, half] = TIME.exec(time) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hours);
  return hour * 3600 + Number(minutes) * 60 + Number(seconds);
}

const isDateOrTime = (text: string): boolean => DATE_OR_TIME.test(text) && !LIST.test(text);

/** A spreadsheet may reorder a date's parts, and add the year or the day that it lacked, or a time of zero. */
function isSameDate(original: string, cell: string): boolean {
  const [given, shown] = [dateParts(original), dateParts(cell)];
  const patternOf = (date: string): string => date.replace(/\d+/g, '0');
  if (given.length === 2 && patternOf(original) === patternOf(cell)) return given.join() === shown.join();
  for (const part of given) {
    const at = shown.indexOf(/pm$/i.test(cell) && !shown.includes(part) ? part - 12 : part);
    if (at < 0) return false;
    shown.splice(at, 1);
  }
  return shown.filter((part) => part !== 0).length <= (given.length === 2 ? 1 : 0);
}

/**
 * Whether a cell differs from the original only because a spreadsheet converted it when opening a CSV file: `007` comes
 * back as `7`, `1/2` as `2-Jan`, and `true` as `TRUE`.
 */
export function isAutoConverted(original: string, cell: string): boolean {
  if (NUMBER.test(original) && NUMBER.test(cell)) {
    // A long number keeps eleven digits or so, and only three once it is shown with an exponent.
    const tolerance = Math.abs(numberOf(original)) * (/e\+/i.test(cell) ? 5e-3 : 1e-11);
    return Math.abs(numberOf(original) - numberOf(cell)) <= tolerance;
  }
  if (BOOLEAN.test(original)) return original.toLowerCase() === cell.toLowerCase();
  if (TIME.test(original)) return secondsOf(original) === secondsOf(cell);
  return isDateOrTime(original) && isDateOrTime(cell) && isSameDate(original, cell);
}

/** Whether a spreadsheet could take the text for a number or a date. */
export const mayBeAutoConverted = (text: string): boolean =>
  NUMBER.test(text) || isDateOrTime(text) || BOOLEAN.test(text);

/** Excel's plain "CSV" is saved in the system's code page, with a question mark for each character that it lacks. */
export function hasLostCharacters(original: string, cell: string): boolean {
  const kept = new Set(cell);
  const lost = [...original].filter((character) => character > '\x7f' && !kept.has(character)).length;
  return lost > 0 && countMatches(cell, /[?\ufffd]/g) - countMatches(original, /[?\ufffd]/g) >= lost;
}

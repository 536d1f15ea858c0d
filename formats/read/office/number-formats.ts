import { format, isDateFormat, isValidFormat } from 'numfmt';

const DATE = 'yyyy-mm-dd';
const CHINESE_DATE = 'yyyy"年"m"月"d"日"';
const CHINESE_DAY = 'm"月"d"日"';

/**
 * The formats that a workbook names by number alone (ECMA-376, 18.8.30). Excel shows some of them in the reader's own
 * regional style, which the file does not record: those get an unambiguous date, or no currency sign.
 */
const BUILT_IN: readonly (readonly [code: string, ...ids: number[]])[] = [
  ['0', 1],
  ['0.00', 2],
  ['#,##0', 3],
  ['#,##0.00', 4],
  ['#,##0;(#,##0)', 5, 6, 37, 38, 41, 42],
  ['#,##0.00;(#,##0.00)', 7, 8, 39, 40, 43, 44],
  ['0%', 9],
  ['0.00%', 10],
  ['0.00E+00', 11],
  ['# ?/?', 12],
  ['# ??/??', 13],
  [DATE, 14, 30],
  ['d-mmm-yy', 15],
  ['d-mmm', 16],
  ['mmm-yy', 17],
  ['h:mm AM/PM', 18],
  ['h:mm:ss AM/PM', 19],
  ['h:mm', 20],
  ['h:mm:ss', 21],
  [`${DATE} h:mm`, 22],
  ['yyyy"年"m"月"', 27, 36, 50, 52, 57],
  [CHINESE_DAY, 28, 29, 51, 53, 54, 58],
  [CHINESE_DATE, 31],
  ['h"时"mm"分"', 32, 34, 55],
  ['h"时"mm"分"ss"秒"', 33, 35, 56],
  ['mm:ss', 45],
  ['[h]:mm:ss', 46],
  ['mm:ss.0', 47],
  ['##0.0E+0', 48],
];

/** The code of a cell's format. One that Excel itself would refuse counts as none. */
export function formatCodeOf(id: number, custom: string | undefined): string | undefined {
  // Chinese Excel writes its own words for AM and PM into the code.
  const code = custom?.replace('上午/下午', 'AM/PM') ?? BUILT_IN.find(([, ...ids]) => ids.includes(id))?.[0];
  return code && !/^(?:general|@)$/i.test(code) && isValidFormat(code) ? code : undefined;
}

const DAYS_FROM_1900_TO_1904 = 1462;
const SIGNIFICANT_DIGITS = 10;

/** A cell's value as Excel shows it. A long whole number keeps every digit, since it may be an id. */
export function displayedValue(value: number | string, code: string | undefined, countsFrom1904: boolean): string {
  if (typeof value === 'string') return code?.includes('@') ? format(code, value) : value;
  if (!code) return String(Number.isInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS)));
  const isShifted = countsFrom1904 && isDateFormat(code) && !/\[[hms]+\]/i.test(code);
  return format(code, isShifted ? value + DAYS_FROM_1900_TO_1904 : value).trim();
}

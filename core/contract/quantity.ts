/** A number that a requirement states. */
export interface Quantity {
  /** The number as the contract shows it: "2.5 s", "30", "15%". */
  readonly text: string;
  readonly measures: 'time' | 'other' | 'count';
  readonly isWhole: boolean;
}

const UNITS: readonly (readonly [spellings: string, unit: string, measures: Quantity['measures']])[] = [
  ['m/s|米/秒|米每秒', ' m/s', 'other'],
  ['cm/s|厘米/秒', ' cm/s', 'other'],
  ['km/h|kph', ' km/h', 'other'],
  ['/\\s?s(?:ec)?|(?:per|a) second|/秒', '/s', 'other'],
  ['ms|milliseconds?|毫秒', ' ms', 'time'],
  ['s|secs?|seconds?|秒钟?', ' s', 'time'],
  ['mins?|minutes?|分钟', ' min', 'time'],
  ['h|hrs?|hours?|个?小时', ' h', 'time'],
  ['%|percent', '%', 'other'],
  ['km|公里|千米', ' km', 'other'],
  ['cm|厘米', ' cm', 'other'],
  ['m|met(?:er|re)s?|米', ' m', 'other'],
  ['kg|千克|公斤', ' kg', 'other'],
  ['°|degrees?|度', '°', 'other'],
  ['hz', ' Hz', 'other'],
  ['x|×|倍', '×', 'other'],
];
const UNIT_PATTERNS = UNITS.map(([spellings]) => new RegExp(`^[\\s-]?(?:${spellings})(?![a-z])`, 'i'));

const ENGLISH_NUMBERS = 'one two three four five six seven eight nine ten'.split(' ');
const CHINESE_DIGITS = '一二三四五六七八九';
const DIGITS = '\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+(?:\\.\\d+)?';
/** Matches digits that are not part of a name ("F1", "R-7", "1.2.3", "第3章"), or a number in words. */
const NUMBER = new RegExp(
  `(?<![\\w.第#]|[a-z]-)(-?(?:${DIGITS}))(?:\\s?(?:[-–~]|to|到|至)\\s?(${DIGITS}))?(?![.:]?\\d)` +
    `|\\b(${ENGLISH_NUMBERS.join('|')})\\b|([两十${CHINESE_DIGITS}]{1,3})`,
  'gi',
);
const CLOCK = /(?<![\d:])(\d{1,2}):([0-5]\d)(?![\d:])/;
/** Matches what follows digits that are not a quantity: an ordinal, "3D", "5v5" or a list's numbering. */
const NO_QUANTITY = /^(?:[a-z]|[.)、]\s*\p{L})/iu;

function chineseNumber(word: string): number {
  const digit = (text: string): number => (text ? CHINESE_DIGITS.indexOf(text.replace('两', '二').slice(-1)) + 1 : 0);
  const [tens = '', ones] = word.split('十');
  return ones === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(ones);
}

/** The first number that a text states. One in words counts only with a unit: "two minutes", but not "one of them". */
export function quantityIn(text: string): Quantity | undefined {
  const clock = CLOCK.exec(text);
  if (clock) return { text: `${Number(clock[1]) * 60 + Number(clock[2])} s`, measures: 'time', isWhole: true };
  for (const match of text.matchAll(NUMBER)) {
    const [whole, from, to, english, chinese] = match;
    const rest = text.slice(match.index + whole.length);
    const [, unit, measures = 'count'] = UNITS[UNIT_PATTERNS.findIndex((pattern) => pattern.test(rest))] ?? [];
    const isNumbering = NO_QUANTITY.test(rest) && (match.index === 0 || /^[a-z]/i.test(rest));
    if (!unit && (!from || isNumbering)) continue;
    const inWords = english ? ENGLISH_NUMBERS.indexOf(english.toLowerCase()) + 1 : chineseNumber(chinese ?? '');
    const number = from ? (to ? `${from}–${to}` : from).replaceAll(',', '') : String(inWords);
    return { text: number + (unit ?? ''), measures, isWhole: !number.includes('.') };
  }
  return undefined;
}

import type { Kind } from '../../schemas/needs';
import { capitalise } from '../text';
import { isVerb, nameWords, verbPhraseWords, withEnglishTerms } from './name-words';

/** A number that a requirement states. */
interface Quantity {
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

export const MEMBER_FIELDS = ['symbol', 'type', 'value'] as const;
export type MemberField = (typeof MEMBER_FIELDS)[number];
/** The type is `void` for a function, and the value is empty where the text states none. */
export type MemberText = Readonly<Record<MemberField, string>>;

/** Only the start of a text is read, since that is where a name comes from. */
export const readPart = (text: string): string => text.slice(0, 400).normalize('NFKC').trim();

/** The last word of the name that matches one of these patterns decides the type. */
const TYPE_WORDS: readonly (readonly [type: string, words: RegExp])[] = [
  ['TArray<FName>', /^(?:list|inventory|backpack|items|chapters|achievements|loadout|perks|history|abilities|quests)$/],
  ['FString', /^(?:(?:nick)?name|message|text|title|password|language)$/],
  ['FVector', /^(?:location|position|velocity|direction|destination|checkpoint)$/],
  ['FRotator', /^(?:rotation|facing)$/],
  ['FLinearColor', /^colou?r$/],
  ['FName', /^(?:state|phase|mode|type|weapon|blade|skin|role|class|map|slot|difficulty|quest|equipment)$/],
  ['float', /^(?:health|hp|stamina|mana|energy|shield|armou?r|fuel|nitro|gauge|damage|progress|charge|tuning|weight)$/],
  [
    'float',
    /^(?:time|timer|clock|countdown|cooldown|delay|duration|interval|speed|rate|range|radius|distance|height)$/,
  ],
  ['float', /^(?:volume|sensitivity|chance|ratio|multiplier|gravity)$/],
  ['int32', /^(?:count|number|total|scores?|kills|deaths|points|gold|ammo|level|rank|index|id)$/],
];
const YES_OR_NO = /\bready\b|\bon\/off\b|\bon or off\b|^(?:is|has) /i;

const KEY_NAMES =
  'Tab|Esc(?:ape)?|Space(?:bar)?|Enter|Shift|Ctrl|Alt|WASD|[LRM]MB|F\\d{1,2}|(?:[Ll]eft|[Rr]ight|[Mm]iddle)[ -](?:click|mouse button)';
const KEY = new RegExp(
  `\\b(${KEY_NAMES})\\b|(空格|鼠标[左右中]键)|(?:\\b(?:[Pp]ress(?:es|ing)?|[Hh]old(?:ing)?|with|on) |按[下住]? ?)([A-Z])\\b|^([B-HJ-Z]) `,
);
/** A name that the document already gives: in backticks, in PascalCase or in snake_case. */
const GIVEN_NAME = /`([A-Za-z]\w{2,47})(?:\(\))?`|^(b?(?:[A-Z][a-z]+){2,5}|[a-z]+(?:_[a-z]+){1,4})\b/;

function typeOf(text: string, words: readonly string[], kind: Kind | undefined, quantity?: Quantity): string {
  const named = words
    .toReversed()
    .map((word) => TYPE_WORDS.find(([, pattern]) => pattern.test(word.toLowerCase()))?.[0])
    .find(Boolean);
  if (kind === 'input' || kind === 'event' || kind === 'display') return 'void';
  if (quantity) return quantity.measures === 'count' && quantity.isWhole && named !== 'float' ? 'int32' : 'float';
  if (kind !== 'data') return 'void';
  const english = withEnglishTerms(text);
  return /\bwhether\b/i.test(english) ? 'bool' : (named ?? (YES_OR_NO.test(english) ? 'bool' : 'int32'));
}

/** A number is named for what it measures: "respawn after 2.5 s" is a delay, and "first to 30 wins" a target. */
function valueWords(text: string, words: readonly string[], quantity: Quantity | undefined): readonly string[] {
  const english = withEnglishTerms(text);
  if (quantity?.measures === 'count' && /\bwins?\b/i.test(english) && /\bfirst\b|先/i.test(text)) {
    return [/\bkills?\b/i.test(english) ? 'Kills' : /\brounds?\b/i.test(english) ? 'Rounds' : 'Score', 'To', 'Win'];
  }
  const isNamed = words.some((word) => /time|delay|duration|interval|cooldown|countdown|clock|length/i.test(word));
  if (quantity?.measures !== 'time' || isNamed) return words;
  if (/\bevery\b|每隔?\s?\d/i.test(text)) return [...words, 'Interval'];
  if (!/\bafter\b|\blater\b|后/i.test(text)) return [...words, 'Duration'];
  return [...(/\brespawn/i.test(english) ? ['Respawn'] : words), 'Delay'];
}

function functionWords(text: string, nouns: readonly string[], kind: Kind | undefined): readonly string[] {
  return kind === 'event' || kind === 'display' ? nouns : (verbPhraseWords(text) ?? nouns);
}

function symbolOf(text: string, words: readonly string[], kind: Kind | undefined, type: string): string {
  const name = words.map(capitalise).join('');
  if (type === 'bool') return `b${name.replace(/(?<=.)Flag$/, '')}`;
  if (kind === 'event') return `On${name}`;
  if (kind !== 'display' || /^(?:Show|Hide|Play|Draw|Display|Mount)(?![a-z])/.test(name)) return name;
  const shown = words.filter((word) => !/^(?:show[sn]?|display(?:s|ed)?|appears?)$/i.test(word));
  return `${/sound|music|animation|音|动画/i.test(text) ? 'Play' : 'Show'}${shown.map(capitalise).join('')}`;
}

const MEASURES =
  /^(?:max|min|cost|price|limit|size|capacity|length|amount|lives|win|lasts|left|regen|bonus|cap|angle|xp|experience)$/;

/** Whether a name says what its number measures. */
export function isMeasure(symbol: string): boolean {
  const words = symbol.split(/(?=[A-Z])/).map((word) => word.toLowerCase());
  const numbers = TYPE_WORDS.filter(([type]) => type === 'float' || type === 'int32');
  return words.some((word) => MEASURES.test(word) || numbers.some(([, pattern]) => pattern.test(word)));
}

/** Whether a name reads as a function, such as `ApplyHit`, rather than a property, such as `RespawnDelay`. */
export function isFunctionName(symbol: string): boolean {
  const words = symbol.split(/(?=[A-Z])/);
  const last = words.at(-1)?.toLowerCase() ?? '';
  return isVerb(words[0] ?? '') && !TYPE_WORDS.some(([, pattern]) => pattern.test(last));
}

/** Proposes a C++ member from a requirement's text. The symbol is empty if the text has no usable word. */
export function proposeMember(wholeText: string, kind: Kind | undefined): MemberText {
  const text = readPart(wholeText);
  const key = kind === 'input' || kind === 'display' ? KEY.exec(text)?.slice(1).find(Boolean) : undefined;
  const quantity = quantityIn(text);
  const said = key ? text.replace(new RegExp(`(?<![A-Za-z])${key}(?![A-Za-z])`), ' ') : text;
  const nouns = nameWords(said);
  const type = typeOf(text, nouns, kind, quantity);
  const words = type === 'void' ? functionWords(said, nouns, kind) : valueWords(text, nouns, quantity);
  const given = GIVEN_NAME.exec(text)?.slice(1).find(Boolean);
  const made = words.length > 0 ? symbolOf(text, words, kind, type) : '';
  const symbol = given?.includes('_') ? given.split('_').map(capitalise).join('') : (given ?? made);
  return { symbol, type, value: key ?? quantity?.text ?? '' };
}

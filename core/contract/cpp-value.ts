import { quantityIn } from '../naming/propose-member';

/** The value that a card states, as a property of some type holds it. */
export interface CppValue {
  readonly value: number | boolean | string;
  /** The value of the `Units` metadata specifier. */
  readonly units?: string;
}

/** A number, or a range of them, in the unit that the card uses. */
interface StatedRange {
  readonly ends: readonly [from: number, to: number];
  /** Converts them to the engine's unit. */
  readonly factor: number;
  readonly units?: string;
}

/** The engine counts in seconds and centimetres. */
const UNITS = new Map<string, readonly [factor: number, units?: string]>([
  ['s', [1, 's']],
  ['ms', [0.001, 's']],
  ['min', [60, 's']],
  ['h', [3600, 's']],
  ['cm', [1, 'cm']],
  ['m', [100, 'cm']],
  ['km', [100_000, 'cm']],
  ['cm/s', [1, 'cm/s']],
  ['m/s', [100, 'cm/s']],
  ['km/h', [100_000 / 3600, 'cm/s']],
  ['%', [0.01]],
]);
const MULTIPLES: Readonly<Record<string, number>> = { k: 1e3, 千: 1e3, 万: 1e4, million: 1e6, 亿: 1e8 };

/** Removes the error that arithmetic adds to a decimal fraction. */
const rounded = (number: number): number => (Number.isInteger(number) ? number : Number(number.toPrecision(9)));

function numberOfLiteral(code: string): number | undefined {
  const digits = /^[-+]?(?:0x[\da-f]+|[\d.]+(?:e[-+]?\d+)?)(?=[ful]*$)/i.exec(code.replaceAll("'", ''))?.[0];
  return Number.isFinite(Number(digits)) ? Number(digits) : undefined;
}

/** Spells "1 000", "1,5", ".5", "10k" and "100hp" as "1000", "1.5", "0.5", "10000" and "100 hp". */
function withPlainDigits(stated: string): string {
  return stated
    .normalize('NFKC')
    .trim()
    .replaceAll('−', '-')
    .replace(/(?<=\d)[, _'’](?=\d{3}(?!\d))/g, '')
    .replace(/^(-?\d+),(?=\d{1,2}(?![\d,]))/, '$1.')
    .replace(/^(-?)\.(?=\d)/, '$10.')
    .replace(/(\d+(?:\.\d+)?) ?(k\b|million\b|千(?![米克])|万|亿)/gi, (_, digits: string, word: string) =>
      String(rounded(Number(digits) * (MULTIPLES[word.toLowerCase()] ?? 1))),
    )
    .replace(/^-?[\d.]+(?=[a-z])/i, '$& ');
}

function rangeIn(stated: string): StatedRange | undefined {
  const literal = numberOfLiteral(stated.trim());
  const quantity = literal === undefined ? quantityIn(withPlainDigits(stated.slice(0, 200)))?.text : String(literal);
  const [, from, to = from, unit = ''] = /^(-?[\d.]+(?:e-\d+)?)(?:–([\d.]+))? ?([^+]*)$/.exec(quantity ?? '') ?? [];
  const ends = [Number(from), Number(to)] as const;
  const [factor, units] = UNITS.get(unit) ?? [1];
  return ends.every((end) => Math.abs(end * factor) <= Number.MAX_SAFE_INTEGER) ? { ends, factor, units } : undefined;
}

const INTEGER = /^(u?)int(\d+)$/;

/** A range in the engine's unit. An integer keeps the card's own unit for a fraction of it, as in "15%" or "500 ms". */
function rangeFor(type: string, stated: string): Omit<StatedRange, 'factor'> | undefined {
  const range = rangeIn(stated);
  if (!range) return undefined;
  const { ends, factor, units } = range;
  const converted = [rounded(ends[0] * factor), rounded(ends[1] * factor)] as const;
  const isKept = INTEGER.test(type) && (!units || !converted.every(Number.isInteger));
  return isKept ? { ends } : { ends: converted, units };
}

/** The type itself if it can hold the stated value, and otherwise the smallest usual type that can. */
export function typeHolding(type: string, stated: string): string {
  const ends = INTEGER.test(type) ? rangeFor(type, stated)?.ends : undefined;
  if (!ends) return type;
  const holds = (integer: string): boolean => {
    const [, unsigned, bits] = INTEGER.exec(integer) ?? [];
    const limit = 2 ** (Number(bits) - (unsigned ? 0 : 1));
    return ends.every((end) => Number.isInteger(end) && end < limit && end >= (unsigned ? 0 : -limit));
  };
  return [type, 'int32', 'int64'].find(holds) ?? 'float';
}

function flagIn(stated: string): boolean | undefined {
  if (/^(?:true|yes|on|enabled|1|是|开启?)$/i.test(stated.trim())) return true;
  return /^(?:false|no|off|disabled|0|否|关闭?)$/i.test(stated.trim()) ? false : undefined;
}

/** The text between the quotes of `"Red"`, `TEXT("Red")` or `FName(TEXT("Red"))`. */
const quotedIn = (code: string): string | undefined => /^(?:\w+\(){0,2}"(.*)"\){0,2}$/s.exec(code)?.[1];

/** A property's initial value, if the card states one that its type can hold. A range gives its first end. */
export function cppValueOf(type: string, stated: string): CppValue | undefined {
  if (/^F(?:String|Name|Text)$/.test(type)) return stated ? { value: quotedIn(stated) ?? stated } : undefined;
  const flag = type === 'bool' ? flagIn(stated) : undefined;
  if (flag !== undefined) return { value: flag };
  const range = /^(?:u?int\d+|float|double)$/.test(type) ? rangeFor(type, stated) : undefined;
  return range && { value: range.ends[0], units: range.units };
}

/**
 * Whether an initialiser has the stated value, in the card's unit or the engine's. It is undefined if that cannot be
 * told, as for an expression.
 */
export function hasValue(code: string, stated: string): boolean | undefined {
  if (code === stated.trim()) return true;
  const quoted = quotedIn(code);
  const visible = (text: string): string => text.replace(/[\s\p{C}\\]/gu, '');
  if (quoted !== undefined) return visible(quoted) === visible(quotedIn(stated) ?? stated);
  const flag = flagIn(stated);
  if (code === 'true' || code === 'false') return flag === undefined ? undefined : code === String(flag);
  const enumerator = /^E\w+::(\w+)$/.exec(code)?.[1];
  const named = /^(?:E\w+::)?([A-Za-z]\w*)$/.exec(stated.trim())?.[1];
  if (enumerator && named) return enumerator.toLowerCase() === named.toLowerCase();
  const [number, range] = [numberOfLiteral(code), rangeIn(stated)];
  if (number === undefined || !range) return undefined;
  return [1, range.factor].some((factor) => {
    const ends = range.ends.map((end) => rounded(end * factor));
    return rounded(number) >= Math.min(...ends) && rounded(number) <= Math.max(...ends);
  });
}

/** An initialiser as a card would state it: `7.5f` is "7.5", and `TEXT("Red")` is "Red". */
export function statedValueOf(code: string): string {
  return quotedIn(code) ?? String(numberOfLiteral(code) ?? code);
}

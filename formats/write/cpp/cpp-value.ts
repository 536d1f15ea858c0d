import { stringLiteral } from './cpp-text';

export interface CppValue {
  /** Absent if the type needs no initialiser. */
  readonly literal?: string;
  /** The value of the `Units` metadata specifier. */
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
  ['%', [0.01]],
]);

const ZEROS = new Map([
  ['FVector', 'FVector::ZeroVector'],
  ['FVector2D', 'FVector2D::ZeroVector'],
  ['FRotator', 'FRotator::ZeroRotator'],
  ['FLinearColor', 'FLinearColor::White'],
]);

/** Derives a property's initial value from the value that its card states. A range gives its lower end. */
export function cppValueOf(type: string, stated: string): CppValue {
  const [, digits = '0', unit = ''] = /^(-?\d{1,9}(?:\.\d{1,9})?)(?![\d,])\s*(\S*)/.exec(stated.trim()) ?? [];
  if (type === 'bool') return { literal: String(/^(?:true|yes|on|1|是|开)$/i.test(stated.trim())) };
  if (/^u?int/.test(type)) return { literal: String(Math.trunc(Number(digits)) || 0) };
  if (type === 'float' || type === 'double') {
    const [factor, units] = UNITS.get(unit) ?? [1];
    const number = (Number(digits) * factor).toFixed(6).replace(/(?<=\.\d+?)0+$/, '');
    return { literal: type === 'float' ? `${number}f` : number, units };
  }
  if ((type === 'FString' || type === 'FName') && stated) return { literal: `TEXT(${stringLiteral(stated)})` };
  return { literal: /^E/.test(type) ? '{}' : ZEROS.get(type) };
}

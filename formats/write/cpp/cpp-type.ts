import { stringLiteral } from './cpp-text';

/** A card's type, in a form that Unreal Header Tool accepts. */
export interface CppType {
  readonly text: string;
  /** The type as written for a parameter or a return value. */
  readonly parameterType: string;
  /** Blueprints have only some of the number types. */
  readonly isForBlueprints: boolean;
  /** The classes that it points to, which the header forward-declares. */
  readonly pointees: readonly string[];
  /**
   * Why a TODO is needed: the requested type was replaced, or it names a struct or an enum that the team must include.
   */
  readonly remark?: 'unknown' | 'unreplicable' | 'include';
}

const TYPE_ALIASES = new Map(
  Object.entries({
    int32: 'int integer',
    float: 'number real',
    bool: 'boolean flag',
    uint8: 'byte',
    FString: 'string',
    FText: 'text',
    FName: 'name',
    FVector: 'vector',
  }).flatMap(([type, words]) => words.split(' ').map((word) => [word, type] as const)),
);
const NUMBER = /^(?:bool|float|double|u?int(?:8|16|32|64))$/;
const CORE_STRUCT =
  /^F(?:String|Text|Name|Vector|Vector2D|Rotator|Transform|Color|LinearColor|IntPoint|Guid|DateTime)$/;
/** A type's name contains a lower-case letter, which distinguishes it from a macro. */
const TYPE_NAME = '[A-Z0-9]\\w*[a-z]\\w*';
const ELEMENT = `(?:bool|float|double|u?int(?:8|16|32|64)|[FE]${TYPE_NAME}|[AU]${TYPE_NAME}\\*|T(?:ObjectPtr|WeakObjectPtr|SoftObjectPtr|SubclassOf|EnumAsByte)<[AUE]${TYPE_NAME}>)`;
const TYPE = new RegExp(`^(?:${ELEMENT}|T(?:Array|Set)<${ELEMENT}>|TMap<${ELEMENT}, ${ELEMENT}>)$`);

/**
 * Text that is not a valid type becomes `int32`. Maps and sets do not replicate, so a replicated one becomes an array.
 */
export function cppTypeOf(written: string, isReplicated: boolean): CppType {
  const tidy = written
    .slice(0, 200)
    .replace(/\b(?:const|class|struct)\b/g, '')
    .trim()
    .replace(/\s*([<>*,])\s*/g, '$1')
    .replaceAll(',', ', ');
  const spelt = tidy.replace(/\w+/g, (word) => TYPE_ALIASES.get(word.toLowerCase()) ?? word);
  const asked = TYPE.test(spelt) ? spelt : 'int32';
  const text = isReplicated ? asked.replace(/^T(?:Set<|Map<.*, )/, 'TArray<') : asked;
  const names = text.match(/\w+/g) ?? [];
  const isProjectType = names.some((name) => /^[FE]/.test(name) && !CORE_STRUCT.test(name));
  const remark = asked !== spelt ? 'unknown' : text !== asked ? 'unreplicable' : isProjectType ? 'include' : undefined;
  const pointee = /^(?:TObjectPtr<(\w+)>|(\w+)\*)$/.exec(text)?.slice(1).find(Boolean);
  return {
    text: text.replace(/(\w+)\*/g, 'TObjectPtr<$1>'),
    parameterType: pointee
      ? `${pointee}*`
      : NUMBER.test(text) || /^E/.test(text)
        ? text
        : `const ${text.replace(/TObjectPtr<(\w+)>/g, '$1*')}&`,
    isForBlueprints: !/\b(?:int8|int16|uint16|uint32|uint64|TWeakObjectPtr)\b/.test(text),
    pointees: names.filter((name) => /^[AU]/.test(name)),
    remark,
  };
}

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

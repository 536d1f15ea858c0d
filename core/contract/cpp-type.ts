import type { MemberText } from '../naming/propose-member';
import { typeHolding } from './cpp-value';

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
  readonly remark?: 'unknown' | 'unreplicable' | 'too-small' | 'include';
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
const ELEMENT = `(?:bool|float|double|u?int(?:8|16|32|64)|[FE]${TYPE_NAME}|[AU]${TYPE_NAME}\\*|T(?:WeakObjectPtr|SoftObjectPtr|SubclassOf|EnumAsByte)<[AUE]${TYPE_NAME}>)`;
/** The key of a map or a set needs a hash, which these structs lack. */
const KEY = `(?!F(?:Text|Rotator)\\b)${ELEMENT}`;
const TYPE = new RegExp(`^(?:${ELEMENT}|TArray<${ELEMENT}>|TSet<${KEY}>|TMap<${KEY}, ${ELEMENT}>)$`);

/** Gives every way of writing a type one spelling: "integer" is `int32`, and `TObjectPtr<AActor>` is `AActor*`. */
export function spellingOf(written: string): string {
  return written
    .slice(0, 200)
    .replace(/\b(?:const|class|struct)\b/g, '')
    .trim()
    .replace(/\s*([<>*,])\s*/g, '$1')
    .replaceAll(',', ', ')
    .replace(/TObjectPtr<(\w+)>/g, '$1*')
    .replace(/\w+/g, (word) => TYPE_ALIASES.get(word.toLowerCase()) ?? word);
}

/**
 * Text that is not a valid type becomes `int32`, and an integer grows to hold the card's value. Maps and sets do not
 * replicate, so a replicated one becomes an array.
 */
export function cppTypeOf({ type, value }: Pick<MemberText, 'type' | 'value'>, isReplicated: boolean): CppType {
  const spelt = spellingOf(type);
  const valid = TYPE.test(spelt) ? spelt : 'int32';
  const sendable = isReplicated ? valid.replace(/^T(?:Set<|Map<.*, )/, 'TArray<') : valid;
  const text = typeHolding(sendable, value);
  const names = text.match(/\w+/g) ?? [];
  const remarks = [
    ['unknown', valid !== spelt],
    ['unreplicable', sendable !== valid],
    ['too-small', text !== sendable],
    ['include', names.some((name) => /^[FE]/.test(name) && !CORE_STRUCT.test(name))],
  ] as const;
  return {
    text: text.replace(/(\w+)\*/g, 'TObjectPtr<$1>'),
    parameterType: NUMBER.test(text) || /^E|\*$/.test(text) ? text : `const ${text}&`,
    isForBlueprints: !/\b(?:int8|int16|uint16|uint32|uint64|TWeakObjectPtr)\b/.test(text),
    pointees: names.filter((name) => /^[AU]/.test(name)),
    remark: remarks.find(([, applies]) => applies)?.[0],
  };
}

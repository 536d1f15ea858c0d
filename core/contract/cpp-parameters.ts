import { type CppType, cppTypeOf } from './cpp-type';

export interface CppParameter {
  readonly name: string;
  readonly type: CppType;
}

/** Splits at the commas that are outside angle brackets. */
const SEPARATOR = /,(?![^<]*>)/;
const DECLARATION = /^(.+?)\s*&?\s*\b([A-Za-z]\w*)\s*(?:=.*)?$/s;

/** Reads a function's parameters. The result is undefined if any of them is not a type and a name that Unreal accepts. */
export function cppParametersOf(written: string): CppParameter[] | undefined {
  const declarations = written
    .slice(0, 1000)
    .split(SEPARATOR)
    .filter((each) => each.trim());
  const parameters = declarations.flatMap((declaration) => {
    const [, spelt = '', name] = DECLARATION.exec(declaration.trim()) ?? [];
    const type = cppTypeOf({ type: spelt, value: '' }, false);
    return name && type.remark !== 'unknown' ? { name, type } : [];
  });
  return new Set(parameters.map(({ name }) => name)).size === declarations.length ? parameters : undefined;
}

/** What a program can rely on in the command line's output, as lists that a later version may only add to. */

/** Each spelling of each option in a help page, with `VALUE` or each of the choices that it takes. */
export function optionsIn(help: string): string[] {
  return [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)(?: (\S+))?/gm)].flatMap(([, short, long, takes]) => {
    const values = takes?.includes('|') ? takes.split('|') : [takes && 'VALUE'];
    return values.map((value) => [short, long, value].filter(Boolean).join(' '));
  });
}

/** The path and type of each value, such as `findings[].line: number`. A key that is a card's id is written `*`. */
export function keysIn(json: unknown, path = ''): string[] {
  if (json === null) return [];
  if (typeof json !== 'object') return [`${path}: ${typeof json}`];
  const keys = Object.entries(json).flatMap(([key, value]) => {
    if (Array.isArray(json)) return keysIn(value, `${path}[]`);
    const step = /^R-\d+$/.test(key) ? '*' : key;
    return keysIn(value, path ? `${path}.${step}` : step);
  });
  return [...new Set(keys)];
}

/** The arguments of a recorded command line, with the fixtures' paths in place of their names. */
export function argvOf(line: string, folder: string): string[] {
  const paths: Record<string, string> = {
    EVERY_FIELD: 'formats/project/fixtures/version-1.septet.json',
    SIGNED: 'formats/project/fixtures/version-1-signed.septet.json',
    CLEAN: 'tests/release/fixtures/clean.septet.json',
    WARNED: 'tests/release/fixtures/warned.septet.json',
    DOCUMENT: 'tests/release/fixtures/scoring.md',
    SOURCE: 'tests/release/fixtures/Source',
    OUT: `${folder}/out`,
  };
  return line.split(' ').map((word) => paths[word] ?? word);
}

import type { ObjectPath } from './package-header';

/** What `DefaultEngine.ini` says about a game's maps and classes. */
export interface ProjectSettings {
  /** The package of the map that the game starts on. */
  readonly defaultMap?: string;
  /** The package of the map that is shown during seamless travel. */
  readonly transitionMap?: string;
  readonly defaultMode?: ObjectPath;
  /** A map with no GameMode of its own takes the first of these whose prefix its name has. */
  readonly modesByPrefix: readonly { readonly prefix: string; readonly mode: ObjectPath }[];
  readonly gameInstance?: ObjectPath;
  /** The new name of each C++ class that was renamed, by its old name in lower case. */
  readonly renamedClasses: ReadonlyMap<string, string>;
}

const unquoted = (text: string): string => text.trim().replace(/^"(.*)"$/, '$1');

/** Reads `/Game/Modes/GM_Raid.GM_Raid_C`, bare or in `Class'…'`. */
function pathIn(text: string | undefined): ObjectPath | undefined {
  const [, holder, name = ''] = /(\/[^.'"]+)(?:\.([^'"]+))?/.exec(text ?? '') ?? [];
  return holder ? { package: holder, name } : undefined;
}

/** One field of a value such as `(OldName="A",NewName="B")`. */
function fieldIn(struct: string, name: string): string | undefined {
  const value = new RegExp(`[(,]\\s*(?:${name})\\s*=([^,)]*)`, 'i').exec(struct)?.[1];
  return value && unquoted(value);
}

const MAX_LINE_LENGTH = 2000;

export function readProjectSettings(ini: string): ProjectSettings {
  // A line that starts with `+` adds to a list. One that starts with `-` or `;` sets nothing.
  const entries = ini.split(/[\r\n]+/).flatMap((line) => {
    const [, key, value] = /^[+.]?(\w+)\s*=(.*)/.exec(line.slice(0, MAX_LINE_LENGTH).trim()) ?? [];
    return key && value !== undefined ? [{ key: key.toLowerCase(), value: unquoted(value) }] : [];
  });
  const all = (...keys: string[]): string[] =>
    entries.flatMap(({ key, value }) => (keys.some((each) => each.toLowerCase() === key) ? value : []));
  const last = (key: string): ObjectPath | undefined => pathIn(all(key).at(-1));
  const renames = all('ActiveClassRedirects', 'ClassRedirects').flatMap((struct) => {
    const [from, to] = ['OldClassName|OldName', 'NewClassName|NewName'].map((name) =>
      fieldIn(struct, name)?.split('.').at(-1),
    );
    return from && to ? [[from.toLowerCase(), to] as const] : [];
  });
  return {
    defaultMap: last('GameDefaultMap')?.package,
    transitionMap: last('TransitionMap')?.package,
    defaultMode: last('GlobalDefaultGameMode'),
    modesByPrefix: all('GameModeMapPrefixes').flatMap((struct) => {
      const [prefix, mode] = [fieldIn(struct, 'Name'), pathIn(fieldIn(struct, 'GameMode'))];
      return prefix && mode ? { prefix, mode } : [];
    }),
    gameInstance: last('GameInstanceClass'),
    renamedClasses: new Map(renames),
  };
}

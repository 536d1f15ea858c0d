import { readdirSync, readFileSync } from 'node:fs';

export interface Line {
  readonly file: string;
  /** The words of the `#` line above it. */
  readonly labels: readonly string[];
  readonly text: string;
}

/** The lines of every file in one of this directory's folders, in the order of the files' names. */
export function readBlocks(folder: string): Line[] {
  const directory = new URL(`${folder}/`, import.meta.url);
  return readdirSync(directory)
    .sort()
    .flatMap((name) => {
      let labels: string[] = [];
      return readFileSync(new URL(name, directory), 'utf8')
        .split(/\r?\n/)
        .flatMap((text) => {
          if (text.startsWith('# ')) labels = text.slice(2).split(' ');
          return text === '' || text.startsWith('# ') ? [] : [{ file: `${folder}/${name}`, labels, text }];
        });
    });
}

import type { Scan } from '../../core/scan/scan';
import { scanProject } from '../../formats/read/scan-project';

/** The scan of a folder called Arena with these files in it. */
export function scanOf(files: Readonly<Record<string, string | Uint8Array>>): Promise<Scan> {
  return scanProject({
    name: 'Arena',
    list: async () => ({ files: Object.keys(files), passed: [] }),
    async read(path, { offset, length }) {
      const contents = files[path] ?? '';
      return (typeof contents === 'string' ? new TextEncoder().encode(contents) : contents).slice(
        offset,
        offset + length,
      );
    },
  });
}

/** A header with one reflected class, whose members start on line 5. */
export function headerOf(name: string, parent: string, members = ''): string {
  return `UCLASS()\nclass ARENA_API ${name} : public ${parent}\n{\n\tGENERATED_BODY()\n${members}\n};\n`;
}

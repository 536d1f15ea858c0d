import type { Scan } from '../../core/scan/scan';
import { scanFiles } from '../../formats/read/cpp/scan-files';

/** The scan of a folder called Arena with these files in it. */
export function scanOf(files: Readonly<Record<string, string | Uint8Array>>): Promise<Scan> {
  const found = Object.entries(files).map(([file, contents]) => ({
    file,
    bytes: typeof contents === 'string' ? new TextEncoder().encode(contents) : contents,
  }));
  return scanFiles('Arena', found);
}

/** A header with one reflected class, whose members start on line 5. */
export function headerOf(name: string, parent: string, members = ''): string {
  return `UCLASS()\nclass ARENA_API ${name} : public ${parent}\n{\n\tGENERATED_BODY()\n${members}\n};\n`;
}

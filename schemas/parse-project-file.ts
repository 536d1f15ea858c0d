import type { z } from 'zod';
import { own } from './json';
import { type ProjectFile, projectFileSchema } from './project';

/** Validates a project file's value and fills in its defaults. Every key is kept. */
export function parseProjectFile(json: unknown): z.ZodSafeParseResult<ProjectFile> {
  const result = projectFileSchema.safeParse(json);
  restoreProtoKeys(json, result.data);
  return result;
}

/** zod drops any key named `__proto__`, but a class id in the layout or a script's own key may have that name. */
function restoreProtoKeys(given: unknown, parsed: unknown): void {
  if (given === parsed || typeof given !== 'object' || typeof parsed !== 'object' || !given || !parsed) return;
  for (const key of Object.keys(given)) {
    const value = own(given, key);
    if (key !== '__proto__') restoreProtoKeys(value, own(parsed, key));
    else Object.defineProperty(parsed, key, { value, enumerable: true, writable: true, configurable: true });
  }
}

import { isAbsolute, relative, resolve, sep } from 'node:path';
import { Refusal } from '../messages/refusal';
import { message } from '../messages/translator';

/** Resolves `name` under `folder`, and throws if the result is outside the folder. */
export function pathInside(folder: string, name: string): string {
  const path = resolve(folder, name);
  const relativePath = relative(folder, path);
  if (relativePath.split(sep)[0] === '..' || isAbsolute(relativePath))
    throw new Refusal(message('disk.outside', { path: name }));
  return path;
}

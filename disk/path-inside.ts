import { isAbsolute, relative, resolve, sep } from 'node:path';
import { Refusal } from '../messages/refusal';
import { message } from '../messages/translator';

/** The full path of `name` under `folder`. Refuses a name that leads out of it. */
export function pathInside(folder: string, name: string): string {
  const path = resolve(folder, name);
  const way = relative(folder, path);
  if (way.split(sep)[0] === '..' || isAbsolute(way)) throw new Refusal(message('disk.outside', { path: name }));
  return path;
}

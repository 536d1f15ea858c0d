import { app } from 'electron';
import { z } from 'zod';
import { remembered } from './user-data';

const MOST_RECENT = 10;
const recent = remembered('recent', z.array(z.string()));

/** Lists the newest first. Their existence is not checked, since an offline network drive would delay start-up. */
export function recentPaths(): string[] {
  return recent.read() ?? [];
}

export function rememberPath(path: string): void {
  recent.write([...new Set([path, ...recentPaths()])].slice(0, MOST_RECENT));
  app.addRecentDocument(path);
}

export function forgetPath(path: string): void {
  recent.write(recentPaths().filter((other) => other !== path));
}

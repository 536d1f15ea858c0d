import { app } from 'electron';
import { z } from 'zod';
import { remembered } from './user-data';

const MOST_RECENT = 10;
const recent = remembered('recent', z.array(z.string()));

/** Newest first. They are not looked for: a network drive that is away would hold up the start. */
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

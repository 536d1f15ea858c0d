import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, screen } from 'electron';
import { z } from 'zod';

export function journalFolder(): string {
  return join(app.getPath('userData'), 'journals');
}

export interface UserDataFile<Value> {
  read(): Value | undefined;
  write(value: Value): void;
}

/** A JSON file that is kept between runs. Losing it is no reason to interrupt the user, so neither method throws. */
function userDataFile<Value>(name: string, schema: z.ZodType<Value>): UserDataFile<Value> {
  const path = (): string => join(app.getPath('userData'), `${name}.json`);
  return {
    read() {
      try {
        return schema.parse(JSON.parse(readFileSync(path(), 'utf8')));
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        writeFileSync(path(), JSON.stringify(value));
      } catch (error) {
        console.warn(error);
      }
    },
  };
}

/** The folder in which a file dialog was last answered. */
export const folderOfLastRun = userDataFile('folder', z.string());

const MAX_RECENT = 10;
const recent = userDataFile('recent', z.array(z.string()));

/** Lists the newest first. Their existence is not checked, since an offline network drive would delay start-up. */
export function recentPaths(): string[] {
  return recent.read() ?? [];
}

export function addRecentPath(path: string): void {
  recent.write([...new Set([path, ...recentPaths()])].slice(0, MAX_RECENT));
  app.addRecentDocument(path);
}

export function removeRecentPath(path: string): void {
  recent.write(recentPaths().filter((other) => other !== path));
}

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() });
type WindowBounds = z.infer<typeof boundsSchema>;

const lastBounds = userDataFile('window', boundsSchema);
const FIRST_SIZE = { width: 1520, height: 940 };
const CASCADE = 28;

/** Returns the last window's bounds, kept on a connected screen and offset from the windows already open. */
export function savedBounds(openWindows: number): WindowBounds {
  const last = lastBounds.read();
  const area = (last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min((last ?? FIRST_SIZE).width, area.width);
  const height = Math.min((last ?? FIRST_SIZE).height, area.height);
  const within = (wanted: number | undefined, start: number, room: number): number =>
    Math.round(Math.max(start, Math.min((wanted ?? start + room / 2) + openWindows * CASCADE, start + room)));
  return {
    x: within(last?.x, area.x, area.width - width),
    y: within(last?.y, area.y, area.height - height),
    width,
    height,
    maximized: last?.maximized ?? false,
  };
}

export function saveBounds(window: BrowserWindow): void {
  lastBounds.write({ ...window.getNormalBounds(), maximized: window.isMaximized() });
}

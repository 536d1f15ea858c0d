import { type BrowserWindow, screen } from 'electron';
import { z } from 'zod';
import { remembered } from './user-data';

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() });
type Bounds = z.infer<typeof boundsSchema>;

const lastBounds = remembered('window', boundsSchema);
const FIRST_SIZE = { width: 1520, height: 940 };
const CASCADE = 28;

/** Returns the last window's bounds, kept on a connected screen and offset from the windows already open. */
export function savedBounds(openWindows: number): Bounds {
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

export function rememberBounds(window: BrowserWindow): void {
  lastBounds.write({ ...window.getNormalBounds(), maximized: window.isMaximized() });
}

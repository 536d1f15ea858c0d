import { z } from 'zod';
import { NET_MODES, TRAVEL_MODES } from './game';
import { openObject } from './json';

export const gameMapSchema = openObject({
  id: z.string().min(1),
  name: z.string(),
  /** The id of its GameMode. Without one the engine's own is used. */
  mode: z.string().optional(),
  /** It overrides the game's, as for a menu that runs offline. */
  net: z.enum(NET_MODES).optional(),
});

export type GameMap = z.infer<typeof gameMapSchema>;

/** An arrow from one map to another, or to the same map for the next round. */
export const travelSchema = openObject({ from: z.string(), to: z.string(), kind: z.enum(TRAVEL_MODES) });

export type Travel = z.infer<typeof travelSchema>;

/** A travel has no id: it is known by its two maps. */
export function travelKey({ from, to }: Pick<Travel, 'from' | 'to'>): string {
  return JSON.stringify([from, to]);
}

import type { GameMap } from '../../schemas/maps';
import { patched, sortedBy } from '../collections';
import { uniqueName } from '../text';
import { rosterIn } from './class-setup';
import { type CodeClass, isLeftOut, type Scan, type StockPacks } from './scan';

/**
 * A game's maps, if any of them has a GameMode of the project. The default map is first. The one whose GameMode names the
 * most classes is last, which makes it the main map.
 */
export function mapsOfScan(scan: Scan, chosen: readonly CodeClass[], packs: StockPacks): GameMap[] | undefined {
  const byName = new Map(chosen.map((each) => [each.name, each]));
  const own = (scan.maps ?? []).filter((each) => !isLeftOut(each, packs));
  const sorted = sortedBy(own, ({ isDefault, mode = '' }) => {
    const found = byName.get(mode);
    return isDefault ? -2 : found ? rosterIn(scan, found).size : -1;
  });
  const ids = new Set<string>();
  const maps = sorted.map(({ name, mode = '' }) => {
    const id = uniqueName(name, (each) => ids.has(each), ' ');
    ids.add(id);
    return patched<GameMap>({ id, name: id }, { mode: byName.get(mode)?.name });
  });
  return maps.some(({ mode }) => mode) ? maps : undefined;
}

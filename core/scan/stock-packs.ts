import { groupBy } from '../collections';
import { chosenClasses } from './classes-of-scan';
import { allPacksIn, type Scan } from './scan';

/** A pack of stock or marketplace content, with what it would add to a project. */
export interface StockPack {
  readonly name: string;
  readonly classes: number;
  readonly maps: number;
}

/** The packs that a project of this scan leaves out, wholly or in part, unless they are asked for. */
export function stockPacksOf(scan: Scan): StockPack[] {
  const maps = groupBy(scan.maps ?? [], ({ pack }) => pack);
  const names = allPacksIn(scan);
  if (names.size === 0) return [];
  const used = new Set(chosenClasses(scan, new Set()));
  const added = groupBy(
    chosenClasses(scan, names).filter((each) => !used.has(each)),
    ({ asset }) => asset?.pack,
  );
  return [...names]
    .sort()
    .map((name) => ({ name, classes: added.get(name)?.length ?? 0, maps: maps.get(name)?.length ?? 0 }))
    .filter((pack) => pack.classes + pack.maps > 0);
}

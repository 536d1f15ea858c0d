import type { ProjectClass } from '../../../schemas/project-class';
import { groupBy, groupByEach } from '../../collections';
import { memoize } from '../../memoize';
import { prefixOf } from '../../project/class-names';
import { type CodeClass, lineageOf, type Scan } from '../scan';

/** The names, in lower case, that a class's asset may have. One that is marked as a Blueprint may have kept its C++ prefix. */
export function assetNamesOf({ name, blueprint, base }: ProjectClass): string[] {
  const names = base === 'Backend' ? [] : blueprint ? [name, name.slice(prefixOf(name).length)] : [name];
  return names.map((each) => each.toLowerCase());
}

const blueprintsByName = memoize(({ classes }: Scan) => groupBy(classes, ({ asset }) => asset?.name.toLowerCase()));

/** Assets in different folders may share a name. The class's own folder then decides, and else the game's own content. */
export function blueprintFor(scan: Scan, projectClass: ProjectClass): CodeClass | undefined {
  const namesakes = assetNamesOf(projectClass).flatMap((name) => blueprintsByName(scan).get(name) ?? []);
  return (
    namesakes.find(({ name }) => name === projectClass.id) ??
    namesakes.find(({ asset }) => asset?.folder === projectClass.folder) ??
    namesakes.find(({ asset }) => !asset?.pack) ??
    namesakes[0]
  );
}

const descendantsIn = memoize((scan: Scan) =>
  groupByEach(
    scan.classes.filter(({ asset }) => !asset?.pack),
    (each) => lineageOf(scan, each).slice(1),
  ),
);

/**
 * A class is often C++ with one Blueprint child, which the contract does not list, and which is what the game spawns. With
 * several children, none of them speaks for the class.
 */
export function withOnlyChild(scan: Scan, codeClass: CodeClass, isListed: (each: CodeClass) => boolean): CodeClass {
  const descendants = codeClass.asset ? [] : (descendantsIn(scan).get(codeClass) ?? []);
  if (descendants.some((each) => !each.asset || isListed(each))) return codeClass;
  const depth = codeClass.ancestors.length + descendants.length;
  return descendants.find(({ ancestors }) => ancestors.length === depth) ?? codeClass;
}

/** The editor shows `IsDead` as "Is Dead" and an override as "Event Fire", and the engine ignores case. */
export const blueprintMemberKey = (name: string): string => name.replace(/^Event |\s/g, '').toLowerCase();

/** A Blueprint has one Float, and its structs, enums and classes need no prefix. */
export const blueprintTypeKey = (type: string): string =>
  type
    .replace(/\bdouble\b/g, 'float')
    .replace(/TEnumAsByte<(\w+)>/g, '$1')
    .replace(/\b[AUFE]_?(?=[A-Z])/g, '')
    .toLowerCase();

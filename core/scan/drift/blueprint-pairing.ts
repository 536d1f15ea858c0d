import type { ProjectClass } from '../../../schemas/project-class';
import { groupBy, groupByEach, sortedBy } from '../../collections';
import { memoize } from '../../memoize';
import { prefixOf } from '../../project/class-names';
import { type CodeClass, fileStemOf, lineageOf, type Scan } from '../scan';

/** The names, in lower case, that a class's asset may have. One that is marked as a Blueprint may have kept its C++ prefix. */
export function assetNamesOf({ name, blueprint, base }: ProjectClass): string[] {
  const names = base === 'Backend' ? [] : blueprint ? [name, name.slice(prefixOf(name).length)] : [name];
  return names.map((each) => each.toLowerCase());
}

/** Assets in different folders may share a name. These tell which is a class's own, the surest first. */
const PREFERENCES: readonly ((blueprint: CodeClass, projectClass: ProjectClass) => boolean)[] = [
  ({ name }, { id }) => name === id,
  ({ asset }, { folder }) => asset?.folder === folder,
  ({ asset }) => !asset?.pack,
  () => true,
];

/** The Blueprint of each of these classes. An asset stands for one class, so a namesake never passes for a missing one. */
export function blueprintsFor(scan: Scan, classes: readonly ProjectClass[]): Map<ProjectClass, CodeClass> {
  // A file that was copied outside the editor still holds the name of its original.
  const originalsFirst = sortedBy(scan.classes, ({ asset, file }) => Number(asset?.name !== fileStemOf(file)));
  const byName = groupBy(originalsFirst, ({ asset }) => asset?.name.toLowerCase());
  const blueprints = new Map<ProjectClass, CodeClass>();
  const taken = new Set<CodeClass>();
  for (const isPreferred of PREFERENCES) {
    for (const projectClass of classes.filter((each) => !blueprints.has(each))) {
      const namesakes = assetNamesOf(projectClass).flatMap((name) => byName.get(name) ?? []);
      const found = namesakes.find((each) => !taken.has(each) && isPreferred(each, projectClass));
      if (!found) continue;
      blueprints.set(projectClass, found);
      taken.add(found);
    }
  }
  return blueprints;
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

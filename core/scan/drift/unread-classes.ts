import type { ProjectClass } from '../../../schemas/project-class';
import { owningActor } from '../../project/class-facts';
import { classNamesOf } from '../../project/class-names';
import { type CodeClass, fileStemOf, lineageOf, type Scan, type SkippedFile } from '../scan';
import type { Pairing } from './pairing';

const isSource = (file: string): boolean => /\.(?:cpp|cc|inl)$/i.test(file);

/** A large class is often spread over `Hero.cpp`, `Hero_Combat.cpp` and so on. */
function isNamedAfter({ file }: SkippedFile, stems: readonly string[]): boolean {
  return stems.some((stem) => `${fileStemOf(file)}_`.toLowerCase().startsWith(`${stem}_`.toLowerCase()));
}

/** The skipped file that holds part of a class or of one of its parents. */
function skippedPartOf(scan: Scan, codeClass: CodeClass): SkippedFile | undefined {
  const lineage = lineageOf(scan, codeClass);
  const files = lineage.flatMap((each) => [each, ...each.definitions]).map(({ file }) => file);
  const stems = [...lineage.map(({ name }) => name), codeClass.root].map((name) => name.slice(1));
  return scan.skipped.find((each) => isNamedAfter(each, [...stems, ...new Set(files.map(fileStemOf))]));
}

/** A file that is too large or is not text holds no gameplay class, unless its name says so. */
function mayHoldAnyClass({ reason }: SkippedFile): boolean {
  return reason.id !== 'code.skipped.too-large' && reason.id !== 'code.skipped.binary';
}

/**
 * The contract's classes that cannot be checked, each with a skipped file that may hold its code. What was read of such
 * a class proves neither that it matches nor that it drifted.
 */
export function unreadClassesOf({ project, scan, classes }: Pairing): Map<ProjectClass, SkippedFile> {
  const names = classNamesOf(project);
  const stems = [...names.values(), ...scan.classes.map(({ name }) => name)].map((name) => name.slice(1));
  const strays = scan.skipped.filter((each) => mayHoldAnyClass(each) && !isNamedAfter(each, stems));

  const skippedFor = (projectClass: ProjectClass): SkippedFile | undefined => {
    const found = classes.get(projectClass);
    if (found) {
      const lacksSource = found.functions.length > 0 && !found.definitions.some(({ file }) => isSource(file));
      return skippedPartOf(scan, found) ?? strays.find(({ file }) => lacksSource && isSource(file));
    }
    const own = [projectClass.name, names.get(projectClass) ?? projectClass.name].map((name) => name.slice(1));
    return scan.skipped.find((each) => isNamedAfter(each, own)) ?? strays.find(({ file }) => !isSource(file));
  };
  return new Map(
    [...names.keys()].flatMap((projectClass) => {
      // A component is copied and reset by its owning actor.
      const owner = owningActor(project, projectClass);
      const skipped = skippedFor(projectClass) ?? (names.has(owner) ? skippedFor(owner) : undefined);
      return skipped ? [[projectClass, skipped] as const] : [];
    }),
  );
}

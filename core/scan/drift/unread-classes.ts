import type { ProjectClass } from '../../../schemas/project-class';
import { owningActor } from '../../project/class-facts';
import { classNamesOf } from '../../project/class-names';
import { type CodeClass, fileStemOf, isAssetFile, lineageOf, type Scan, type SkippedFile } from '../scan';
import { assetNamesOf } from './blueprint-pairing';
import type { Pairing } from './pairing';

const isSource = (file: string): boolean => /\.(?:cpp|cc|inl)$/i.test(file);

/** A large class is often spread over `Hero.cpp`, `Hero_Combat.cpp` and so on. */
function isNamedAfter({ file }: SkippedFile, stems: readonly string[]): boolean {
  return stems.some((stem) => `${fileStemOf(file)}_`.toLowerCase().startsWith(`${stem}_`.toLowerCase()));
}

/** The skipped file that holds part of a class's C++, or of its parents'. */
function skippedPartOf(scan: Scan, skipped: readonly SkippedFile[], codeClass: CodeClass): SkippedFile | undefined {
  const lineage = lineageOf(scan, codeClass).filter(({ asset }) => !asset);
  const files = lineage.flatMap((each) => [each, ...each.definitions]).map(({ file }) => file);
  const stems = [...lineage.map(({ name }) => name), codeClass.root].map((name) => name.slice(1));
  return skipped.find((each) => isNamedAfter(each, [...stems, ...new Set(files.map(fileStemOf))]));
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
  const skipped = scan.skipped.filter(({ file }) => !isAssetFile(file) && !/\.(?:ini|uplugin)$/i.test(file));
  const inCpp = scan.classes.filter(({ asset }) => !asset);
  const stems = [...names.values(), ...inCpp.map(({ name }) => name)].map((name) => name.slice(1));
  const strays = skipped.filter((each) => mayHoldAnyClass(each) && !isNamedAfter(each, stems));
  // A skipped header or folder may hold a class that was not found, or a Blueprint's unknown parent.
  const mayDeclareClass = strays.find(({ file }) => !isSource(file));
  // An asset holds only the class of its own name.
  const assets = new Map(
    scan.skipped
      .filter(({ file }) => /\.uasset$/i.test(file))
      .map((each) => [fileStemOf(each.file).toLowerCase(), each]),
  );
  const skippedAsset = (wanted: readonly string[]): SkippedFile | undefined =>
    wanted.flatMap((name) => assets.get(name.toLowerCase()) ?? [])[0];

  const skippedFor = (projectClass: ProjectClass): SkippedFile | undefined => {
    const found = classes.get(projectClass);
    if (found?.asset) {
      const part = skippedAsset([found.asset.name, fileStemOf(found.root)]) ?? skippedPartOf(scan, skipped, found);
      return part ?? (found.base ? undefined : mayDeclareClass);
    }
    if (found) {
      const lacksSource = found.functions.length > 0 && !found.definitions.some(({ file }) => isSource(file));
      return skippedPartOf(scan, skipped, found) ?? strays.find(({ file }) => lacksSource && isSource(file));
    }
    const [asset, name] = [skippedAsset(assetNamesOf(projectClass)), names.get(projectClass)];
    if (asset || name === undefined) return asset;
    const own = [projectClass.name, name].map((each) => each.slice(1));
    return skipped.find((each) => isNamedAfter(each, own)) ?? mayDeclareClass;
  };
  return new Map(
    project.classes.flatMap((projectClass) => {
      // A component is copied and reset by its owning actor.
      const file = skippedFor(projectClass) ?? skippedFor(owningActor(project, projectClass));
      return file ? [[projectClass, file] as const] : [];
    }),
  );
}

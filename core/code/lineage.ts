import { groupBy } from '../group-by';
import type { Assignment, CodeClass, Definition, Scan } from './scan';

/** The class and then its parents in the scanned code, the nearest first. */
export function lineageOf({ classes }: Scan, codeClass: CodeClass): CodeClass[] {
  return [codeClass, ...codeClass.ancestors.flatMap((index) => classes[index] ?? [])];
}

/** The assignments in the constructors of a class and its parents, in reverse order of execution. */
export function defaultsOf(scan: Scan, codeClass: CodeClass): Assignment[] {
  return lineageOf(scan, codeClass).flatMap(ownDefaultsOf);
}

export function ownDefaultsOf({ definitions }: CodeClass): Assignment[] {
  return definitions.flatMap(({ assignments }) => assignments.toReversed());
}

/** The functions of these classes that are reachable from `entries`, each mapped to the entry point that reaches it. */
export function reachedFrom(
  classes: readonly CodeClass[],
  entries: Iterable<string>,
  through: 'calls' | 'unguardedCalls' | 'reads' = 'calls',
): Map<Definition, string> {
  const byName = groupBy(
    classes.flatMap(({ definitions }) => definitions),
    ({ name }) => name,
  );
  const reached = new Map<Definition, string>();
  const pending = new Map([...entries].map((entry) => [entry, entry]));
  for (const [name, entry] of pending) {
    for (const definition of byName.get(name) ?? []) {
      reached.set(definition, entry);
      for (const called of definition[through]) if (!pending.has(called)) pending.set(called, entry);
    }
  }
  return reached;
}

/** Extracts `AFoo` from `AFoo::StaticClass()`. */
export function staticClassIn({ value }: Assignment): string | undefined {
  return /^(\w+)::StaticClass\(\)$/.exec(value)?.[1];
}

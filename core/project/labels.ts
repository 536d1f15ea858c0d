import type { Project } from '../../schemas/project';

const distinct = (labels: readonly (string | undefined)[]): string[] =>
  [...new Set(labels)].flatMap((label) => label || []);

/** The features that cards are tagged with, in the order in which they first appear. */
export function tagsOf({ requirements }: Project): string[] {
  return distinct([...requirements.values()].flatMap(({ tags }) => tags ?? []));
}

export function sectionsOf({ requirements }: Project): string[] {
  return distinct(Array.from(requirements.values(), ({ section }) => section));
}

export function ownersOf({ classes, requirements }: Project): string[] {
  return distinct([...classes, ...requirements.values()].map(({ owner }) => owner));
}

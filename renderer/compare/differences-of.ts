import { groupBy } from '../../core/collections';
import { compareProblems, type ProblemChanges } from '../../core/compare/compare-problems';
import { type Comparison, compareProjects, type ProjectChange } from '../../core/compare/compare-projects';
import { classOf } from '../../core/project/classes';
import type { Finding } from '../../core/rules/finding';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';

export interface CardDifferences {
  readonly changes: readonly ProjectChange[];
  readonly gained: readonly Finding[];
  readonly lost: readonly Finding[];
  /** The class that the card was in, if the card has been moved or removed. */
  readonly previousClass?: ProjectClass;
}

/** A comparison, with its results indexed by card id for the board. */
export interface Differences {
  readonly comparison: Comparison;
  readonly problems: ProblemChanges;
  readonly cards: ReadonlyMap<string, CardDifferences>;
}

export function differencesOf(earlier: Project, project: Project): Differences {
  const comparison = compareProjects(earlier, project);
  const problems = compareProblems(comparison);
  const ofCards = comparison.changes.filter(({ of }) => of === 'requirement' || of === 'link');
  const changesById = groupBy(ofCards, ({ id }) => id);
  const gained = groupBy(problems.gained, ({ requirement }) => requirement);
  const lost = groupBy(problems.lost, ({ requirement }) => requirement);
  const cards = new Map<string, CardDifferences>();
  for (const id of new Set([...changesById.keys(), ...gained.keys(), ...lost.keys()])) {
    if (id === undefined) continue;
    const changes = changesById.get(id) ?? [];
    const hasLeft = changes.some(({ of, kind }) => of === 'requirement' && (kind === 'moved' || kind === 'removed'));
    const was = comparison.before.requirements.get(id);
    const previousClass = hasLeft && was ? classOf(comparison.before, was) : undefined;
    cards.set(id, { changes, gained: gained.get(id) ?? [], lost: lost.get(id) ?? [], previousClass });
  }
  return { comparison, problems, cards };
}

import { byId } from '../../core/collections';
import { nextIdAfter } from '../../core/project/ids';
import { newProject } from '../../core/project/new-project';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';

/** A new project called Arena with these cards, numbered from R-1 unless they have ids. */
export function projectWith(cards: readonly Partial<Requirement>[], more: Partial<Project> = {}): Project {
  const requirements = cards.map((card, index) => ({ id: `R-${index + 1}`, text: `Card ${index + 1}`, ...card }));
  const cardsById = byId(requirements);
  return { ...newProject('Arena'), requirements: cardsById, nextId: nextIdAfter(cardsById.keys(), 1), ...more };
}

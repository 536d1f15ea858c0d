import { dequal } from 'dequal';
import type { Project } from '../../schemas/project';

/**
 * Makes a project from another file reuse the card objects of `other` wherever they are equal.
 * Guesses and findings are memoized per card object, so only the cards that differ are analysed twice.
 */
export function sharingCards(project: Project, other: Project): Project {
  const shared = <Item>(own: Item, theirs: Item | undefined): Item => (theirs && dequal(own, theirs) ? theirs : own);
  const cards = [...project.requirements].map(([id, card]) => [id, shared(card, other.requirements.get(id))] as const);
  return {
    ...project,
    requirements: new Map(cards),
    links: shared(project.links, other.links),
    documents: shared(project.documents, other.documents),
  };
}

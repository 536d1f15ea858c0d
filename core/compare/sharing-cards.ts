import { dequal } from 'dequal';
import type { Project } from '../../schemas/project';

/**
 * A project read from another file, made of `other`'s very cards wherever they are equal.
 * Guesses and findings are cached by the card, so only what differs is then judged twice.
 */
export function sharingCards(project: Project, other: Project): Project {
  const shared = <Thing>(own: Thing, theirs: Thing | undefined): Thing =>
    theirs && dequal(own, theirs) ? theirs : own;
  const cards = [...project.requirements].map(([id, card]) => [id, shared(card, other.requirements.get(id))] as const);
  return {
    ...project,
    requirements: new Map(cards),
    links: shared(project.links, other.links),
    documents: shared(project.documents, other.documents),
  };
}

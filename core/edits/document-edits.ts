import type { Edit } from '../../schemas/edit';
import type { DesignDocument } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import { idsOf, patched } from '../collections';
import { assertKnown } from './id-checks';
import { changeRequirements } from './requirement-edits';

/** Adds a document, or replaces the one with its id. */
export function storeDocument(project: Project, document: DesignDocument): Project {
  const index = project.documents.findIndex(({ id }) => id === document.id);
  const documents = index < 0 ? [...project.documents, document] : project.documents.with(index, document);
  return patched(project, { documents });
}

/** Its cards stay, but lose their source passages. */
export function removeDocument(project: Project, id: string): Project {
  assertKnown('document', idsOf(project.documents), [id]);
  const cards = [...project.requirements.values()].filter(({ source }) => source?.document === id);
  const cleared = changeRequirements(
    project,
    cards.map((each) => ({ id: each.id, source: null })),
  );
  return patched(cleared, { documents: project.documents.filter((each) => each.id !== id) });
}

/** The edits that bring back a document of an `earlier` project, and the passages of those of its cards that remain. */
export function restoreDocument(project: Project, document: DesignDocument, earlier: Project): Edit[] {
  if (project.documents.some(({ id }) => id === document.id)) return [];
  const changes = [...earlier.requirements.values()].flatMap(({ id, source }) =>
    source?.document === document.id && project.requirements.has(id) ? [{ id, source }] : [],
  );
  return [
    { type: 'store-document', document },
    { type: 'change-requirements', changes },
  ];
}

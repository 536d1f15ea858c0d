import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { splitInParts } from '../rules/fixes/split-in-parts';
import { splitKeptAndShown } from '../rules/fixes/split-kept-and-shown';
import { analyse } from './analyse';

/** Splits a card into linked cards, if no one class can hold it or its sentence asks for several things. */
export function splitCard(project: Project, id: string): Edit[] | undefined {
  const card = analyse(project).cards.get(id);
  const [fix] = card ? [...splitKeptAndShown(project, card), ...splitInParts(project, card)] : [];
  return fix && [...fix.edits];
}

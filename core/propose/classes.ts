import type { Base } from '../../schemas/base';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { groupBy, idsOf } from '../collections';
import { headingsOf } from '../document/sections';
import { closestName } from '../project/class-names';
import { replaceReferences } from '../project/references';
import { hashOf } from '../suggest/text/hash';

export interface ProposedClass {
  /** What the document calls it. */
  readonly term: string;
  readonly class: ProjectClass;
  /** The ids of the cards about it. */
  readonly cards: readonly string[];
}

const BASES: readonly (readonly [RegExp, Base])[] = [
  [/\b(?:menu|screen)$/i, 'UserWidget'],
  [/\b(?:component|inventory)$/i, 'ActorComponent'],
  [/\b(?:weapon|pickup|projectile|door)s?$/i, 'Actor'],
];

/** The classes that the documents describe and the project lacks. With `among`, only those that involve these cards. */
export function proposeClasses(project: Project, among?: ReadonlySet<string>): ProposedClass[] {
  const sections = groupBy(project.requirements.values(), (card) => headingsOf(project, card).at(-1) ?? '');
  return [...sections].flatMap(([term, cards]) => {
    const base = BASES.find(([pattern]) => pattern.test(term))?.[1];
    const id = hashOf(term).toString(36);
    if (!base || idsOf(project.classes).has(id) || (among && !cards.some((card) => among.has(card.id)))) return [];
    const name = closestName(project.name, { id, base, name: term }, () => false);
    return [{ term, class: { id, base, name, purpose: `${term}: ${cards[0]?.text}` }, cards: [...idsOf(cards)] }];
  });
}

/** Adds the chosen classes, without their references to proposals that were not chosen. */
export function classEdits(project: Project, chosen: readonly ProposedClass[]): Edit[] {
  const known = idsOf(project.classes);
  return chosen.flatMap(({ class: proposed }): Edit[] => {
    if (known.has(proposed.id)) return [];
    const added = replaceReferences(proposed, (id) => (known.has(id) ? id : undefined));
    known.add(added.id);
    return [{ type: 'add-class', class: added }];
  });
}

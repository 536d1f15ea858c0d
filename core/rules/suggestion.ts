import type { Base } from '../../schemas/base';
import type { Edit } from '../../schemas/edit';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { placeOnAnswers } from '../edits/place';
import { type Classes, classById, hasTwin } from '../project/classes';
import { arrowsToSurvive } from '../project/conditions';
import { commonAncestor } from '../project/hierarchy';
import { classForAnswer } from '../project/roster';
import { isOneClass } from '../unreal/decision-tree';
import type { Family } from '../unreal/facts';
import { FACTS } from '../unreal/facts';
import { lastsAtLeast } from '../unreal/needs';
import type { Card } from './read-card';

/**
 * The class of this project that a card should go in, or the engine class of one that must be made for it. A convention
 * decides. Otherwise it is the tree's answer on the maps of the card's class, or else on the map that is given.
 */
export function suggestionFor(project: Project, card: Card, map?: GameMap): ProjectClass | Family | undefined {
  const { convention, answer, holder, needs } = card;
  if (convention) return classById(project, convention.class);
  const { best } = answer;
  if (!isOneClass(best)) return undefined;
  const travels = best === 'PlayerState' && lastsAtLeast(needs, 'travel');
  const maps = travels ? arrowsToSurvive(project).flatMap(({ from, to }) => [from, to]) : holder?.maps;
  return classOnMaps(project, best, maps) ?? classOnMaps(project, best, [map]) ?? best;
}

/** The class that stands for an answer of the tree on all these maps: the one that they name, or a parent of theirs. */
export function classOnMaps(
  project: Project,
  family: Family,
  maps: readonly (GameMap | undefined)[] = [],
): ProjectClass | undefined {
  const onEach = maps.flatMap((map) => classForAnswer(project, family, classById(project, map?.mode)) ?? []);
  return commonAncestor(project, onEach);
}

/** Puts each card that has a suggestion in that class, and makes the classes that the project lacks. */
export function placeAsSuggested(project: Project, cards: readonly Card[], map?: GameMap): Edit[] {
  const answers = cards.flatMap((card) => {
    const suggestion = suggestionFor(project, card, map);
    return suggestion ? [[card.requirement.id, suggestion] as const] : [];
  });
  return placeOnAnswers(project, answers);
}

export interface SuggestionLabel {
  readonly base: Base;
  readonly name: string;
}

/** A class is called by its base, as the seven are taught, unless the project has several of that base. */
export function suggestionLabel(project: Classes, suggestion: ProjectClass | Family): SuggestionLabel {
  if (typeof suggestion === 'string') return { base: suggestion, name: suggestion };
  const { base, name } = suggestion;
  return { base, name: hasTwin(project, suggestion) || FACTS[base].auxiliary ? name : FACTS[base].family };
}

import type { Base } from '../../schemas/base';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { type Classes, classById } from '../project/classes';
import { arrowsToSurvive } from '../project/conditions';
import { commonAncestor } from '../project/hierarchy';
import { classForAnswer } from '../project/roster';
import { isOneClass } from '../unreal/decision-tree';
import type { Family } from '../unreal/facts';
import { FACTS } from '../unreal/facts';
import { lastsAtLeast } from '../unreal/needs';
import type { Card } from './read-card';
import { subjectOf } from './subjects';

/** A class of this project, or the engine class of one that must be made. */
export type Target = ProjectClass | Family;

/** Where a card should go. A convention decides, and then the class that the card is about. Otherwise the tree does. */
export function targetFor(project: Project, card: Card, map?: GameMap): Target | undefined {
  if (card.convention) return classById(project, card.convention.class);
  return subjectOf(project, card, map)?.projectClass ?? treeTargetFor(project, card, map);
}

/** The tree's answer on the maps of the card's class, or else on the map that is given. */
export function treeTargetFor(project: Project, card: Card, map?: GameMap): Target | undefined {
  const { answer, holder, needs } = card;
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

export interface TargetLabel {
  readonly base: Base;
  readonly name: string;
}

/** A class is called by its base, as the seven are taught, unless the project has several that would be called so. */
export function targetLabel(project: Classes, target: Target): TargetLabel {
  if (typeof target === 'string') return { base: target, name: target };
  const { id, base, name } = target;
  const { family, auxiliary } = FACTS[base];
  const isAmbiguous = project.classes.some(
    (other) => other.id !== id && FACTS[other.base].family === family && !FACTS[other.base].auxiliary,
  );
  return { base, name: auxiliary || isAmbiguous ? name : family };
}

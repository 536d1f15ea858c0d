import type { Game } from '../../schemas/game';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { isUnderGameModeBase } from '../engine/match-states';
import { FACTS } from '../framework/facts';
import { carrierOf } from '../project/classes';
import type { Holder } from './analysis';

/** The parts of a project that affect how every card is judged. */
export interface Setting {
  readonly game: Game;
  /** Only AGameMode keeps a dropped player's PlayerState. */
  readonly underModeBase: boolean;
  readonly severities: Project['severities'];
}

export function settingOf(project: Project): Setting {
  const { game, severities } = project;
  return { game, severities, underModeBase: isUnderGameModeBase(project) };
}

export function holderOf(project: Project, projectClass: ProjectClass): Holder {
  const { base } = carrierOf(project, projectClass);
  return { classId: projectClass.id, base, facts: FACTS[base] };
}

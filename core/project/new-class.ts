import type { Base } from '../../schemas/base';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { patched } from '../collections';
import { capitalise, uniqueName } from '../text';
import { FACTS } from '../unreal/facts';
import { randomId } from './ids';

const SUFFIXES: Partial<Record<Base, string>> = {
  GameModeBase: 'GameMode',
  GameStateBase: 'GameState',
  UserWidget: 'Widget',
  ActorComponent: 'Component',
  GameInstanceSubsystem: 'Subsystem',
  LevelScriptActor: 'LevelScript',
  PlayerCameraManager: 'CameraManager',
  GameplayAbility: 'Ability',
  GameplayEffect: 'Effect',
  GameplayCue: 'Cue',
  DataTable: 'Row',
};

/** "echo canyon" gives `EchoCanyon`. The header tool takes only ASCII, so a name without any gives `My`. */
export function stemOf(projectName: string): string {
  const words = projectName
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .match(/[A-Za-z0-9]+/g) ?? ['My'];
  return words.slice(0, 3).map(capitalise).join('');
}

/** What the engine's conventions would call a project's class of this base. */
export function plainName(projectName: string, base: Base): string {
  return `${FACTS[base].prefix}${stemOf(projectName)}${SUFFIXES[base] ?? base}`;
}

/** Makes a class that is named after the project, with a name that no other class has. */
export function newClass({ name, classes }: Pick<Project, 'name' | 'classes'>, base: Base): ProjectClass {
  const isTaken = (wanted: string): boolean => classes.some((each) => each.name === wanted);
  return { id: randomId(), base, name: uniqueName(plainName(name, base), isTaken) };
}

/** A class that is not yet in the project, on another base. Its name loses the old base's affixes, and its relations and folder go. */
export function withBase(draft: ProjectClass, base: Base): ProjectClass {
  if (base === draft.base) return draft;
  const { id, name, purpose } = draft;
  const { prefix } = FACTS[draft.base];
  const stem = name.replace(new RegExp(`^${prefix}|(?<=..)${SUFFIXES[draft.base] ?? ''}$`, 'g'), '');
  return patched<ProjectClass>({ id, base, name: FACTS[base].prefix + stem }, { purpose });
}

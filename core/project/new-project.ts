import type { Base } from '../../schemas/base';
import { DEFAULT_GAME, type Game } from '../../schemas/game';
import { FORMAT_VERSION, type Project } from '../../schemas/project';
import { newClass } from './new-class';

/** Every branch of a project starts from the same nine, so their ids can be readable rather than random. */
const FIRST_CLASSES: Readonly<Record<string, Base>> = {
  mode: 'GameMode',
  state: 'GameState',
  record: 'PlayerState',
  controller: 'PlayerController',
  pawn: 'Pawn',
  character: 'Character',
  hud: 'HUD',
  instance: 'GameInstance',
  world: 'Actor',
};

/** The seven classes, GameInstance and one Actor for the world, with no requirements yet. */
export function newProject(name: string, game: Partial<Game> = {}): Project {
  return {
    septet: FORMAT_VERSION,
    name,
    game: { ...DEFAULT_GAME, ...game },
    nextId: 1,
    classes: Object.entries(FIRST_CLASSES).map(([id, base]) => ({ ...newClass({ name, classes: [] }, base), id })),
    requirements: new Map(),
    links: [],
    documents: [],
    layout: {},
  };
}

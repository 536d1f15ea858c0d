import { FACTS } from '../../core/unreal/facts';
import type { Base } from '../../schemas/base';
import { DEFAULT_GAME, type Game } from '../../schemas/game';
import type { LinkKind } from '../../schemas/link';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { projectWith } from '../samples/project-with';
import { wholeGame } from '../samples/whole-game';
import { needsFrom } from './needs-from';

/** A card whose `placedIn` names a base. */
export type Staged = Partial<Requirement> & { placedIn?: Base };

export interface Stage extends Partial<Game> {
  readonly mode?: 'GameMode' | 'GameModeBase';
}

export function card(answers: string, placedIn?: Base, more?: Needs): Staged {
  return { needs: needsFrom(answers, more), placedIn };
}

/** A project with the usual classes and any others that its cards are in. Each class's id is its base. */
export function staged(cards: readonly Staged[], { mode = 'GameMode', ...game }: Stage = {}): Project {
  const state = mode === 'GameMode' ? 'GameState' : 'GameStateBase';
  const usual: Base[] = [mode, state, 'PlayerState', 'PlayerController', 'Character', 'HUD'];
  const bases = new Set([...usual, ...cards.flatMap(({ placedIn }) => placedIn ?? [])]);
  const classes = [...bases].map((base) => ({ id: base, base, name: `${FACTS[base].prefix}My${base}` }));
  return projectWith(cards, { classes, game: { ...DEFAULT_GAME, ...game } });
}

/** R-1, linked to R-2. */
export function linked(from: Staged, kind: LinkKind, to: Staged, stage?: Stage): Project {
  return { ...staged([from, to], stage), links: [{ from: 'R-1', to: 'R-2', kind }] };
}

/** R-1, linked to R-2, in the game with three maps. There a card's `placedIn` is a class's id. */
export function linkedInWholeGame(from: Staged, kind: LinkKind, to: Staged, more = {}): Project {
  return wholeGame([from, to], { links: [{ from: 'R-1', to: 'R-2', kind, ...more }] });
}

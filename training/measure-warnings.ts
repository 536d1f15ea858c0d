import { judgePlacement } from '../core/analysis/judge';
import { newProject } from '../core/project/new-project';
import { holderOf, readCard } from '../core/rules/read-card';
import type { Guess } from '../core/suggest/guess';
import { FACTS } from '../core/unreal/facts';
import type { Base } from '../schemas/base';
import { DEFAULT_GAME } from '../schemas/game';
import { type EvaluationCase, groupOf, share } from './measure';

/** For each group of answers, the class that stands for it and the classes that beginners put its cards in instead. */
const PLACES: Readonly<Record<string, { readonly right: Base; readonly classic: readonly Base[] }>> = {
  GameMode: { right: 'GameMode', classic: ['Character', 'HUD'] },
  GameState: { right: 'GameState', classic: ['GameMode', 'PlayerController', 'Character', 'HUD'] },
  PlayerState: { right: 'PlayerState', classic: ['Character', 'GameMode', 'GameState', 'PlayerController', 'HUD'] },
  PlayerController: { right: 'PlayerController', classic: ['GameMode'] },
  Body: { right: 'Character', classic: ['GameMode', 'HUD'] },
  UI: { right: 'HUD', classic: ['GameMode'] },
  Persistent: { right: 'GameInstance', classic: ['Character', 'PlayerState', 'GameMode'] },
  World: { right: 'Actor', classic: ['HUD'] },
};

export interface TriedPlacement {
  readonly text: string;
  readonly base: Base;
  readonly isRight: boolean;
  readonly result: 'warned' | 'unchecked' | 'silent';
}

const PROJECT = newProject('Game');

/** Places a sentence, with no need filled in, in its best class and in each classic wrong one that it does not accept. */
export function placementsOf({ text, accept }: EvaluationCase, guess: Guess): TriedPlacement[] {
  const places = PLACES[accept[0] ?? ''];
  if (!places || accept.includes('None')) return [];
  const context = { game: DEFAULT_GAME, severities: undefined };
  const wrong = places.classic.filter((base) => !accept.includes(groupOf(FACTS[base].family)));
  return [places.right, ...wrong].map((base) => {
    const holder = holderOf(PROJECT, { id: base, base, name: base });
    const card = readCard({ id: 'R-1', text }, guess, holder, DEFAULT_GAME);
    const { probable, question } = judgePlacement(card, holder, context);
    const isWarned = probable.some(([{ severity }]) => severity !== 'info');
    return {
      text,
      base,
      isRight: base === places.right,
      result: isWarned ? 'warned' : question ? 'unchecked' : 'silent',
    };
  });
}

export function warningSummary(placements: readonly TriedPlacement[]): string {
  const shareOf = (isRight: boolean, result: TriedPlacement['result']): string =>
    share(
      placements.filter((each) => each.isRight === isRight),
      (each) => each.result === result,
    );
  return [
    `classic misplacements warned ${shareOf(false, 'warned')}`,
    `classic misplacements unchecked ${shareOf(false, 'unchecked')}`,
    `right placements warned ${shareOf(true, 'warned')}`,
    `right placements unchecked ${shareOf(true, 'unchecked')}`,
  ].join('\n');
}

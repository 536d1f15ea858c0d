import { expect, test } from 'vitest';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { projectWith } from '../../tests/samples/project-with';
import { wholeGame } from '../../tests/samples/whole-game';
import { applyEdits } from '../edits/apply-edits';
import { classById } from '../project/classes';
import { readCard } from '../rules/read-card';
import { PROFILES, type Profile } from '../suggest/profiles';
import { analyse } from './analyse';
import { placeAsSuggested, suggestionFor, sureCards } from './suggest';

function lastSuggestion(project: Project) {
  const card = analyse(project).cards.inOrder.at(-1);
  const suggestion = card && suggestionFor(project, card);
  const target = suggestion?.target;
  return { target: typeof target === 'object' ? target.id : target, sure: suggestion?.sure };
}

/** Its classes are called AMyRaider and so on. */
const gameWith = (cards: Partial<Requirement>[]) => wholeGame(cards, { name: 'My' });

const OF_THE_WORLD: Needs = { kind: 'rule', about: 'world', seenBy: 'server', lasts: 'match' };

test('a card under the heading of a class is surely for that class', () => {
  const project = gameWith([{ text: 'Takes double damage from fire', section: 'Raider' }]);
  expect(lastSuggestion(project)).toEqual({ target: 'raider', sure: true });
});

test('a class that is named in passing is suggested, but not surely', () => {
  const project = gameWith([{ text: 'A lever opens the gate', needs: OF_THE_WORLD }]);
  expect(lastSuggestion(project)).toEqual({ target: 'gate', sure: false });
});

test('a card is not surely for one of several Actors when it names none', () => {
  expect(lastSuggestion(gameWith([{ text: 'Barrels explode when shot', needs: OF_THE_WORLD }])).sure).toBe(false);
});

test('a card whose kind is in doubt is sure of its class unless the doubt would change the class', () => {
  const project = projectWith([]);
  const isSureBetween = (...profiles: Profile[]) => {
    const readings = profiles.map((profile) => ({ needs: PROFILES[profile], chance: 1 / profiles.length }));
    const needs = { kind: { value: 'rule', sure: false }, about: { value: 'body', sure: false } } as const;
    const guess = { nature: 'requirement', needs, readings, chanceOfRequirement: 1, cues: [] } as const;
    return suggestionFor(project, readCard({ id: 'R-1', text: 'Zorblax' }, guess, undefined, project.game))?.sure;
  };
  expect(isSureBetween('bodyRule', 'bodyAction', 'bodyTuning')).toBe(true);
  expect(isSureBetween('bodyRule', 'bodyAction', 'matchRule')).toBe(false);
});

test('a card follows the neighbours that had its suggestion and were put elsewhere', () => {
  const bar = { section: 'Defences', needs: OF_THE_WORLD };
  const cards = (placedIn?: string) => [
    { ...bar, text: 'The bar drops at dusk', placedIn },
    { ...bar, text: 'The hinges break after ten blows' },
  ];
  const { target } = lastSuggestion(gameWith(cards()));
  const other = target === 'gate' ? 'bow' : 'gate';
  expect(lastSuggestion(gameWith(cards(other)))).toEqual({ target: other, sure: false });
});

test('a card does not follow its neighbours into a class where it would break', () => {
  const project = projectWith([
    { text: 'Zorblax', section: 'Score', placedIn: 'mode' },
    {
      text: 'Team score',
      section: 'Score',
      needs: { kind: 'data', about: 'team', seenBy: 'everyone', lasts: 'match' },
    },
  ]);
  expect(classById(project, lastSuggestion(project).target)?.base).toBe('GameState');
});

test('placing the sure ones leaves what is placed, set aside or unclear', () => {
  const project = projectWith([
    { text: 'Kill count' },
    { text: 'First team to 500 points wins' },
    { text: 'Press Space to jump', skip: true },
    { text: 'Show the ammo on the HUD', placedIn: 'mode' },
    { text: 'Zorblax' },
  ]);
  const placed = applyEdits(project, placeAsSuggested(project, sureCards(project)));
  const bases = [...placed.requirements.values()].map((card) => classById(placed, card.placedIn)?.base);
  expect(bases).toEqual(['PlayerState', 'GameMode', undefined, 'GameMode', undefined]);
  expect(sureCards(placed)).toEqual([]);
});

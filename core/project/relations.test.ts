import { expect, test } from 'vitest';
import { wholeGame } from '../../tests/samples/whole-game';
import { newProject } from './new-project';
import { relationsOf } from './relations';

const said = (classes) => relationsOf({ classes }).map(({ from, kind, to }) => `${from} ${kind} ${to}`);

test('a new project shows who makes whom', () => {
  expect(said(newProject('Arena').classes)).toEqual([
    'mode spawns state',
    'mode spawns controller',
    'mode spawns character',
    'controller spawns record',
    'controller spawns hud',
    'controller possesses character',
    'state lists record',
  ]);
});

test('a HUD creates the widgets attached to it and a class has its components, with no other class needed', () => {
  const classes = [
    { id: 'hud', base: 'HUD' },
    { id: 'map', base: 'UserWidget', attachedTo: 'hud' },
    { id: 'menu', base: 'UserWidget' },
    { id: 'fader', base: 'ActorComponent', attachedTo: 'hud' },
  ];
  expect(said(classes)).toEqual(['hud creates map', 'hud has fader']);
});

test('on a map, a controller possesses its own default pawn and no enemy', () => {
  const game = wholeGame();
  const possessions = (map) =>
    relationsOf(game, map).flatMap(({ from, kind, to }) => (kind === 'possesses' ? `${from} ${to}` : []));
  expect(possessions(game.maps[2])).toEqual(['controller hero', 'raiderAi raider']);
  expect(possessions(game.maps[1])).toEqual(['raiderAi raider']);
});

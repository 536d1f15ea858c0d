import { expect, test } from 'vitest';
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
    'controller possesses pawn',
    'controller possesses character',
    'state lists record',
  ]);
});

test('a HUD creates every widget and a class has its components, with no other class needed', () => {
  const classes = [
    { id: 'hud', base: 'HUD' },
    { id: 'map', base: 'UserWidget' },
    { id: 'fader', base: 'ActorComponent', attachedTo: 'hud' },
  ];
  expect(said(classes)).toEqual(['hud creates map', 'hud has fader']);
});

import { expect, test } from 'vitest';
import { newClass } from './new-class';
import { newProject } from './new-project';

test.each([
  ['echo canyon', 'Character', 'AEchoCanyonCharacter'],
  ['Café d’Or!', 'UserWidget', 'UCafeDOrWidget'],
  ['回响峡谷', 'GameModeBase', 'AMyGameMode'],
])('in a project called %s a new %s is %s', (name, base, expected) => {
  expect(newClass({ name, classes: [] }, base).name).toBe(expected);
});

test('a second class of a base gets a name of its own', () => {
  expect(newClass(newProject('Arena'), 'Pawn').name).toBe('AArenaPawn2');
});

import { expect, test } from 'vitest';
import type { ProjectClass } from '../../schemas/project-class';
import { wholeGame } from '../../tests/samples/whole-game';
import { analyse } from '../analysis/analyse';
import { subjectOf, termsOfClass } from './subjects';

/** Its classes are called AMyRaider and so on. */
const gameWith = (text: string, section?: string) => wholeGame([{ text, section }], { name: 'My' });

function subjectIn(text: string, section?: string) {
  const project = gameWith(text, section);
  const [card] = analyse(project).cards.inOrder;
  const subject = card && subjectOf(project, card);
  return subject && `${subject.projectClass.id} by ${subject.where}`;
}

test.each<[Omit<ProjectClass, 'id'>, string[]]>([
  [{ base: 'ActorComponent', name: 'UHealthComponent' }, ['health component', 'health']],
  [{ base: 'Actor', name: 'AArenaFireTrap' }, ['fire trap']],
  [{ base: 'Actor', name: 'BP_Chest', purpose: '宝箱：打开后掉落金币' }, ['chest', '宝箱']],
  [{ base: 'GameState', name: 'AArenaGameState' }, []],
  [{ base: 'Actor', name: 'AGate', purpose: 'Keeps the raiders out of the yard until dawn' }, ['gate']],
])('a document may call %o by %o', (projectClass, terms) => {
  expect(termsOfClass('Arena', { id: 'it', ...projectClass }).map((term) => term.toLowerCase())).toEqual(terms);
});

test.each([
  ['Walk speed: 300', 'Enemies › Raider', 'raider by heading'],
  ['Health: 100', 'Raider', 'raider by heading'],
  ['Walk speed: 300', 'Raider › Patrol', 'raider by heading'],
  ['The brute charges at the nearest player', 'Raider', 'brute by opening'],
  ['Gate: opens when the lever is pulled', 'Raider', 'gate by label'],
  ['A lever opens the gate', undefined, 'gate by mention'],
])('“%s” under %s is about %s', (text, section, subject) => {
  expect(subjectIn(text, section)).toBe(subject);
});

test.each([
  ['The first team to 50 kills wins the match', 'Raider'],
  ['Press Escape to open the pause menu', 'Gate'],
  ['The scoreboard shows how many raiders each player killed', undefined],
])('“%s” under %s is no matter for the class that it names', (text, section) => {
  expect(subjectIn(text, section)).toBeUndefined();
});

test('a class that is not on the map is not the subject there', () => {
  const game = gameWith('The gate opens when the lever is pulled');
  const classes = game.classes.map((each) => (each.id === 'gate' ? { ...each, maps: ['siege'] } : each));
  const project = { ...game, classes };
  const [card] = analyse(project).cards.inOrder;
  const subjects = project.maps.map((map) => card && subjectOf(project, card, map)?.projectClass.id);
  expect(subjects).toEqual([undefined, undefined, 'gate']);
});

import { expect, test } from 'vitest';
import { translators } from '../../messages/translator';
import { fileOf } from '../../schemas/project';
import { edited } from '../../tests/samples/edits';
import { wholeGame } from '../../tests/samples/whole-game';
import { classById } from './classes';
import { repairProject } from './repair-project';

const game = wholeGame([{ placedIn: 'fighter' }, { placedIn: 'bow' }]);

const WRONG = [
  [{ id: 'fighter', parent: 'brute' }, 'its own parent', 'in a circle'],
  [{ id: 'hero', ownedBy: 'bow' }, 'its own owner', 'in a circle'],
  [{ id: 'gate', parent: 'gate' }, 'its own parent', 'in a circle'],
  [{ id: 'gate', parent: 'hero' }, 'another kind of engine class', 'another base'],
  [{ id: 'hero', possessedBy: 'hud' }, 'not a controller', 'not a controller'],
  [{ id: 'health', attachedTo: ['gate', 'wall'] }, 'no class “wall”', '“wall”'],
  [{ id: 'gate', maps: ['moon'] }, 'no map “moon”', '“moon”'],
];

test.each(WRONG)('the edit %j is refused', (change, reason) => {
  expect(() => edited(game, { type: 'change-class', change })).toThrow(reason);
});

test.each(WRONG)('a file with %j is repaired with one notice, and loses no card', (change, _, notice) => {
  const classes = game.classes.map((each) => (each.id === change.id ? { ...each, ...change } : each));
  const { project, repairs } = repairProject({ ...fileOf(game), classes });
  expect(repairs.map((each) => translators.en(each))).toEqual([expect.stringContaining(notice)]);
  expect(project.requirements).toEqual(game.requirements);
  expect(repairProject(fileOf(project)).repairs).toEqual([]);
});

test('a map, a travel and a convention that name nothing are repaired', () => {
  const { project, repairs } = repairProject({
    ...fileOf(game),
    maps: [{ id: 'menu', name: 'Menu', mode: 'hud' }],
    conventions: [{ tag: 'economy', class: 'bank' }],
  });
  expect(repairs).toHaveLength(5);
  expect([project.maps, project.travels, project.conventions]).toEqual([[{ id: 'menu', name: 'Menu' }], [], undefined]);
});

test('a new base goes to the parent and all its children', () => {
  const project = edited(game, { type: 'change-class', change: { id: 'hero', base: 'Pawn' } });
  expect(['fighter', 'hero', 'brute'].map((id) => classById(project, id).base)).toEqual(['Pawn', 'Pawn', 'Pawn']);
});

test.each([
  ['a chain', [undefined, 'R-1', 'R-2'], [undefined, 'R-1', 'R-1'], 0],
  ['a missing card', ['R-9', 'R-1', undefined], [undefined, 'R-1', undefined], 1],
  ['a missing card further up', ['R-2', 'R-9', undefined], ['R-2', undefined, undefined], 1],
  ['a circle', ['R-2', 'R-3', 'R-2'], ['R-2', undefined, 'R-2'], 1],
])('details with %s are repaired', (_, given, repaired, notices) => {
  const { project, repairs } = repairProject(fileOf(wholeGame(given.map((partOf) => ({ partOf })))));
  expect([...project.requirements.values()].map(({ partOf }) => partOf)).toEqual(repaired);
  expect(repairs).toHaveLength(notices);
});

test('the details of a deleted card take its place', () => {
  const project = edited(wholeGame([{ placedIn: 'hero' }, { partOf: 'R-1' }]), {
    type: 'remove-requirements',
    ids: ['R-1'],
  });
  expect([...project.requirements.values()]).toEqual([{ id: 'R-2', text: 'Card 2', placedIn: 'hero' }]);
});

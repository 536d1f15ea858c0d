import { expect, test } from 'vitest';
import { projectWith } from '../tests/samples/project-with';
import { KILLS, proposed } from '../tests/samples/proposals';
import { projectMistakes, projectResultsOf } from './measure-projects';

test('a project is scored by where its cards are, the classes that it has and its open errors', () => {
  const accepted = {
    'Kill count': 'PlayerState',
    'Zombies bite': 'World',
    'Twice a second': 'World',
    Story: 'None',
    Art: 'None',
  };
  const before = projectWith(Object.keys(accepted).map((text) => ({ text })));
  const { project } = proposed(before, {
    classes: [
      { name: 'AWalker', base: 'Character', possessedBy: 'ABrain', purpose: 'Zombie: bites' },
      { name: 'ABrain', base: 'AIController' },
    ],
    requirements: [
      { id: 'R-1', placedIn: 'character', needs: KILLS },
      { id: 'R-2', placedIn: 'AWalker' },
      { id: 'R-3', partOf: 'R-2' },
      { id: 'R-4', skip: true },
    ],
  });
  const labels = {
    game: { name: null, online: null, players: null },
    classes: ['Zombies', 'Shotgun'].map((name) => ({ names: [name], base: 'Actor', must: true })),
    cards: Object.entries(accepted).map(([phrase, group]) => ({ phrase, accept: [group] })),
  };
  expect(projectMistakes(projectResultsOf({ name: 'doc', labels, project: before }, project))).toEqual([
    'doc: missed Shotgun',
    'doc: error R-1 lost-on-respawn',
    'doc: Body, not PlayerState: Kill count',
    'doc: unplaced, not None: Art',
  ]);
});

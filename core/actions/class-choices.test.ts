import { expect, it } from 'vitest';
import { projectWith } from '../../tests/samples/project-with';
import { proposeClassFor } from '../propose/classes';
import { settleProposals, withParent } from './class-choices';

const project = projectWith([]);
const ai = { id: 'ai', base: 'AIController', name: 'AEnemyAIController' };
const enemy = { id: 'enemy', base: 'Character', name: 'AEnemy', possessedBy: 'ai' };
const ghoul = { id: 'ghoul', base: 'Character', name: 'AGhoul', parent: 'enemy' };
const lamp = { id: 'lamp', base: 'Actor', name: 'ALamp' };
const proposed = (...classes) => classes.map((each) => ({ term: each.name, class: each, cards: [] }));
const settled = (classes, leftOut?) =>
  settleProposals(project, proposed(...classes), (id) => id !== leftOut).map((each) => each.class);

it('an enemy whose parent is left out keeps its AIController', () => {
  expect(settled([ai, enemy, ghoul], 'enemy').at(-1)).toEqual({ ...enemy, id: 'ghoul', name: 'AGhoul' });
});

it('a class follows its parent to another base, and is added after it', () => {
  const ids = settled([ghoul, withParent(enemy, lamp), lamp]).map(({ id, base }) => `${id} ${base}`);
  expect(ids).toEqual(['lamp Actor', 'enemy Actor', 'ghoul Actor']);
});

it('a new class for a hero’s moves is named after the hero, and is a child of the heroes’ class', () => {
  const cards = ['Brannoc', 'Ysolde', 'Tarn'].map((name) => ({ section: `Wardens › ${name} › Moves`, text: 'Leaps.' }));
  const wardens = projectWith(cards, { classes: [{ id: 'warden', base: 'Character', name: 'AWarden' }] });
  expect(proposeClassFor(wardens, ['R-2']).own).toMatchObject({ name: 'AYsolde', parent: 'warden' });
});

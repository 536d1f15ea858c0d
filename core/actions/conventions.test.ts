import { expect, test } from 'vitest';
import { projectWith } from '../../tests/samples/project-with';
import { analyse } from '../analysis/analyse';
import { suggestionFor } from '../analysis/suggest';
import { applyEdits } from '../edits/apply-edits';
import { newProject } from '../project/new-project';
import { conventionLike, copyConventions, reachOf } from './conventions';

const needs = { kind: 'data', about: 'player', seenBy: 'owner', lasts: 'match' };
const shop = projectWith([
  { text: 'Gold', tags: ['economy'], needs, placedIn: 'controller' },
  { text: 'Gems', tags: ['Economy'], needs, placedIn: 'record' },
  { text: 'Price list', tags: ['economy'] },
  { text: 'Gold is whole coins', tags: ['economy'], partOf: 'R-1' },
  { text: 'Chosen hero', needs, placedIn: 'controller' },
]);
const cardOf = (project, id) => analyse(project).cards.get(id);
const ids = (cards) => cards.map(({ requirement }) => requirement.id);

test('a convention made from a tagged card speaks of its feature, and counts what it would do', () => {
  const convention = conventionLike(cardOf(shop, 'R-1'), 'controller');
  const { matching, elsewhere } = reachOf(shop, convention);
  expect([ids(matching), ids(elsewhere)]).toEqual([['R-1', 'R-2', 'R-3'], ['R-2']]);

  const after = applyEdits(shop, [{ type: 'store-convention', convention }]);
  const warned = analyse(after).findings.filter(({ rule }) => rule === 'against-convention');
  expect(warned.map(({ requirement }) => requirement)).toEqual(['R-2']);
  expect(suggestionFor(after, cardOf(after, 'R-3'))?.target.id).toBe('controller');
});

test('a convention made from a card of no feature speaks of its needs', () => {
  expect(conventionLike(cardOf(shop, 'R-5'), 'controller')).toEqual({ needs, class: 'controller' });
});

test('copied conventions go to the class with the same name or part, and the rest are named', () => {
  const actor = (id, name) => ({ id, name, base: 'Actor' });
  const source = {
    ...newProject('Siege'),
    classes: [...newProject('Siege').classes, actor('a', 'AShop'), actor('b', 'ACart')],
    conventions: ['record', 'a', 'b'].map((id) => ({ tag: `of ${id}`, class: id })),
  };
  const project = { ...shop, classes: [...shop.classes, actor('shop', 'AShop')] };
  const { edits, missing } = copyConventions(project, source);
  const twice = applyEdits(project, [...edits, ...edits]);
  expect(twice.conventions.map((each) => each.class)).toEqual(['record', 'shop']);
  expect(missing).toEqual(['ACart']);
});

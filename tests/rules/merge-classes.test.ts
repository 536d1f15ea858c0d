import { expect, test } from 'vitest';
import { analyse } from '../../core/analysis/analyse';
import { fixesFor } from '../../core/analysis/fixes';
import { ownerOf } from '../../core/contract/owners';
import { edited } from '../samples/edits';
import { projectWith } from '../samples/project-with';

test('merging two classes of one name keeps the cards, assignees, components and roles of both', () => {
  const project = projectWith([{ placedIn: 'a' }, { placedIn: 'b' }], {
    classes: [
      { id: 'mode', base: 'GameMode', name: 'AMode', roster: { DefaultPawnClass: 'b' } },
      { id: 'a', base: 'Pawn', name: 'ARaft', owner: 'Boat team' },
      { id: 'b', base: 'Pawn', name: 'ARaft', owner: 'Sea team', rig: { armFollows: true } },
      { id: 'sail', base: 'ActorComponent', name: 'USail', attachedTo: 'b' },
    ],
  });
  const [finding] = analyse(project).findings.filter(({ rule }) => rule === 'duplicate-class-name');
  const merged = edited(project, ...fixesFor(project, finding)[1].edits);
  expect(merged.classes).toMatchObject([
    { roster: { DefaultPawnClass: 'a' } },
    { id: 'a', rig: { armFollows: true } },
    { attachedTo: 'a' },
  ]);
  expect([...merged.requirements.values()].map((card) => [card.placedIn, ownerOf(merged, card)])).toEqual([
    ['a', 'Boat team'],
    ['a', 'Sea team'],
  ]);
});

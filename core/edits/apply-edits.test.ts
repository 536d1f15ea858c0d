import { expect, test } from 'vitest';
import { setNeeds } from '../../tests/samples/edits';
import { projectWith } from '../../tests/samples/project-with';
import { requirementIds } from '../project/ids';
import { applyEdits } from './apply-edits';
import { renameDefaultClasses } from './class-edits';
import { place, placeOnAnswers, setAside } from './place';

test('removing a class returns its cards to the list, and nothing names it any more', () => {
  const before = applyEdits(projectWith([{ placedIn: 'pawn' }, { placedIn: 'hud' }]), [
    { type: 'add-class', class: { id: 'engine', base: 'ActorComponent', name: 'UEngine', attachedTo: 'pawn' } },
    { type: 'change-class', change: { id: 'mode', roster: { DefaultPawnClass: 'pawn' } } },
    { type: 'change-layout', boxes: [{ id: 'pawn', box: { x: 0, y: 0, width: 9, height: 9 } }] },
  ]);
  const after = applyEdits(before, [{ type: 'remove-class', id: 'pawn' }]);
  expect([...after.requirements.values()].map(({ placedIn }) => placedIn)).toEqual([undefined, 'hud']);
  expect(JSON.stringify(after)).not.toContain('"pawn"');
});

test('a deleted card takes its links along, and its id is never given again', () => {
  const before = projectWith([{}, {}], { links: [{ from: 'R-1', to: 'R-2', kind: 'reads' }] });
  const after = applyEdits(before, [{ type: 'remove-requirements', ids: ['R-2'] }]);
  expect(after.links).toEqual([]);
  expect(requirementIds(after)()).toBe('R-3');
});

test('a link is added once', () => {
  const links = ['R-2', 'R-2'].map((to) => ({ from: 'R-1', to, kind: 'reads' }));
  expect(applyEdits(projectWith([{}, {}]), [{ type: 'add-links', links }]).links).toEqual([links[0]]);
});

test('new cards follow the card that they are added after', () => {
  const edit = { type: 'add-requirements', requirements: [{ id: 'X', text: 'New' }], after: 'R-1' };
  expect([...applyEdits(projectWith([{}, {}]), [edit]).requirements.keys()]).toEqual(['R-1', 'X', 'R-2']);
});

const agreed = projectWith([{ placedIn: 'mode', status: 'agreed' }]);
const change = (fields) => ({ type: 'change-requirements', changes: [{ id: 'R-1', ...fields }] });

test.each([
  ['moved', place(['R-1'], 'state'), undefined],
  ['set aside', setAside(['R-1']), undefined],
  ['reworded', change({ text: 'Other words' }), undefined],
  ['given other needs', setNeeds(agreed, ['R-1'], { kind: 'data' }), undefined],
  ['tagged', change({ tags: ['scoring'] }), 'agreed'],
  ['dropped where it was', place(['R-1'], 'mode'), 'agreed'],
])('the status of an agreed card that is %s', (_, edit, status) => {
  expect(applyEdits(agreed, [edit]).requirements.get('R-1').status).toBe(status);
});

test('placing on an answer makes the missing class once, in the pair of the GameMode', () => {
  const before = projectWith([{}, {}], { classes: [{ id: 'mode', base: 'GameModeBase', name: 'AMode' }] });
  const answers = ['R-1', 'R-2'].map((id) => [id, 'GameState']);
  const { classes, requirements } = applyEdits(before, placeOnAnswers(before, answers));
  expect(classes.map(({ base }) => base)).toEqual(['GameModeBase', 'GameStateBase']);
  expect([...requirements.values()].map(({ placedIn }) => placedIn)).toEqual([classes[1].id, classes[1].id]);
});

test('among several bodies an answer means the one in the roster', () => {
  const project = applyEdits(projectWith([{}]), [
    { type: 'add-class', class: { id: 'hero', base: 'Character', name: 'AHero' } },
    { type: 'change-class', change: { id: 'mode', roster: { DefaultPawnClass: 'hero' } } },
  ]);
  expect(placeOnAnswers(project, [['R-1', 'Character']])).toEqual([place(['R-1'], 'hero')]);
});

test('classes that were named after a project can follow its new name, and no other does', () => {
  const project = applyEdits(projectWith([]), [{ type: 'change-class', change: { id: 'state', name: 'AScoreboard' } }]);
  const renamed = { ...project, name: 'Sky Race' };
  const { name, classes } = applyEdits(renamed, renameDefaultClasses(renamed, project.name));
  expect([name, classes[0].name, classes[1].name]).toEqual(['Sky Race', 'ASkyRaceGameMode', 'AScoreboard']);
});

const linkTo = (to) => [{ from: 'R-1', to, kind: 'reads' }];

test.each([
  [place(['R-9'], 'mode'), 'has no card “R-9”'],
  [place(['R-1'], 'door'), 'has no class “door”'],
  [{ type: 'add-requirements', requirements: [{ id: 'R-2', text: 'Again' }] }, 'already has a card “R-2”'],
  [{ type: 'add-requirements', requirements: [{ id: 'X', text: 'New' }], after: 'R-9' }, 'has no card “R-9”'],
  [{ type: 'remove-requirements', ids: ['R-1', 'R-9'] }, 'has no card “R-9”'],
  [{ type: 'add-class', class: { id: 'hud', base: 'HUD', name: 'AOther' } }, 'already has a class “hud”'],
  [{ type: 'change-class', change: { id: 'door', name: 'ADoor' } }, 'has no class “door”'],
  [{ type: 'remove-class', id: 'door' }, 'has no class “door”'],
  [{ type: 'add-links', links: linkTo('R-9') }, 'has no card “R-9”'],
  [{ type: 'add-links', links: linkTo('R-1') }, 'R-1 cannot be linked to itself'],
  [{ type: 'remove-links', links: linkTo('R-2') }, 'no such link from R-1 to R-2'],
  [{ type: 'remove-document', id: 'gdd' }, 'has no document “gdd”'],
  [{ type: 'change-reviews', changes: [{ id: 'a', seconds: 1 }] }, 'has no review “a”'],
  [{ type: 'remove-signatures', ids: ['a'] }, 'has no signature “a”'],
])('an edit that does not fit is refused with its reason: %j', (edit, reason) => {
  expect(() => applyEdits(projectWith([{}, {}]), [edit])).toThrow(reason);
});

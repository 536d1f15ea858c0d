import { expect, test } from 'vitest';
import { edited } from '../../tests/samples/edits';
import { newMap, presetPlan } from '../edits/new-map';
import { newProject } from '../project/new-project';
import { mergeProjects } from './merge-projects';

const base = newProject('Arena');
const withLobby = (plan = {}) =>
  edited(base, ...newMap(base, { name: 'Lobby', ...presetPlan(base, 'lobby'), ...plan }).edits);
const lobbyOf = (project) => project.maps[1].id;
const travel = (from, to) => ({ type: 'store-travel', travel: { from, to, kind: 'seamless' } }) as const;

test('a map that both sides added is one map, with the travel and the classes of both', () => {
  const [ours, theirs] = [withLobby(), withLobby()];
  const { project, conflicts, notes } = mergeProjects({
    base,
    ours: edited(ours, travel(lobbyOf(ours), 'mode')),
    theirs: edited(theirs, travel('mode', lobbyOf(theirs)), {
      type: 'change-class',
      change: { id: 'world', maps: [lobbyOf(theirs)] },
    }),
  });
  expect([project.maps, conflicts]).toEqual([ours.maps, []]);
  expect(project.travels.map(({ from }) => from).sort()).toEqual([lobbyOf(ours), 'mode'].sort());
  expect(project.classes.find(({ id }) => id === 'world').maps).toEqual([lobbyOf(ours)]);
  expect(project.classes).toHaveLength(ours.classes.length);
  expect(notes.map(({ id }) => id)).toContain('merge.one-map');
});

test('where the two differ, that is a conflict on the one map', () => {
  const ours = withLobby({ net: 'listen' });
  const { project, conflicts } = mergeProjects({ base, ours, theirs: withLobby({ net: 'standalone' }) });
  expect(project.maps).toHaveLength(2);
  expect(conflicts.map(({ at }) => at)).toEqual([['maps', lobbyOf(ours)]]);
});

test('a second merge takes their later travel to that map', () => {
  const [first, theirs] = [withLobby(), withLobby()];
  const ours = mergeProjects({ base, ours: first, theirs }).project;
  const { project } = mergeProjects({ base: theirs, ours, theirs: edited(theirs, travel(lobbyOf(theirs), 'mode')) });
  expect(project).toEqual(edited(ours, travel(lobbyOf(first), 'mode')));
});

test('a match state that they added reaches the GameMode to which our new map moved the flow', () => {
  const withStates = (...states) => ({ ...base, matchFlow: { states, transitions: [] } });
  const before = withStates('Warmup');
  const ours = edited(before, ...newMap(before, { name: 'Lobby', ...presetPlan(before, 'lobby') }).edits);
  const { project, conflicts } = mergeProjects({ base: before, ours, theirs: withStates('Warmup', 'Overtime') });
  expect([project.matchFlow, conflicts]).toEqual([undefined, []]);
  expect(project.classes[0].matchFlow.states).toEqual(['Warmup', 'Overtime']);
});

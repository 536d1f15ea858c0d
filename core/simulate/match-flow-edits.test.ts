import { expect, test } from 'vitest';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { projectWith } from '../../tests/samples/project-with';
import { wholeGame } from '../../tests/samples/whole-game';
import { applyEdits } from '../edits/apply-edits';
import { classById } from '../project/classes';
import { matchFlowOf } from '../unreal/match-states';
import { addState, removeState, removeTransition, renameState, setTransition, storedFlowOf } from './match-flow-edits';

const after = (start: Project, ...moves: ((project: Project) => Edit)[]) =>
  moves.reduce((project, move) => applyEdits(project, [move(project)]), start);

const overtime = { from: 'InProgress', to: 'Overtime' };
const withOvertime = after(
  projectWith([{}]),
  (project) => addState(project, 'Overtime'),
  (project) => setTransition(project, overtime, ['R-1']),
);

test('a renamed state keeps its transitions and their cards', () => {
  expect(after(withOvertime, (project) => renameState(project, 'Overtime', 'Extra')).matchFlow).toEqual({
    states: ['Extra'],
    transitions: [{ from: 'InProgress', to: 'Extra', requirements: ['R-1'] }],
  });
});

test('removing the last thing that a game added leaves no flow in the file', () => {
  expect(after(withOvertime, (project) => removeState(project, 'Overtime'))).not.toHaveProperty('matchFlow');
  const start = { from: 'WaitingToStart', to: 'InProgress' };
  const attached = after(projectWith([{}]), (project) => setTransition(project, start, ['R-1']));
  expect(matchFlowOf(attached).transitions[1]).toMatchObject({
    requirements: ['R-1'],
    calls: expect.arrayContaining(['StartMatch']),
  });
  expect(after(attached, (project) => setTransition(project, start, []))).not.toHaveProperty('matchFlow');
});

test('removing a transition leaves its state', () => {
  expect(after(withOvertime, (project) => removeTransition(project, overtime)).matchFlow).toEqual({
    states: ['Overtime'],
    transitions: [],
  });
});

test('a deleted card is no longer on its transition', () => {
  const { transitions } = matchFlowOf(after(withOvertime, () => ({ type: 'remove-requirements', ids: ['R-1'] })));
  expect(transitions.at(-1)).toMatchObject({ ...overtime, requirements: [] });
});

test('a state is added to the flow of the GameMode that is shown, wherever that is stored', () => {
  const add = (project: Project, mode: string): Project => {
    const stored = storedFlowOf(project, classById(project, mode));
    return applyEdits(project, stored ? [addState(stored, 'Vote')] : []);
  };
  expect(add(projectWith([]), 'mode').matchFlow?.states).toEqual(['Vote']);
  const lobby = add(wholeGame(), 'lobbyMode');
  expect(lobby.classes.filter(({ matchFlow }) => matchFlow).map(({ id }) => id)).toEqual(['lobbyMode']);
  expect(lobby).not.toHaveProperty('matchFlow');
  expect(add(wholeGame([{}], { matchFlow: withOvertime.matchFlow }), 'siegeMode').matchFlow?.states).toEqual([
    'Overtime',
    'Vote',
  ]);
  const shared = add(wholeGame(), 'onlineMode');
  expect(storedFlowOf(shared, classById(shared, 'lobbyMode'))?.classId).toBe('onlineMode');
});

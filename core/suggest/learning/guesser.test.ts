import { expect, test } from 'vitest';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import { setNeeds } from '../../../tests/samples/edits';
import { projectWith } from '../../../tests/samples/project-with';
import { applyEdits } from '../../edits/apply-edits';
import { place } from '../../edits/place';
import { guesserFor } from './guesser';

const TEAM_DATA: Needs = { kind: 'data', about: 'team', seenBy: 'everyone', lasts: 'match' };
const guesses = (project: Project) => [...project.requirements.values()].map(guesserFor(project));
const cards = (...texts: string[]) => projectWith(texts.map((text) => ({ text })));
const confirmed = (project: Project, needs = TEAM_DATA) => applyEdits(project, [setNeeds(project, ['R-1'], needs)]);

test.each([
  ['Glimmer count', 'Total glimmer so far', 'glimmer'],
  ['星尘数量', '累计的星尘', '星尘'],
])('once "%s" is confirmed, "%s" follows it', (teacher, pupil, cue) => {
  const [, guess] = guesses(confirmed(cards(teacher, pupil)));
  expect(guess).toMatchObject({ follows: 'R-1', cues: [cue], needs: { about: { value: 'team', sure: true } } });
});

test('a correction overrules the same sure guess on other cards', () => {
  const onPlayer: Needs = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' };
  const [, same, bar, boss] = guesses(
    confirmed(cards('Health', 'Current health', 'Health bar', 'Boss health'), onPlayer),
  );
  expect(same?.needs).toMatchObject({ about: { value: 'player' }, lasts: { value: 'match' } });
  expect(bar?.needs.kind?.value).toBe('display');
  expect(boss?.needs.about?.value).toBe('world');
});

test('cards that share only a word like "count" teach each other nothing', () => {
  expect(guesses(confirmed(cards('Glimmer count', 'Ember count')))[1]?.follows).toBeUndefined();
});

test('a lesson is forgotten when its card is no longer confirmed', () => {
  const project = cards('Glimmer count', 'Total glimmer so far');
  const before = guesses(project);
  const taught = confirmed(project);
  expect(guesses(taught)).not.toEqual(before);
  const cleared = applyEdits(taught, [{ type: 'change-requirements', changes: [{ id: 'R-1', needs: null }] }]);
  expect(guesses(cleared)).toEqual(before);
});

test('moving cards guesses nothing again', () => {
  const project = confirmed(cards('Glimmer count', 'Total glimmer so far', 'Minimap'));
  const before = guesses(project);
  const moved = applyEdits(project, [place(['R-1', 'R-2', 'R-3'], 'state')]);
  expect(guesserFor(moved)).toBe(guesserFor(project));
  for (const [at, guess] of guesses(moved).entries()) expect(guess).toBe(before[at]);
});

test('confirming a card keeps the guesses that it does not affect', () => {
  const project = confirmed(cards('Glimmer count', 'Total glimmer so far', 'Minimap', 'Ember count'));
  const [, follower, stranger] = guesses(project);
  const after = guesses(applyEdits(project, [setNeeds(project, ['R-4'], TEAM_DATA)]));
  expect(after[1]).toBe(follower);
  expect(after[2]).toBe(stranger);
});

test('typing in a card leaves the lessons of its neighbours as they are', () => {
  const texts = ['Glimmer count', 'Total glimmer so far', 'Press space to jum'];
  const before = confirmed(projectWith(texts.map((text) => ({ text, section: 'Play' }))));
  const typed = { ...before.requirements.get('R-3'), id: 'R-3', text: 'Press space to jump' };
  const after = { ...before, requirements: new Map(before.requirements).set('R-3', typed) };
  const { basis } = guesserFor(before);
  expect(guesserFor(after).basis?.wordings).not.toBe(basis?.wordings);
  expect(guesserFor(after).basis?.index).toBe(basis?.index);
  expect(guesses(after)[1]?.follows).toBe('R-1');
});

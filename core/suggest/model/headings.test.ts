import { expect, test } from 'vitest';
import { guessNeeds } from '../guess-needs';
import { topicOf } from './headings';
import { shippedModel } from './shipped-model';

const topicUnder = (path: string, text = 'Zorblax') => topicOf(text, path.split(' › '), shippedModel());

test.each([
  ['Assets Needed › Enemies', 'production'],
  ['Plan › Sprint 2 (two weeks)', 'production'],
  ['美术资源需求 › 角色', 'production'],
  ['Assets Needed › Code', 'play'],
  ['Story and Gameplay', 'play'],
  ['Enemies › Overview', 'play'],
  ['Game Overview', 'pitch'],
  ['Sound & Music', 'art'],
  ['The Art of War › Sprint', undefined],
  ['Options › Audio', undefined],
  ['Risk and reward', undefined],
])('"%s" is in the part %s', (path, part) => {
  expect(topicUnder(path).part).toBe(part);
});

test.each([
  ['Harbour › Enemy types › Gloamling', 'thing'],
  ['设计 › 陨石属性', 'thing'],
  ['Harbour › Melee weapons', 'item'],
  ['Harbour › Pause menu', 'screen'],
  ['Night of the Zombies › Movement', undefined],
  ['Harbour › Players › Monster', undefined],
  ['Harbour › Traps › Player inventory', undefined],
  ['Harbour › Tick rate', undefined],
  ['Harbour › Ducking', undefined],
  ['Harbour › Split screen', undefined],
])('"%s" has the subject %s', (path, subject) => {
  expect(topicUnder(path).subject).toBe(subject);
});

test('a card that opens with the player is not about the thing in its heading', () => {
  expect(topicUnder('Harbour › Traps', 'The player limps for a while afterwards').subject).toBeUndefined();
});

test.each([
  ['Move speed: 300', 'Harbour › Comet', 'world'],
  ['血量：40', '敌方战车 › 重型', 'world'],
  ['Move speed: 300', 'Harbour › Hero', 'body'],
])('"%s" under "%s" is about the %s', (text, section, about) => {
  expect(guessNeeds(text, section).needs.about?.value).toBe(about);
});

test('a line is a requirement among the mechanics and none in a list of assets', () => {
  expect(guessNeeds('Double jump', 'Mechanics').nature).toBe('requirement');
  expect(guessNeeds('Double jump', 'Assets › Animation list').nature).toBe('other');
});

import { expect, test } from 'vitest';
import { analyse } from '../../core/analysis/analyse';
import { projectWith } from '../samples/project-with';

const RULE = { kind: 'rule', about: 'body', seenBy: 'server', lasts: 'body' };
const VALUE = { ...RULE, kind: 'data', seenBy: 'owner' };
const notes = (cards, links = []) =>
  analyse(projectWith(cards, { links })).findings.filter(({ rule }) => rule === 'missing-state');

test('a link to a card that names the value clears the note, whoever the value belongs to', () => {
  const cards = [
    { text: 'A bite starts a countdown, and losing a limb costs the player health.', needs: RULE },
    { text: 'The player’s health', needs: VALUE },
    { text: 'The time left on the infection countdown', needs: VALUE },
  ];
  expect(notes(cards)).toHaveLength(1);
  expect(notes(cards, [{ from: 'R-1', to: 'R-3', kind: 'writes' }])).toEqual([]);
});

test('to assist a player is not a count of assists', () => {
  const needs = { ...RULE, kind: 'display', seenBy: 'local' };
  expect(notes([{ text: 'Menus are offered to assist the player.', needs }])).toEqual([]);
  expect(notes([{ text: 'The screen shows the player’s assists.', needs }])).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { translators } from '../../messages/translator';
import { projectWith } from '../../tests/samples/project-with';
import { KILLS, proposed } from '../../tests/samples/proposals';
import { analyse } from '../analysis/analyse';
import { judgeChange } from './judge-change';

const { en } = translators;
const OF_BODY = { ...KILLS, about: 'body', lasts: 'body' };

function verdictOnMove(card, placedIn, needs) {
  const before = projectWith([card]);
  const { plan, project } = proposed(before, { requirements: [{ id: 'R-1', placedIn, needs }] });
  const { tone, text } = judgeChange(before, project, plan.changes[0]);
  return `${tone}: ${en(text)}`;
}

test('a doubt says that it is another reading, and does not call the placement wrong', () => {
  const text = 'Every player can see each player’s kill count, which is kept after respawning.';
  expect(verdictOnMove({ text }, 'character', OF_BODY)).toMatch(/^info: .* As Septet read it: (?!.*probably wrong)/);
});

test('a class that is only unusual on the earlier needs raises no doubt', () => {
  const needs = { kind: 'input', about: 'player', seenBy: 'owner', lasts: 'match' };
  expect(verdictOnMove({ needs: { ...needs, kind: 'action', seenBy: 'server' } }, 'controller', needs)).toMatch(
    /^best/,
  );
});

test('a note in a standalone game says that it matters only online', () => {
  const cards = [{ placedIn: 'record', needs: { ...KILLS, seenBy: 'owner' } }];
  const said = (net) =>
    en(analyse(projectWith(cards, { game: { net, players: 1, travel: 'hard' } })).findings[0].message);
  expect(said('standalone')).toMatch(/^This matters only online. It is private/);
  expect(said('listen')).toMatch(/^It is private/);
});

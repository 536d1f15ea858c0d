import { expect, test } from 'vitest';
import { Analyser } from '../../core/analysis/analyse';
import { verdictOn, whyNotOthers } from '../../core/analysis/verdict';
import { applyEdits } from '../../core/edits/apply-edits';
import { storedNeeds } from '../../core/rules/read-card';
import type { Guess } from '../../core/suggest/guess';
import { totalChance } from '../../core/suggest/readings';
import { translators } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { needsFrom } from './needs-from';
import { card, linked, staged } from './staged';

const KILLS = needsFrom('data player everyone match');

/** Judges R-1 as if the guesser had said this of every card, and had given the other readings these chances. */
function judged(project: Project, guessed: Needs, ...others: [Needs, number][]) {
  const rest = others.map(([needs, chance]) => ({ needs: { ...guessed, ...needs }, chance }));
  const readings = guessed.kind ? [{ needs: guessed, chance: 1 - totalChance(rest) }, ...rest] : [];
  const needs = Object.entries(guessed).map(([name, value]) => [
    name,
    { value, sure: !others.some(([other]) => name in other) },
  ]);
  const guess: Guess = { nature: 'requirement', needs: Object.fromEntries(needs), readings, cues: [] };
  const assessment = new Analyser().analyse(project, () => guess).cards.get('R-1');
  if (!assessment) throw new Error('The project has no R-1.');
  return { ...assessment, said: assessment.findings.map(({ rule, severity }) => `${severity} ${rule}`) };
}

const placed = (base: Base, set = '') => staged([card(set, base)]);

test('a finding that rests on a guess is at most a warning', () => {
  expect(judged(placed('Character'), KILLS).said).toEqual(['warning lost-on-respawn']);
  expect(judged(placed('Character', 'data player'), KILLS).said).toEqual(['warning lost-on-respawn']);
});

test('a guess that the rule does not rest on leaves it an error', () => {
  expect(judged(placed('Character', 'data player ? match'), KILLS).said).toEqual(['error lost-on-respawn']);
  expect(judged(placed('PlayerController', 'data ? everyone'), {}).said).toEqual(['error hidden-from-others']);
  expect(judged(placed('HUD', 'rule'), {}).said).toEqual(['error ui-holds-logic']);
});

test('the chance of an error decides between a warning, a question and silence', () => {
  const ifPerLife = (chance: number) => judged(placed('Character'), KILLS, [{ lasts: 'body' }, chance]);
  expect(ifPerLife(0.35).said).toEqual(['warning lost-on-respawn']);
  expect(translators.en(ifPerLife(0.35).findings[0].message)).toContain('probably');
  expect(ifPerLife(0.6)).toMatchObject({ said: ['info unchecked'], unchecked: 'lasts' });
  expect(ifPerLife(0.8)).toMatchObject({ said: [], unchecked: undefined });
});

test('readings that break different rules add up', () => {
  const timer = judged(
    placed('PlayerController'),
    KILLS,
    [{ seenBy: 'owner' }, 0.35],
    [{ seenBy: 'local', lasts: 'forever' }, 0.25],
  );
  expect(timer.said).toEqual(['warning hidden-from-others']);
});

test('a warning of mere convention needs a sure guess', () => {
  const ifMatchWide = (chance: number) => judged(placed('GameState'), KILLS, [{ about: 'match' }, chance]).said;
  expect(ifMatchWide(0.05)).toEqual(['warning player-data-on-match']);
  expect(ifMatchWide(0.4)).toEqual([]);
});

test('a card that may be misplaced asks the question that decides it', () => {
  const doubted = judged(placed('PlayerController'), KILLS, [{ seenBy: 'owner' }, 0.6]);
  expect(doubted).toMatchObject({ unchecked: 'seenBy', sure: false });
  expect(judged(placed('DataAsset'), {})).toMatchObject({ said: ['info unchecked'], unchecked: 'kind' });
});

test('an unknown need that cannot change the class leaves the card checked and sure', () => {
  expect(judged(placed('GameMode'), needsFrom('rule match server match'), [{ lasts: 'travel' }, 0.5])).toMatchObject({
    said: [],
    sure: true,
  });
});

test('a value that may be a constant is not accused', () => {
  const tuning = { ...KILLS, changedBy: 'nobody' } as const;
  expect(judged(placed('Character'), tuning, [{ changedBy: undefined }, 0.4])).toMatchObject({
    unchecked: 'changedBy',
    sure: false,
  });
  expect(judged(placed('Character'), tuning).said).toEqual([]);
});

test('no guess can shift a card whose four needs a person has set', () => {
  const confirmed = judged(placed('Character', 'data player everyone match'), { changedBy: 'nobody' });
  expect(confirmed).toMatchObject({ needs: KILLS, said: ['error lost-on-respawn'] });
});

test('a guess that would undo a person’s answer is dropped', () => {
  const setting = needsFrom('data app local forever', { changedBy: 'nobody' });
  expect(judged(placed('Character', '? ? everyone'), setting).needs).toEqual({ kind: 'data', seenBy: 'everyone' });
  expect(judged(placed('Character', '? ? ? body'), { ...KILLS, reconnect: true }).said).toEqual([]);
});

test('answering the last question keeps the optional guesses that were on show', () => {
  const guessed = needsFrom('data body everyone body', { walks: false });
  const before = placed('Pawn', 'data body everyone');
  const needs = storedNeeds(judged(before, guessed), { lasts: 'body' });
  const after = applyEdits(before, [{ type: 'change-requirements', changes: [{ id: 'R-1', needs }] }]);
  expect(judged(after, {}).answer.best).toBe('Pawn');
  expect(storedNeeds(judged(placed('Pawn'), guessed), { lasts: 'body' })).toEqual({ lasts: 'body' });
});

test('a link between cards of unknown needs is judged on what their classes settle', () => {
  const project = linked(card('display', 'HUD'), 'reads', card('', 'GameMode'));
  expect(judged(project, {}).said).toEqual(['error client-reads-server-only']);
  expect(judged(linked(card('', 'PlayerState'), 'reads', card('', 'GameMode')), {}).said).toEqual(['info unchecked']);
});

test('a verdict names the rule that the drop would, at the rule’s own severity', () => {
  const project = staged([{}]);
  const kills = judged(project, KILLS);
  const verdicts = project.classes.map((each) => {
    const { tone, headline } = verdictOn(project, kills, each);
    return `${each.base}: ${tone}, ${translators.en(headline)}`;
  });
  expect(verdicts).toEqual([
    'GameMode: error, Players never get it',
    'GameState: warning, One copy for all players',
    'PlayerState: best, Stays with the player',
    'PlayerController: error, Others cannot see it',
    'Character: error, Lost on respawn',
    'HUD: error, UI should only display',
  ]);
  expect(verdictOn(project, judged(project, {}), project.classes[0]).tone).toBe('unknown');
});

test('a rule that holds in every class does not mark down the right one, nor pass a wrong one', () => {
  const project = placed('Actor');
  const trusting = judged(project, needsFrom('rule world everyone match', { changedBy: 'client' }));
  const tones = new Map(project.classes.map((each) => [each.base, verdictOn(project, trusting, each).tone]));
  expect([tones.get('Actor'), tones.get('PlayerState')]).toEqual(['best', 'warning']);
});

test('classes that are rejected alike stand together, the nearest miss first', () => {
  const project = placed('Pawn');
  const groups = whyNotOthers(project, judged(project, KILLS)).map(({ classes }) => classes.map(({ base }) => base));
  expect(groups).toEqual([['GameState'], ['GameMode'], ['PlayerController'], ['Character', 'Pawn'], ['HUD']]);
});

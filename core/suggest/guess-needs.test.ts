import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_GAME } from '../../schemas/game';
import { readCard } from '../rules/read-card';
import { guessNeeds } from './guess-needs';

const surely = (text: string, section?: string) =>
  Object.fromEntries(
    Object.entries(guessNeeds(text, section).needs).flatMap(([name, { value, sure }]) => (sure ? [[name, value]] : [])),
  );

test.each([
  ['Kill count', { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' }],
  ['击杀数', { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' }],
  ['Respawn 2.5 s after death', { kind: 'rule', about: 'player', lasts: 'match' }],
  ['死亡 2.5 秒后复活', { kind: 'rule', about: 'player', lasts: 'match' }],
  ['First team to 500 points wins', { kind: 'rule', about: 'match' }],
  ['When the match ends, show the final scores on screen', { kind: 'display' }],
  ['比赛结束后显示最终比分', { kind: 'display' }],
  ['Press Space to jump', { kind: 'input', about: 'body', walks: true }],
  ['Right trigger accelerates the car', { kind: 'input', about: 'body', walks: false }],
  ['Guards patrol and chase the player on sight', { about: 'world', ai: true }],
  ['Ammo in the current magazine', { kind: 'data', about: 'body', seenBy: 'owner' }],
  ['Character position and velocity, 30 Hz', { kind: 'data', hz: 30 }],
])('"%s" is sure of what it needs', (text, needs) => {
  expect(surely(text)).toMatchObject(needs);
});

test('a fragment is guessed with the help of its heading', () => {
  expect(guessNeeds('Stamina', 'Character').needs.kind?.value).toBe('data');
  expect(guessNeeds('Stamina', 'HUD').needs.kind?.value).toBe('display');
});

test.each([
  ['Power: 10', 'Stats'],
  ['Power: 10', 'Units › Catapult'],
  ['Power: 10', undefined],
  ['Halberd › Damage: 22; Attack Speed: 0.9; Weight: 6', 'Weapons'],
  ['力量：10', '属性表'],
])('"%s" under "%s" is a constant, and no input', (text, section) => {
  const { kind, changedBy } = guessNeeds(text, section).needs;
  expect([kind?.value, changedBy?.value]).toEqual(['data', 'nobody']);
});

const bestFor = (text: string, section?: string) =>
  readCard({ id: 'R-1', text }, guessNeeds(text, section), undefined, DEFAULT_GAME).answer.best;

test.each([
  ['Walk speed', 'Patrol', 'world'],
  ['Walk speed: 150', 'Enemies › Stalker', 'world'],
  ['移动速度：300', '怪物 › 巡逻', 'world'],
  ['Walk speed', 'Player', 'body'],
])('"%s" under "%s" is about the %s', (text, section, about) => {
  expect(guessNeeds(text, section).needs.about?.value).toBe(about);
});

test.each([
  ['Abilities the hero has earned are kept after respawning', 'PlayerState'],
  ['Perks that the pilot has bought remain after death', 'PlayerState'],
  ['Coins carry over between the board and each minigame', 'PlayerState'],
  ['Stars carry over from one heat to the next', 'PlayerState'],
  ['Placing a wall costs 10 wood', 'PlayerController'],
  ['Building a watchtower costs 40 stone', 'PlayerController'],
  ['建造一座箭塔消耗50木材', 'PlayerController'],
  ['The barrel shows cracks and gives off smoke when it is damaged', 'Actor'],
  ['A red light flashes above the door while it is locked', 'Actor'],
  ['The shared clock is a replicated variable on the GameState', 'GameState'],
  ['Marsh Troll › Health: 400; Damage: 35; Loot: Hide', 'Actor'],
  ['KillCount lives in the PlayerState', 'PlayerState'],
])('"%s" belongs in %s', (text, best) => {
  expect(bestFor(text)).toBe(best);
});

test('a run-in label does not outweigh what follows it', () => {
  expect(guessNeeds('Client duties › Lobby: Display the vote buttons').needs.kind?.value).toBe('display');
});

test.each([
  ['The shooting should feel great', 'vague'],
  ['手感要爽快', 'vague'],
  ['The beta ships in October', 'other'],
  ['Night Ferry is a single-player game.', 'other'],
  ['美术风格偏写实', 'other'],
  ['The first team to 50 kills wins, and the HUD shows both scores', 'compound'],
  ['率先达到50杀的队伍获胜，同时在屏幕顶部显示比分', 'compound'],
  ['The hero can sprint and can climb walls', 'requirement'],
])('"%s" is told as %s', (text, nature) => {
  expect(guessNeeds(text).nature).toBe(nature);
});

test.each(['', '???', 'Zorblax', 'qwfp zxcv', '12345'])('nothing is guessed from "%s"', (text) => {
  expect(guessNeeds(text)).toEqual({ nature: 'requirement', needs: {}, cues: [] });
});

test('the words that led to a guess are quoted as the author wrote them', () => {
  expect(guessNeeds('A Minimap sits in the corner').cues).toContain('Minimap');
  expect(guessNeeds('右上角有一张小地图').cues).toContain('小地图');
});

test('any text gives a guess whose cues are its own words', () => {
  const pieces = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom(' health ', '显示', '__proto__'),
  );
  const texts = fc.array(pieces).map((each) => each.join(''));
  fc.assert(
    fc.property(texts, (text) => guessNeeds(text).cues.every((cue) => cue !== '' && text.includes(cue))),
    { seed: 4 },
  );
});

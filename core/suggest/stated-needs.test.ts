import { expect, test } from 'vitest';
import { guessNeeds } from './guess-needs';
import { statedNeeds } from './stated-needs';

test.each([
  ['The zorp is kept after respawning', 'match'],
  ['Players keep their zorp when they die', 'match'],
  ['The zorp is not lost on death', 'match'],
  ['The zorp cannot be traded and survives death', 'match'],
  ['The zorp resets on death', 'body'],
  ['The zorp isn’t kept after a respawn', 'body'],
  ['The zorp carries over between maps', 'travel'],
  ['The zorp is kept after death and saved between sessions', 'forever'],
  ['咕噜值在重生后保留', 'match'],
  ['咕噜值死亡后不会清零', 'match'],
  ['咕噜值死亡时清空', 'body'],
  ['咕噜值会带到下一关', 'travel'],
])('“%s” is a value that lasts: %s', (text, lasts) => {
  expect(guessNeeds(text).needs).toMatchObject({ kind: { value: 'data' }, lasts: { value: lasts } });
});

test.each([
  ['Everyone sees how much ammo a player has', 'everyone'],
  ['Only the owner can see the zorp', 'owner'],
  ['The zorp is not visible to other players', 'owner'],
  ['The zorp is visible only to teammates', 'team'],
  ['Only the server knows the zorp', 'server'],
  ['所有人都能看到玩家的手牌', 'everyone'],
  ['咕噜值只有自己能看到', 'owner'],
])('“%s” is seen by: %s', (text, seenBy) => {
  expect(guessNeeds(text).needs.seenBy?.value).toBe(seenBy);
});

test('words that only come near a statement state nothing', () => {
  for (const text of ['Players respawn at the keep', 'The zorp is not kept between maps', 'Everyone gets a pistol'])
    expect(statedNeeds(text)).toBeUndefined();
  expect(guessNeeds('Everyone sees the scoreboard').needs.kind?.value).toBe('display');
});

test.each(['咕噜值不对其他玩家公开', '咕噜值对其他玩家不公开'])('“%s” is private', (text) => {
  expect(statedNeeds(text)?.seenBy).toEqual(['owner', 'team', 'server', 'local']);
});

test('a word that merely begins like a negation does not reverse a statement', () => {
  expect(statedNeeds('不同武器的咕噜值死亡后清零')?.lasts).toEqual(['body']);
  expect(statedNeeds('不管在哪所有人都能看到咕噜值')?.seenBy).toEqual(['everyone']);
  expect(statedNeeds('No matter where they are everyone sees the zorp')?.seenBy).toEqual(['everyone']);
});

test('“the players” are not the owner', () => {
  expect(statedNeeds('The zorp is visible only to the players nearby')).toBeUndefined();
});

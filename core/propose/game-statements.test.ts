import { expect, it } from 'vitest';
import { onlyStatesGame } from './game-statements';

it.each([
  'Grave Shift is a single-player game.',
  'Night Shift is an online co-op game for up to 4 players.',
  'Title: Night Shift',
  'Players: 2–4',
  'The game runs on a dedicated server.',
  '《守夜》是一款单机游戏。',
  '最多支持4人联机',
])('"%s" only states the game', (text) => expect(onlyStatesGame(text, 'Night Shift')).toBe(true));

it.each([
  'Night Shift is a co-op game in which friends revive each other.',
  'The match starts with 4 players.',
  'Two players can carry a coffin.',
  'The host can kick players online.',
  '4人倒地时游戏结束',
  '100',
])('"%s" asks for more', (text) => expect(onlyStatesGame(text, 'Night Shift')).toBe(false));

import { expect, test } from 'vitest';
import { clipped, wrapped } from './columns';

test('text is clipped between words, and a Chinese character or an emoji is two columns and never halved', () => {
  expect(clipped('The first team to thirty wins', 20)).toBe('The first team to…');
  expect(clipped('击杀数显示在计分板上', 9)).toBe('击杀数显…');
  expect(clipped('👩‍🚀👩‍🚀👩‍🚀', 5)).toBe('👩‍🚀👩‍🚀…');
  expect(clipped('Fits', 4)).toBe('Fits');
});

test('wrapping loses nothing, and starts no line with a closing mark', () => {
  expect(wrapped('The first team to thirty wins', 16)).toBe('The first team\nto thirty wins');
  expect(wrapped('对局开始，计时', 8)).toBe('对局开始，\n计时');
});

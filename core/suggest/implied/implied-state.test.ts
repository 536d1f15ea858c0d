import { expect, test } from 'vitest';
import { translators } from '../../../messages/translator';
import { LANGUAGES } from '../../../schemas/language';
import type { Project } from '../../../schemas/project';
import { projectWith } from '../../../tests/samples/project-with';
import { analyse } from '../../analysis/analyse';
import { applyEdits } from '../../edits/apply-edits';
import { valuesOf } from './card-values';
import { acceptImplied, impliedState } from './implied-state';
import { KNOWN_VALUES } from './mentions';

const cards = (...texts: string[]) => projectWith(texts.map((text) => ({ text })));
const accepted = (project: Project) => applyEdits(project, acceptImplied(project, impliedState(project)));
const heldIn = ({ requirements }: Project, id: string) =>
  [...requirements.values()].filter(({ placedIn }) => placedIn === id).map(({ text }) => text);

test('a rule and a display that use one value get one card, linked to both', () => {
  const project = accepted(cards('First to 500 wins', 'Show both scores'));
  expect(heldIn(project, 'state')).toEqual(['Team score', 'Winner of the match']);
  expect(project.links).toEqual([
    { from: 'R-1', to: 'R-3', kind: 'reads' },
    { from: 'R-2', to: 'R-3', kind: 'reads' },
    { from: 'R-1', to: 'R-4', kind: 'writes' },
  ]);
  expect(impliedState(project)).toEqual([]);
  expect(analyse(project).findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
});

test('a Chinese design gets Chinese cards', () => {
  const project = accepted(cards('屏幕顶部显示双方比分和剩余时间', '所有玩家都已准备后才能开局'));
  expect(heldIn(project, 'state')).toEqual(['队伍得分', '剩余时间']);
  expect(heldIn(project, 'record')).toEqual(['准备状态']);
});

test('where a card holds the value, only the link is offered', () => {
  const project = accepted(cards('Health bar', 'Health'));
  expect(project.requirements.size).toBe(2);
  expect(project.links).toEqual([{ from: 'R-1', to: 'R-2', kind: 'reads' }]);
});

test('neither a constant nor the health of a door is the player’s health', () => {
  const project = projectWith([
    { text: 'Health bar' },
    { text: 'Maximum health', needs: { kind: 'data', about: 'body', changedBy: 'nobody' } },
    { text: 'Door health', needs: { kind: 'data', about: 'world' } },
  ]);
  expect(impliedState(project).map(({ text, holder }) => [text, holder])).toEqual([['Health', undefined]]);
});

test('a sentence that only speaks of a value does not hold it', () => {
  const card = { id: 'R-1', text: '红方占有：持续产生胜利点数，计入红队' };
  const needs = { kind: { value: 'data', sure: true }, about: { value: 'team', sure: true } } as const;
  expect(valuesOf(card, { nature: 'requirement', needs, cues: [] }).holds).toEqual([]);
});

test('a gauge implies a value that only this design has', () => {
  expect(impliedState(cards('Show a corruption meter beside the progress bar')).map(({ text }) => text)).toEqual([
    'Corruption',
  ]);
  expect(impliedState(cards('Show a shard counter', 'Shard count'))).toMatchObject([{ holder: 'R-2' }]);
});

test('a card that is set aside, or a mere lookalike, implies nothing', () => {
  expect(
    impliedState(projectWith([{ text: 'Health bar', skip: true }, { text: 'Show an icon over each health pack' }])),
  ).toEqual([]);
});

test('rewording an accepted card does not bring its proposal back', () => {
  const project = accepted(cards('Health bar'));
  const reworded = applyEdits(project, [
    { type: 'change-requirements', changes: [{ id: 'R-2', text: 'Life force of the hero' }] },
  ]);
  expect(impliedState(reworded)).toEqual([]);
});

test.each(LANGUAGES)('every card that can be proposed in %s is recognised as holding its value', (language) => {
  const unknown = KNOWN_VALUES.filter(({ name, needs }) => {
    const card = { id: 'R-1', text: translators[language](name), needs };
    return !valuesOf(card, { nature: 'requirement', needs: {}, cues: [] }).holds.includes(name);
  });
  expect(unknown.map(({ name }) => name)).toEqual([]);
});

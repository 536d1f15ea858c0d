import { expect, test } from 'vitest';
import { splitCard } from '../../core/actions/card-actions';
import { analyse } from '../../core/analysis/analyse';
import { fixesFor } from '../../core/analysis/fixes';
import { applyEdits } from '../../core/edits/apply-edits';
import type { Project } from '../../schemas/project';
import { projectWith } from '../samples/project-with';
import { card, linked, staged } from './staged';

const told = (project: Project) => ({
  cards: [...analyse(project).cards].map(
    ([id, { holder, requirement }]) => `${id} ${holder?.base}: ${requirement.text}`,
  ),
  links: project.links.map(({ from, kind, to }) => `${from} ${kind} ${to}`),
  problems: analyse(project).findings.filter(({ severity }) => severity !== 'info'),
});
const split = (project: Project, id: string) => applyEdits(project, splitCard(project, id) ?? []);

test('a value that no class can hold is split into one kept and one shown, which its screen now reads', () => {
  const shop = { text: 'Shop', ...card('display player local match', 'HUD') };
  const coins = { text: 'Coins', ...card('data player owner forever', 'GameInstance') };
  expect(told(split(linked(shop, 'reads', coins), 'R-2'))).toEqual({
    cards: ['R-1 HUD: Shop', 'R-2 Backend: Coins', 'R-3 PlayerController: Shown during the match: Coins'],
    links: ['R-2 writes R-3', 'R-1 reads R-3'],
    problems: [],
  });
});

test('a new card is worded in the language of the card that it serves, and joins its section', () => {
  const ready = { text: '准备按钮', section: '大厅', ...card('input player local match', 'UserWidget') };
  const project = linked(ready, 'calls', { text: '开始比赛', ...card('rule match server match', 'GameMode') });
  const fixed = applyEdits(project, fixesFor(project, analyse(project).findings[0])[0].edits);
  expect(told(fixed)).toEqual({
    cards: ['R-1 UserWidget: 准备按钮', 'R-3 PlayerController: 向服务器请求：准备按钮', 'R-2 GameMode: 开始比赛'],
    links: ['R-1 calls R-3', 'R-3 calls R-2'],
    problems: [],
  });
  expect(fixed.requirements.get('R-3')?.section).toBe('大厅');
});

test('a sentence with two requirements becomes two linked cards, each in its own class', () => {
  const project = staged([
    { text: 'Each player has a kill count; the scoreboard shows the kills', placedIn: 'GameMode' },
  ]);
  const { cards, links } = told(split(project, 'R-1'));
  expect(cards).toEqual([
    'R-1 PlayerState: Each player has a kill count',
    expect.stringMatching(/^R-2 HUD: .he scoreboard/),
  ]);
  expect(links).toEqual(['R-2 reads R-1']);
});

test('a card that asks for one thing cannot be split', () => {
  expect(splitCard(staged([{ text: 'Kill count' }]), 'R-1')).toBeUndefined();
});

test('two screens that cannot read a secret share one copy of it', () => {
  const board = card('display match local match', 'HUD');
  const links = ['R-1', 'R-2'].map((from) => ({ from, to: 'R-3', kind: 'reads' as const }));
  const fixFirst = (project: Project) => applyEdits(project, fixesFor(project, analyse(project).findings[0])[0].edits);
  const fixed = fixFirst(fixFirst({ ...staged([board, board, card('data match server match', 'GameMode')]), links }));
  expect(told(fixed)).toMatchObject({ links: ['R-3 writes R-4', 'R-1 reads R-4', 'R-2 reads R-4'], problems: [] });
});

test('merging a duplicate hands its links and its place to the first card', () => {
  const kills = { text: 'Kills', ...card('data player everyone match', 'PlayerState') };
  const project: Project = {
    ...staged([{ text: 'Kills' }, kills, { text: 'Board', ...card('display match local match', 'HUD') }]),
    links: [{ from: 'R-3', to: 'R-2', kind: 'reads' }],
  };
  const merged = applyEdits(project, fixesFor(project, analyse(project).findings[0])[0].edits);
  expect(told(merged)).toEqual({
    cards: ['R-1 PlayerState: Kills', 'R-3 HUD: Board'],
    links: ['R-3 reads R-1'],
    problems: [],
  });
});

test('merging two duplicates that are linked to each other leaves one card and no link', () => {
  const project = projectWith([{ text: 'Kill count' }, { text: 'Kill count' }], {
    links: [{ from: 'R-2', to: 'R-1', kind: 'reads' }],
  });
  const finding = analyse(project).findings.find(({ rule }) => rule === 'duplicate-requirement');
  const { requirements, links } = applyEdits(project, fixesFor(project, finding)[0].edits);
  expect([[...requirements.keys()], links]).toEqual([['R-1'], []]);
});

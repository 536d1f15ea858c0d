import { expect, test } from 'vitest';
import { classByAnswers, nextQuestion, placeByAnswers } from '../../core/actions/answer-needs';
import { analyse } from '../../core/analysis/analyse';
import { applyEdits } from '../../core/edits/apply-edits';
import { decide } from '../../core/unreal/decision-tree';
import { CHANGERS, MAIN_NEED_VALUES, type Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { wholeGame } from '../samples/whole-game';
import { card, staged } from './staged';

const ANSWERS = {
  ...MAIN_NEED_VALUES,
  changedBy: CHANGERS,
  walks: [true, false],
  reconnect: [true, false],
  ai: [true, false],
};

function everyWalk(project: Project, answers: Needs = {}): Needs[] {
  const question = nextQuestion(answers, analyse(project).cards.get('R-1')?.needs ?? {}, project.game);
  if (!question) return [answers];
  return ANSWERS[question].flatMap((value) => everyWalk(project, { ...answers, [question]: value }));
}

test.each([
  ['a card of which nothing is known', staged([{ text: 'Zorbs' }])],
  [
    'a card that was thought to be something else',
    staged([card('data body owner forever', 'HUD', { changedBy: 'nobody', walks: false, reconnect: true, ai: true })]),
  ],
])('every walk ends with %s where the answers lead, and with no fault', (_name, project) => {
  for (const answers of everyWalk(project)) {
    const { cards, findings } = analyse(applyEdits(project, placeByAnswers(project, 'R-1', answers)));
    const { best } = decide(answers, project.game);
    if (best === 'split') expect(cards.size).toBe(2);
    else expect(cards.get('R-1')?.holder?.facts.family, JSON.stringify(answers)).toBe(best);
    expect(findings, JSON.stringify(answers)).toEqual([]);
  }
});

test('it asks only what could change the class', () => {
  const walks = everyWalk(staged([{ text: 'Zorbs' }]));
  expect(walks).toContainEqual({ kind: 'rule', about: 'match' });
  expect(walks).toContainEqual({ kind: 'input', about: 'body', walks: false });
  expect(Math.max(...walks.map((answers) => Object.keys(answers).length))).toBe(5);
});

test('the class that it describes is the one that the card goes to, and not the first of its base', () => {
  const project = wholeGame([{ text: 'Zorbs' }]);
  expect(classByAnswers(project, 'R-1', { kind: 'rule', about: 'match' })?.id).toBe('siegeMode');
});

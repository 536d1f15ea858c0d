import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Analyser, type Analysis, analyse } from '../../core/analysis/analyse';
import { fixesFor } from '../../core/analysis/fixes';
import { applyEdits } from '../../core/edits/apply-edits';
import { place } from '../../core/edits/place';
import { guesserFor, guessFromLessons } from '../../core/suggest/learning/guesser';
import { LessonIndex } from '../../core/suggest/learning/lesson-index';
import { lessonOf, teaches } from '../../core/suggest/learning/lessons';
import { WordingReader } from '../../core/suggest/learning/wordings';
import type { Project } from '../../schemas/project';
import { type Move, randomMoves } from '../samples/random-edits';
import { sampleProject } from '../samples/sample-project';

const said = ({ cards, findings, waived }: Analysis) => ({
  cards: [...cards].map(([id, { possible: _, guess: __, ...rest }]) => JSON.stringify([id, rest])),
  findings: JSON.stringify([findings, waived]),
});
const afresh = (project: Project) => new Analyser().analyse(project, guesserFor(project));
const played = (project: Project, move: Move) => applyEdits(project, move(project));

test('after any edits and undos, the analysis is that of a project just opened', () => {
  fc.assert(
    fc.property(fc.nat(50), randomMoves(30), (seed, moves) => {
      const history = [sampleProject(8, seed)];
      for (const move of moves) history.push(played(history[history.length - 1], move));
      const judge = new Analyser();
      for (const project of [...history, ...history.filter((_, index) => index % 3 === 0).reverse()]) {
        expect(said(judge.analyse(project, guesserFor(project)))).toEqual(said(afresh(project)));
      }
    }),
    { seed: 7, numRuns: 100 },
  );
});

test('after any edits and undos, each card follows the lessons that it would in a project just opened', () => {
  fc.assert(
    fc.property(fc.nat(50), randomMoves(30), (seed, moves) => {
      const history = [sampleProject(120, seed)];
      for (const move of moves) history.push(played(history[history.length - 1], move));
      for (const project of [...history, ...history.toReversed()]) {
        const cards = [...project.requirements.values()];
        const wordings = new WordingReader().read(cards, project.documents);
        const lessons = cards.filter(teaches).map((card) => lessonOf(wordings.of(card), card.needs));
        const index = LessonIndex.EMPTY.followedBy(lessons);
        const guesses = analyse(project).cards.inOrder.map(({ guess }) => guess);
        expect(JSON.stringify(guesses)).toBe(
          JSON.stringify(cards.map((card) => guessFromLessons(wordings.of(card), index))),
        );
      }
    }),
    { seed: 3, numRuns: 25 },
  );
});

test('in any project, each finding has a key of its own and each of its fixes clears it', () => {
  fc.assert(
    fc.property(fc.nat(50), randomMoves(60), (seed, moves) => {
      const project = moves.reduce(played, sampleProject(10, seed));
      const { findings } = analyse(project);
      expect(new Set(findings.map(({ key }) => key)).size).toBe(findings.length);
      for (const finding of findings) {
        for (const { label, edits } of fixesFor(project, finding)) {
          const left = analyse(applyEdits(project, edits)).findings.map(({ key }) => key);
          expect(left, label.id).not.toContain(finding.key);
        }
      }
    }),
    { seed: 11, numRuns: 100 },
  );
});

test('moving a card judges again only that card and those that link to it', () => {
  const before = sampleProject(500);
  const [{ to }] = before.links;
  const { cards } = analyse(before);
  const after = analyse(applyEdits(before, [place([to], 'pawn')]));

  const judged = [...after.cards].filter(([id, card]) => card !== cards.get(id)).map(([id]) => id);
  expect(judged).toEqual([to, ...before.links.filter((link) => link.to === to).map(({ from }) => from)]);
});

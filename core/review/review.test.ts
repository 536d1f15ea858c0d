import { describe, expect, test } from 'vitest';
import { readProject } from '../../formats/project/read-project';
import { writeProject } from '../../formats/project/write-project';
import { minutesOf } from '../../formats/write/minutes';
import { writeMarkdown } from '../../formats/write/tables/write-markdown';
import { translators } from '../../messages/translator';
import { projectWith } from '../../tests/samples/project-with';
import { analyse } from '../analysis/analyse';
import { applyEdits } from '../edits/apply-edits';
import { place } from '../edits/place';
import { agendaByClass, agendaOf } from './agenda';
import { agreeUncontested, decide } from './decide';
import { activeReview, decisionsOn, endedReviews, endReview, nextUndecided, startReview } from './reviews';

const KILLS = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' };
const HEALTH = { kind: 'data', about: 'body', seenBy: 'everyone', lasts: 'body' };
const moment = { t: translators.en, seconds: 30 };

const topics = (agenda) => agenda.map(({ id, rule, topic }) => `${rule ?? id} ${topic}`);
const started = (project, date = '2027-01-08') =>
  applyEdits(project, [startReview({ date, attendees: ['Design', 'Online'], agenda: agendaOf(project) })]);
const decided = (project, id, choice) => applyEdits(project, decide(project, { id, topic: 'walk' }, choice, moment));
const ended = (project) => applyEdits(project, [endReview(project, 600)]);
const statusOf = (project, id) => project.requirements.get(id).status;

describe('the agenda', () => {
  test('puts the worst first, and leaves out cards that need no decision', () => {
    const project = projectWith([
      { placedIn: 'record', needs: KILLS },
      { text: 'Zorp', placedIn: 'hud' },
      { needs: KILLS },
      { placedIn: 'record', needs: KILLS, status: 'disputed' },
      { text: 'Combat should feel weighty' },
      { placedIn: 'record', needs: HEALTH },
      { placedIn: 'character', needs: KILLS, status: 'agreed' },
      { skip: true },
    ]);
    const classes = project.classes.map((each) => (each.id === 'state' ? { ...each, base: 'GameStateBase' } : each));
    expect(topics(agendaOf({ ...project, classes }))).toEqual([
      'mismatched-game-state error',
      'R-7 error',
      'R-6 warning',
      'R-5 question',
      'R-4 disputed',
      'R-3 unplaced',
      'R-2 unsure',
    ]);
  });

  test('by class lists every placed card in class order', () => {
    const project = projectWith([{ placedIn: 'character', needs: HEALTH }, {}, { placedIn: 'record', needs: KILLS }]);
    expect(topics(agendaByClass(project))).toEqual(['R-3 walk', 'R-1 walk']);
  });

  test('of the next review has what changed since, and the unanswered questions', () => {
    const sound = { placedIn: 'record', needs: KILLS };
    const first = decided(started(projectWith([sound, sound, sound])), 'R-3', { kind: 'ask', reason: 'Bots too?' });
    const later = applyEdits(ended(first), [
      {
        type: 'change-requirements',
        changes: [
          { id: 'R-1', text: 'Assists' },
          { id: 'R-2', tags: ['scoring'] },
        ],
      },
    ]);
    expect(topics(agendaOf(later))).toEqual(['R-3 question', 'R-1 changed']);
  });
});

describe('a decision', () => {
  const wrong = started(projectWith([{ text: 'Kill count', placedIn: 'character' }]));

  test('to move a card agrees it, confirms its guesses and keeps the reason', () => {
    const project = decided(wrong, 'R-1', { kind: 'move', classId: 'record' });
    expect(project.requirements.get('R-1')).toMatchObject({ placedIn: 'record', status: 'agreed', needs: KILLS });
    expect(decisionsOn(project, 'R-1')).toMatchObject([
      {
        date: '2027-01-08',
        from: 'AArenaCharacter',
        class: 'AArenaPlayerState',
        reason: expect.stringContaining('player dies'),
      },
    ]);
    expect(statusOf(applyEdits(project, [place(['R-1'], 'controller')]), 'R-1')).toBeUndefined();
  });

  test('to move a card to a class where it has another problem does not agree it', () => {
    expect(statusOf(decided(wrong, 'R-1', { kind: 'move', classId: 'hud' }), 'R-1')).toBeUndefined();
  });

  test('to agree is not allowed while the card has a problem', () => {
    expect(decided(wrong, 'R-1', { kind: 'agree' })).toBe(wrong);
  });

  test('to waive clears the finding', () => {
    const project = decided(wrong, 'R-1', { kind: 'waive', reason: 'One life a match' });
    expect(analyse(project).waived.map(({ rule }) => rule)).toEqual(['lost-on-respawn']);
    expect(statusOf(project, 'R-1')).toBe('agreed');
  });

  test('to agree an unplaced card places it as suggested, and is not allowed without a suggestion', () => {
    const project = started(projectWith([{ needs: HEALTH }, { text: 'Zorp' }]));
    expect(decided(project, 'R-1', { kind: 'agree' }).requirements.get('R-1').placedIn).toBe('character');
    expect(decided(project, 'R-2', { kind: 'agree' })).toBe(project);
  });

  test('to split puts the new card next on the agenda', () => {
    const project = started(projectWith([{ needs: { ...KILLS, lasts: 'forever' } }, { needs: KILLS }]));
    const review = activeReview(decided(project, 'R-1', { kind: 'split' }));
    expect(review.agenda.map(({ id }) => id)).toEqual(['R-1', 'R-3', 'R-2']);
    expect(nextUndecided(review)).toBe(1);
  });

  test('to agree the rest of a class skips problems, disputes and other classes', () => {
    const sound = { placedIn: 'record', needs: KILLS };
    const cards = [
      sound,
      { ...sound, needs: HEALTH },
      { ...sound, status: 'disputed' },
      { placedIn: 'character', needs: HEALTH },
    ];
    const project = started(projectWith(cards));
    const { requirements } = applyEdits(project, agreeUncontested(project, 'record', moment));
    expect([...requirements.values()].map(({ status }) => status)).toEqual([
      'agreed',
      undefined,
      'disputed',
      undefined,
    ]);
  });
});

test('reviews survive saving, and only the latest keeps a copy of the project', () => {
  const twice = ended(started(ended(started(projectWith([{ needs: KILLS }]))), '2027-02-01'));
  const { project } = readProject(new TextEncoder().encode(writeProject(twice)), 'arena.septet.json');
  expect(project.reviews).toEqual(twice.reviews);
  expect(endedReviews(project).map(({ baseline }) => baseline?.requirements.length)).toEqual([undefined, 1]);
});

test('the minutes list as open only what no later decision has resolved', () => {
  let project = started(projectWith([1, 2, 3].map((n) => ({ text: `Score | ${n}`, needs: KILLS }))));
  project = decided(project, 'R-1', { kind: 'defer', owner: 'Online', reason: 'Measure it' });
  project = decided(project, 'R-2', { kind: 'dispute', reason: 'Too public' });
  project = ended(decided(project, 'R-2', { kind: 'agree' }));
  const [lead, actions, decisions, unreached] = writeMarkdown(
    minutesOf(project, project.reviews[0], translators.en),
  ).split('\n## ');
  expect(lead).toContain('Present: Design, Online');
  expect(lead).toContain('2 of 3 items decided in 10 minutes.');
  expect(actions).toContain('| Online | R-1 | Score \\| 1 | **Bring a proposal**<br>Measure it |');
  expect(actions).not.toContain('R-2');
  expect(decisions).toContain('| Disputed | Too public |');
  expect(unreached).toContain('R-3');
});

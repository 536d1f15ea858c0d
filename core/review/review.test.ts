import { describe, expect, test } from 'vitest';
import { readProject } from '../../formats/project/read-project';
import { writeProject } from '../../formats/project/write-project';
import { minutesOf } from '../../formats/write/minutes';
import { writeMarkdown } from '../../formats/write/tables/write-markdown';
import { translators } from '../../messages/translator';
import { projectWith } from '../../tests/samples/project-with';
import { analyse } from '../analysis/analyse';
import { compareProjects } from '../compare/compare-projects';
import { renumbered } from '../compare/rename-requirements';
import { applyEdits } from '../edits/apply-edits';
import { place } from '../edits/place';
import { agendaByClass, agendaOf } from './agenda';
import { agreeUncontested, decide } from './decide';
import { endReview, nextOpen, openItems } from './progress';
import { activeReview, decisionsOn, endedReviews, lastReviewed, reviewLabel, startReview } from './reviews';

const KILLS = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' };
const HEALTH = { kind: 'data', about: 'body', seenBy: 'everyone', lasts: 'body' };
const moment = { t: translators.en, seconds: 30 };

const topics = (agenda) => agenda.map(({ id, rule, topic }) => `${rule ?? id} ${topic}`);
const started = (project, date = '2027-01-08') =>
  applyEdits(project, [startReview({ date, attendees: ['Design', 'Online'], agenda: agendaOf(project) })]);
const decided = (project, id, choice) => applyEdits(project, decide(project, { id, topic: 'walk' }, choice, moment));
const ended = (project) => applyEdits(project, endReview(project, 600));
const reopened = (project) => readProject(Buffer.from(writeProject(project)), 'arena.septet.json').project;
const open = (project) => openItems(project, project.reviews.at(-1)).map(({ id, rule }) => rule ?? id);
const minutes = (project) => writeMarkdown(minutesOf(project, project.reviews.at(-1), translators.en));
const reworded = (project, id, text) => applyEdits(project, [{ type: 'change-requirements', changes: [{ id, text }] }]);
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

  test('to split stays on the first half, and puts the new card next on the agenda', () => {
    const project = started(projectWith([{ needs: { ...KILLS, lasts: 'forever' } }, { needs: KILLS }]));
    const split = decided(project, 'R-1', { kind: 'split' });
    expect(open(split)).toEqual(['R-1', 'R-3', 'R-2']);
    expect(nextOpen(split, activeReview(split))).toBe(0);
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
    const { requirements } = applyEdits(project, agreeUncontested(project, { id: 'R-1', topic: 'walk' }, moment));
    expect([...requirements.values()].map(({ status }) => status)).toEqual([
      'agreed',
      undefined,
      'disputed',
      undefined,
    ]);
  });
});

describe('an item is done only when nothing on it is open', () => {
  const WAIVE = { kind: 'waive', reason: 'Known' };
  const WIDGET = { kind: 'display', about: 'player', seenBy: 'local', lasts: 'match' };
  const reads = [{ from: 'R-2', to: 'R-1', kind: 'reads' }];
  const misplaced = started(projectWith([{ placedIn: 'hud', needs: KILLS }]));

  test('a second problem is still asked after a restart, and the minutes name it if it never is', () => {
    const card = { placedIn: 'controller', needs: { ...KILLS, lasts: 'forever' } };
    const once = reopened(decided(started(projectWith([card])), 'R-1', WAIVE));
    expect(open(once)).toEqual(['R-1']);
    expect(open(decided(once, 'R-1', WAIVE))).toEqual([]);
    const later = applyEdits(reopened(ended(once)), [{ type: 'remove-requirements', ids: ['R-1'] }]);
    expect(minutes(later)).toMatch(/0 of 1 item decided.*## Discussed, but still open.*R-1/s);
  });

  test('a move that raises an error leaves it open, and a deferral hands it on', () => {
    const moved = decided(misplaced, 'R-1', { kind: 'move', classId: 'mode' });
    expect(open(moved)).toEqual(['R-1']);
    const deferred = decided(moved, 'R-1', { kind: 'defer', owner: 'Online', reason: '' });
    expect(open(deferred)).toEqual([]);
    expect(open(applyEdits(deferred, [place(['R-1'], 'character')]))).toEqual(['R-1']);
  });

  test('an error that a decision raises on another card joins the agenda, or opens its item again', () => {
    const cards = [{ needs: { ...KILLS, about: 'match', seenBy: 'server' } }, { placedIn: 'hud', needs: WIDGET }];
    const project = started(projectWith(cards, { links: reads }));
    const move = { kind: 'move', classId: 'mode' };
    expect(open(project)).toEqual(['R-1']);
    expect(open(decided(project, 'R-1', move))).toEqual(['R-2']);
    const both = started(projectWith([cards[0], { needs: WIDGET }], { links: reads }));
    const done = decided(both, 'R-2', { kind: 'move', classId: 'hud' });
    expect([open(done), open(decided(done, 'R-1', move))]).toEqual([['R-1'], ['R-2']]);
  });

  test('what a fix does to the project and to agreed cards joins the agenda', () => {
    const project = started(projectWith([{ needs: KILLS }, { placedIn: 'record', needs: KILLS, status: 'agreed' }]));
    const edits = [{ type: 'change-class', change: { id: 'mode', base: 'GameModeBase' } }];
    const fix = { label: { id: 'choice.fix' }, edits };
    expect(open(decided(project, 'R-1', { kind: 'fix', fix }))).toEqual(['R-1', 'mismatched-game-state', 'R-2']);
  });

  test('agreeing to a suggestion that has an error places the card without agreeing it', () => {
    const secret = { placedIn: 'mode', needs: { ...KILLS, about: 'match', seenBy: 'server' } };
    const project = decided(started(projectWith([secret, { needs: WIDGET }], { links: reads })), 'R-2', {
      kind: 'agree',
    });
    expect(statusOf(project, 'R-2')).toBeUndefined();
    expect(decisionsOn(project, 'R-2')).toMatchObject([{ kind: 'move' }]);
    expect(open(project)).toEqual(['R-2']);
  });

  test('no decision agrees a card that has a problem once its guesses are confirmed', () => {
    const texts = ['Respawn timer', 'Gold', 'Combo meter', 'Door state', 'Team colour', 'Wanted level', 'Ping'];
    for (const placedIn of ['mode', 'character', 'hud', 'controller']) {
      const project = started(projectWith(texts.map((text) => ({ text, placedIn }))));
      const ids = [...project.requirements.keys()];
      const one = ids.reduce((each, id) => decided(each, id, { kind: 'agree' }), project);
      const all = applyEdits(project, agreeUncontested(project, { id: 'R-1', topic: 'walk' }, moment));
      for (const after of [one, all]) {
        const problems = analyse(after).findings.filter(
          ({ severity, requirement }) => requirement && severity !== 'info',
        );
        expect(problems.filter(({ requirement }) => statusOf(after, requirement) === 'agreed')).toEqual([]);
      }
    }
  });
});

describe('the next review', () => {
  const sound = { placedIn: 'record', needs: KILLS };

  test('has a question until it is answered, whatever else was decided', () => {
    const asked = decided(started(projectWith([sound])), 'R-1', { kind: 'ask', reason: 'Bots too?' });
    const first = ended(decided(asked, 'R-1', { kind: 'agree' }));
    expect(minutes(first)).toContain('**Answer the question**<br>Bots too?');
    expect(topics(agendaOf(first))).toEqual(['R-1 question']);
    const second = decided(started(first), 'R-1', { kind: 'agree' });
    expect(open(second)).toEqual(['R-1']);
    const answered = decided(second, 'R-1', { kind: 'answer', reason: 'Yes' });
    expect([open(answered), agendaOf(ended(answered))]).toEqual([[], []]);
  });

  test('has the changed cards that the last one did not reach or left off its agenda', () => {
    const first = ended(started(projectWith([sound, sound, sound])));
    const changed = ['Kills', 'Deaths', 'Assists'].reduce((each, text, n) => reworded(each, `R-${n + 1}`, text), first);
    const start = startReview({ date: '2027-01-09', attendees: [], agenda: agendaOf(changed).slice(0, 2) });
    const second = reopened(ended(decided(applyEdits(changed, [start]), 'R-1', { kind: 'agree' })));
    expect(topics(agendaOf(second))).toEqual(['R-2 changed', 'R-3 changed']);
    expect(topics(agendaOf(ended(started(second, '2027-01-10'))))).toEqual(['R-2 changed', 'R-3 changed']);
  });

  test('has a card whose agreement a change of the game ended', () => {
    const project = ended(started(projectWith([{ ...sound, status: 'agreed' }, sound])));
    const change = { game: { ...project.game, net: 'listen' } };
    expect(topics(agendaOf(applyEdits(project, [{ type: 'change-settings', change }])))).toEqual(['R-1 changed']);
  });

  test('is numbered if it is on the same day', () => {
    const project = ended(started(ended(started(projectWith([sound])))));
    expect(project.reviews.map((each) => reviewLabel(project, each))).toEqual(['2027-01-08', '2027-01-08 (2)']);
    expect(minutes(project)).toContain('review of 2027-01-08 (2)');
  });
});

test.each([
  { name: 'Duel' },
  { matchFlow: { states: ['Overtime'], transitions: [] } },
  { severities: { 'off-the-tree': 'off' } },
])('the comparison with the last review shows %j', (change) => {
  const project = reopened(ended(started(projectWith([{ needs: KILLS }]))));
  const fields = (now) => compareProjects(lastReviewed(now), now).changes.map(({ field }) => field[0]);
  expect(fields(project)).toEqual([]);
  expect(fields(applyEdits(project, [{ type: 'change-settings', change }]))).toEqual(Object.keys(change));
});

test('the minutes name rules by their titles', () => {
  const project = applyEdits(projectWith([{ placedIn: 'character', needs: KILLS }]), [
    { type: 'change-class', change: { id: 'state', base: 'GameStateBase' } },
  ]);
  const text = minutes(ended(decided(started(project), 'R-1', { kind: 'waive', reason: 'One life' })));
  expect(text).toContain('Waived “Lost on respawn”');
  expect(text).toContain(translators.en('rule.mismatched-game-state.title'));
  expect(text).not.toMatch(/lost-on-respawn|mismatched-game-state/);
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

test('a deferred problem stays deferred when a merge renumbers its card', () => {
  const project = started(projectWith([{ placedIn: 'character', needs: KILLS }]));
  const deferred = decided(project, 'R-1', { kind: 'defer', reason: '', owner: 'Online' });
  expect(open(deferred)).toEqual([]);
  expect(open(renumbered(deferred, new Map([['R-1', 'R-7']])))).toEqual([]);
});

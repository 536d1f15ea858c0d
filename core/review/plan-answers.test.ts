import { expect, test } from 'vitest';
import { parseProject } from '../../formats/project/read-project';
import { writeProject } from '../../formats/project/write-project';
import { change, edited, remove } from '../../tests/samples/edits';
import { projectWith } from '../../tests/samples/project-with';
import { setResolved } from '../edits/comment-edits';
import { mergeProjects } from '../merge/merge-projects';
import { quotationOf, standingComments } from '../project/comments';
import { agendaOfComments } from './agenda';
import { bringIn, planAnswers } from './plan-answers';
import { startReview } from './reviews';
import { isOfProject, samplesOf } from './same-project';

const KILLS = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' };
const SENT = projectWith([
  ...['Kills', 'Deaths', 'Assists', 'Captures'].map((text) => ({ text, placedIn: 'record', needs: KILLS })),
  { text: 'Headshots', placedIn: 'character', needs: KILLS },
]);

const answer = (on, stance, minute = 0, text = '') => ({
  of: 'card',
  on,
  ...quotationOf(SENT, { of: 'card', on }),
  ...(stance && { stance }),
  text,
  answered: `2027-01-04T09:0${minute}:00.000+08:00`,
});
const fileOf = (reviewer, ...answers) => ({
  septetAnswers: 1,
  project: 'Arena',
  samples: samplesOf([...SENT.requirements.values()]),
  reviewer,
  answers,
});
const withAnswers = (project, ...files) => edited(project, ...planAnswers(project, files).edits);
const stances = (project, id) => standingComments(project, id).map(({ stance }) => stance);

const ALL_AGREED = fileOf('Design', ...[...SENT.requirements.keys()].map((id) => answer(id, 'agree')));
const DISPUTE = fileOf('Online', answer('R-1', 'dispute', 1, 'Per life'));

test('answers are sorted by what they come to, and only sound, unchanged, uncontested cards may be agreed', () => {
  const project = edited(SENT, change('R-2', { text: 'Lives lost' }), remove('R-3'));
  const plan = planAnswers(project, [ALL_AGREED, DISPUTE]);
  expect([...plan.outcomes.values()]).toEqual(['contested', 'changed', 'changed', 'agreed', 'agreed']);
  expect(plan.agreeable).toEqual(['R-4']);
  expect(agendaOfComments(plan.after)).toEqual([
    { id: 'R-1', topic: 'contested' },
    { id: 'R-2', topic: 'comment' },
  ]);
  const statuses = (alsoAgree) => edited(project, ...bringIn(plan, alsoAgree)).requirements.get('R-4').status;
  expect([statuses(false), statuses(true)]).toEqual([undefined, 'agreed']);
});

test('a file adds nothing a second time, whether together, after saving, or after its comments were resolved', () => {
  const copy = structuredClone(DISPUTE);
  expect([...planAnswers(SENT, [DISPUTE, copy]).fates.values()]).toEqual([['new'], ['known']]);
  const once = parseProject(writeProject(withAnswers(SENT, DISPUTE)), 'a').project;
  expect(planAnswers(once, [DISPUTE]).edits).toEqual([]);
  expect(planAnswers(edited(once, setResolved(once.comments, true)), [DISPUTE]).edits).toEqual([]);
});

test('a person’s later answer stands, in whatever order their files come', () => {
  const later = fileOf(' ONLINE', answer('R-1', 'agree', 2));
  for (const [first, second] of [
    [DISPUTE, later],
    [later, DISPUTE],
  ]) {
    expect(stances(withAnswers(SENT, first, second), 'R-1')).toEqual(['agree']);
    expect(stances(withAnswers(withAnswers(SENT, first), second), 'R-1')).toEqual(['agree']);
  }
});

test('an answer that was cleared takes back the earlier one, once', () => {
  const cleared = fileOf('Online', answer('R-1', undefined, 2));
  const plan = planAnswers(withAnswers(SENT, DISPUTE), [cleared]);
  expect([plan.fates.get(cleared), stances(plan.after, 'R-1')]).toEqual([['withdrawn'], []]);
  expect(planAnswers(plan.after, [cleared, DISPUTE]).edits).toEqual([]);
});

test('an agreement of an earlier round lapses when its card moves, and contests nothing', () => {
  const moved = edited(withAnswers(SENT, ALL_AGREED), change('R-5', { placedIn: 'record' }));
  const again = { ...answer('R-5', 'agree', 5), ...quotationOf(moved, { of: 'card', on: 'R-5' }) };
  const { agreeable, after } = planAnswers(moved, [fileOf('Online', again)]);
  expect([agreeable, standingComments(after, 'R-5').map(({ author }) => author)]).toEqual([['R-5'], ['Online']]);
});

test('an answer follows a card that a merge renumbered', () => {
  const moved = projectWith([{ text: 'Ammo' }, { id: 'R-9', text: 'Kills', placedIn: 'record' }], {
    renumberings: [{ from: 'R-1', to: 'R-9', text: 'Kills' }],
  });
  expect([...planAnswers(moved, [DISPUTE]).outcomes]).toEqual([['R-9', 'raised']]);
});

test('two branches that bring in the same file merge into one comment', () => {
  const theirs = withAnswers(edited(SENT, change('R-1', { text: 'Frags' })), DISPUTE);
  const { project, conflicts } = mergeProjects({ base: SENT, ours: withAnswers(SENT, DISPUTE), theirs });
  expect([project.comments.length, conflicts]).toEqual([1, []]);
});

test('what the answers raise joins a review that is under way', () => {
  const started = edited(
    SENT,
    startReview({ date: '2027-01-05', attendees: [], agenda: [{ id: 'R-5', topic: 'error' }] }),
  );
  expect(withAnswers(started, ALL_AGREED, DISPUTE).reviews[0].agenda.map(({ id }) => id)).toEqual(['R-5', 'R-1']);
});

test.each([
  ['renamed', { ...SENT, name: 'Duel' }, true],
  ['mostly reworded', projectWith([{ text: 'Kills' }, {}, {}, {}]), true],
  ['another of the same name', projectWith([{}, {}, {}]), false],
  ['another with one card in common', projectWith([{ text: 'Kills' }, {}], { name: 'Kart' }), false],
])('a project that is %s is told for what it is', (_, project, expected) => {
  expect(isOfProject(project, DISPUTE)).toBe(expected);
});

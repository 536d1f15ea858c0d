import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { journalEntry, replayJournal } from '../../formats/project/journal-entries';
import { parseProject } from '../../formats/project/read-project';
import { writeProject } from '../../formats/project/write-project';
import { reportLines } from '../../formats/project/write-report';
import { minutesOf } from '../../formats/write/minutes';
import { writeMarkdown } from '../../formats/write/tables/write-markdown';
import { translators } from '../../messages/translator';
import { add, change, edited, remove } from '../../tests/samples/edits';
import { projectWith } from '../../tests/samples/project-with';
import { compareProblems } from '../compare/compare-problems';
import { compareProjects } from '../compare/compare-projects';
import { comparisonReport } from '../compare/comparison-report';
import { termsDigest } from '../contract/digest';
import { newComment, setResolved } from '../edits/comment-edits';
import { mergeProjects } from '../merge/merge-projects';
import { changesSince, commentsOn, hasOpenComments, isContested } from '../project/comments';
import { agendaOf } from './agenda';
import { decide, uncontestedCards } from './decide';
import { endReview, openItems } from './progress';
import { startReview } from './reviews';

const t = translators.en;
const KILLS = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' };
const BASE = projectWith([
  { text: 'Kill count', placedIn: 'record', needs: KILLS, status: 'agreed' },
  { text: 'Assist count', placedIn: 'record', needs: KILLS },
]);

const commented = (project, on, text, replyTo?) =>
  edited(
    project,
    newComment(
      project,
      { of: /^R-/.test(on) ? 'card' : 'class', on },
      { author: 'Design', date: '2027-01-04', text, replyTo },
    ),
  );
const resolved = (project) => edited(project, setResolved(project.comments, true));
const topics = (project) => agendaOf(project).map(({ id, topic }) => `${id} ${topic}`);
const ASKED = commented(BASE, 'R-1', 'Bots too?');
const [QUESTION] = ASKED.comments;

test('a comment changes nothing that was agreed or signed, and survives saving and recovery', () => {
  const card = ASKED.requirements.get('R-1');
  expect(card.status).toBe('agreed');
  expect(termsDigest(ASKED, card)).toBe(termsDigest(BASE, card));
  expect(parseProject(writeProject(ASKED), 'a').project.comments).toEqual([QUESTION]);
  expect(replayJournal([journalEntry(undefined, BASE), journalEntry(BASE, ASKED)], 'a').comments).toEqual([QUESTION]);
});

test('a comment knows how its card has changed since', () => {
  expect(changesSince(ASKED, QUESTION)).toEqual([]);
  const changed = edited(ASKED, change('R-1', { text: 'Kills', placedIn: 'state' }));
  expect(changesSince(changed, QUESTION)).toEqual(['reworded', 'moved']);
  expect(changesSince(edited(ASKED, remove('R-1')), QUESTION)).toEqual(['gone']);
});

test('a file with a repeated id and a reply to nothing opens with every comment', () => {
  const comments = [QUESTION, QUESTION, { ...QUESTION, id: 'stray', replyTo: 'nothing' }];
  const { project, notices } = parseProject(writeProject({ ...BASE, comments }), 'a');
  expect(notices.map(({ id }) => id)).toEqual(['project-file.repeated-id', 'comment.unknown-thread']);
  expect(project.comments.map(({ replyTo }) => replyTo)).toEqual([undefined, undefined, undefined]);
});

test('a comparison tells what was said and what was resolved', () => {
  const comparison = compareProjects(ASKED, commented(resolved(ASKED), 'hud', 'Too large'));
  const lines = reportLines(comparisonReport(comparison, compareProblems(comparison), t), t);
  expect(lines.map((line) => line.trim()).filter(Boolean)).toEqual([
    'Comments',
    ...['R-1  Kill count', 'Resolved: Design: Bots too?'],
    ...['Class AArenaHUD', 'Added: Design: Too large'],
    '2 changes to comments.',
  ]);
});

test.each([
  [['agree', 'agree'], false],
  [['agree', 'dispute'], true],
  [['agree', 'state'], true],
  [['hud', 'state'], true],
  [['state', 'state'], false],
  [['dispute', 'state'], false],
])('people who answer %j disagree: %s', (answers, expected) => {
  const comments = answers.map((answer, index) => ({
    ...QUESTION,
    id: `${index}`,
    author: `Team ${index}`,
    ...(/agree|dispute/.test(answer) ? { stance: answer } : { stance: 'propose', proposed: { id: answer, name: '' } }),
  }));
  expect(isContested({ ...BASE, comments }, 'R-1')).toBe(expected);
});

describe('a review', () => {
  const project = edited(commented(commented(ASKED, 'hud', 'Too large'), 'R-2', 'Needed?'), remove('R-2'));
  const started = edited(project, startReview({ date: '2027-01-08', attendees: [], agenda: agendaOf(project) }));
  const decided = (each, id, kind) =>
    edited(each, ...decide(each, { id, topic: 'comment' }, { kind }, { t, seconds: 1 }));

  test('has the open comments on an agreed card, on a class and on a card that is gone', () => {
    expect(topics(project)).toEqual(['R-1 comment', 'class:hud comment', 'R-2 comment']);
    expect(topics(resolved(project))).toEqual([]);
  });

  test('resolves them by agreeing the card or by their own decision, and minutes them', () => {
    const after = decided(decided(started, 'R-1', 'agree'), 'class:hud', 'resolve');
    expect(openItems(after, after.reviews[0]).map(({ id }) => id)).toEqual(['R-2']);
    const ended = edited(after, ...endReview(after, 60));
    const minutes = writeMarkdown(minutesOf(ended, ended.reviews[0], t));
    expect(minutes).toContain('|  | AArenaHUD | Resolved the comments | Design: Too large |');
    expect(minutes).toContain('| R-2 | Assist count | Open comment |');
    expect(ended.reviews[0].baseline.comments).toBeUndefined();
  });

  test('does not agree a commented card with the rest of its class', () => {
    expect(uncontestedCards(BASE, 'record')).toEqual(['R-2']);
    expect(uncontestedCards(commented(BASE, 'R-2', 'Needed?'), 'record')).toEqual([]);
  });
});

describe('a merge', () => {
  test('opens a thread again that one side resolved while the other replied', () => {
    const theirs = commented(ASKED, 'R-1', 'And turrets?', QUESTION.id);
    expect(hasOpenComments(mergeProjects({ base: ASKED, ours: resolved(ASKED), theirs }).project, 'R-1')).toBe(true);
  });

  test('keeps a comment with a card that it renumbers and a class that it unites', () => {
    const side = (name) => {
      const door = { type: 'add-class', class: { id: name, base: 'Actor', name: 'ADoor' } };
      return commented(commented(edited(BASE, add({ id: 'R-3', text: name }), door), 'R-3', name), name, name);
    };
    const { project } = mergeProjects({ base: BASE, ours: side('ours'), theirs: side('theirs') });
    const said = (key) => commentsOn(project, key).map(({ text }) => text);
    expect(['R-3', 'R-4', 'class:ours'].map(said)).toEqual([['ours'], ['theirs'], ['ours', 'theirs']]);
  });

  test('has no conflict and loses no new comment, whatever two people do with comments', () => {
    const actions = fc.array(fc.tuple(fc.constantFrom('add', 'reply', 'resolve', 'reopen', 'delete'), fc.nat(9)));
    const act = (project, [action, n]) => {
      const target = project.comments?.[n % project.comments.length];
      if (!target || action === 'add') return commented(project, n % 2 ? 'R-1' : 'hud', 'New');
      if (action === 'reply') return commented(project, target.on, 'Reply', target.replyTo ?? target.id);
      if (action === 'delete') return edited(project, { type: 'remove-comments', ids: [target.id] });
      return edited(project, setResolved([target], action === 'resolve'));
    };
    const property = fc.property(actions, actions, actions, (shared, ...own) => {
      const base = shared.reduce(act, ASKED);
      const [ours, theirs] = own.map((each) => each.reduce(act, base));
      const { project, conflicts, notes } = mergeProjects({ base, ours, theirs });
      expect([...conflicts, ...notes.filter(({ id }) => id !== 'comment.kept-in-merge')]).toEqual([]);
      const added = [ours, theirs]
        .flatMap(({ comments = [] }) => comments)
        .filter(({ id }) => !base.comments?.some((each) => each.id === id));
      expect(project.comments ?? []).toEqual(expect.arrayContaining(added));
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });
});

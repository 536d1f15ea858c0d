import { expect, test } from 'vitest';
import { reportLines, reportMarkdown } from '../../formats/project/write-report';
import { translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { add, change, edited, link, remove } from '../../tests/samples/edits';
import { projectWith } from '../../tests/samples/project-with';
import { sampleProject } from '../../tests/samples/sample-project';
import { place } from '../edits/place';
import { presetRig } from '../unreal/rig';
import { compareProblems } from './compare-problems';
import { compareProjects } from './compare-projects';
import { comparisonReport } from './comparison-report';
import { renameRequirements } from './rename-requirements';

const t = translators.en;
const KILLS = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' } as const;
const BEFORE = projectWith([
  { text: 'Kill count', placedIn: 'character', needs: KILLS },
  { text: 'Assists', placedIn: 'record', needs: KILLS },
  { text: 'Warm-up' },
  { text: 'Ping', needs: { lasts: 'match' } },
]);

function report(before: Project, after: Project) {
  const comparison = compareProjects(before, after);
  return comparisonReport(comparison, compareProblems(comparison), t);
}

test('a comparison tells each kind of change, with the problems that came and went', () => {
  const after = edited(
    BEFORE,
    place(['R-1'], 'record'),
    place(['R-2'], 'controller'),
    remove('R-3'),
    change('R-4', { text: 'Latency', needs: { lasts: 'travel' }, tags: ['online'] }),
    add({ id: 'R-5', text: 'Scoreboard' }),
    link('R-5', 'R-1'),
    { type: 'change-class', change: { id: 'hud', owner: 'UI team' } },
    { type: 'remove-class', id: 'pawn' },
    { type: 'change-settings', change: { game: { ...BEFORE.game, net: 'listen' } } },
  );
  const lines = reportLines(report(BEFORE, after), t).filter(Boolean);
  expect(lines.map((line) => line.trim().replace(/^Error: .*/, 'Error'))).toEqual([
    ...['New problems', 'R-2  Assists', 'Error'],
    ...['Added', 'R-5  Scoreboard', 'Unplaced'],
    ...['Removed', 'R-3  Warm-up', 'Unplaced'],
    ...['Moved', 'R-1  Kill count', 'AArenaCharacter → AArenaPlayerState'],
    ...['R-2  Assists', 'AArenaPlayerState → AArenaPlayerController'],
    ...['Reworded', 'R-4  Latency', 'Was “Ping”'],
    ...['Needs changed', 'R-4  Latency', 'How long must it last? The match → Across maps'],
    ...['Details changed', 'R-4  Latency', 'Tag: none → “online”'],
    ...['Classes', 'Class AArenaPawn', 'Removed: Pawn', 'Class AArenaHUD', 'Assignee: none → “UI team”'],
    ...['Links', 'R-5  Scoreboard', 'Added: reads R-1 “Kill count”'],
    ...['The project', 'Network mode', 'Dedicated server → Listen server'],
    ...['Problems gone', 'R-1  Kill count', 'Error'],
    expect.stringMatching(/^1 new problem, 1 card added, 1 card removed, 2 cards moved, .*1 problem gone/),
  ]);
});

test('a rig preset is one change, and switches, default classes and severities have their names', () => {
  const rig = presetRig('third-person', { base: 'Character' });
  const details = (before: Project, after: Project) => {
    const { sections, describe } = report(before, after);
    return sections.flatMap(({ entries }) =>
      entries.filter((each) => 'of' in each).map((each) => describe(each).detail),
    );
  };
  const rigged = edited(BEFORE, { type: 'change-class', change: { id: 'character', rig } });
  const adjusted = edited(
    rigged,
    { type: 'change-class', change: { id: 'character', rig: { ...rig, inheritRoll: false } } },
    { type: 'change-class', change: { id: 'mode', roster: { DefaultPawnClass: 'pawn' } } },
    { type: 'change-settings', change: { severities: { unplaced: 'off' } } },
  );
  expect(details(BEFORE, rigged)).toEqual(['Camera rig: none → Third person']);
  expect(details(rigged, adjusted)).toEqual([
    'Default Pawn class: none → AArenaPawn',
    'Free to roll: yes → no',
    'none → Off',
  ]);
  expect(reportLines(report(rigged, adjusted), t)).toContain('  Severity of “Unplaced”');
});

test.each([
  ['the project', 'Match state', '“Overtime” → “Extra”'],
  ['a GameMode', 'Class AArenaGameMode', 'Match state: “Overtime” → “Extra”'],
])('a renamed match state of %s is one change', (owner, subject, detail) => {
  const flow = (state: string, requirements: string[]): Project => {
    const matchFlow = { states: [state], transitions: [{ from: 'InProgress', to: state, requirements }] };
    if (owner === 'the project') return { ...BEFORE, matchFlow };
    return edited(BEFORE, { type: 'change-class', change: { id: 'mode', matchFlow } });
  };
  const lines = (after: Project) =>
    reportLines(report(flow('Overtime', []), after), t).filter((line) => line.includes('→'));
  expect(lines(flow('Extra', []))).toEqual([`      ${detail}`]);
  expect(reportLines(report(flow('Overtime', []), flow('Extra', [])), t)).toContain(`  ${subject}`);
  expect(lines(flow('Extra', ['R-3']))[1]).toContain('from InProgress to Extra → from InProgress to Extra (R-3)');
});

test('layout, order and defaults spelt out are no change', () => {
  const after = edited(
    BEFORE,
    { type: 'order-requirements', ids: ['R-4'] },
    change('R-3', { skip: false, status: 'proposed', tags: [], needs: {} }),
    { type: 'change-settings', change: { nextId: 99 } },
    { type: 'change-layout', boxes: [{ id: 'hud', box: { x: 1, y: 1, width: 9, height: 9 } }] },
  );
  expect(reportLines(report(BEFORE, after), t)).toEqual(['Nothing has changed.']);
});

test('a card that a merge renumbered is the same card, with the same links and problems', () => {
  const before = edited(BEFORE, link('R-3', 'R-1'));
  const renumbered = renameRequirements(before, (id) => (id === 'R-1' ? 'R-5' : id));
  const { summary } = report(before, edited(renumbered, add({ id: 'R-1', text: 'Ammo' })));
  expect(summary).toBe('1 card added, 1 card renumbered.');
});

test('in Markdown a card’s text stays text', () => {
  const after = edited(BEFORE, add({ id: 'R-5', text: '<b>*Boss*</b>\n# Phase [two](x)' }));
  expect(reportMarkdown(report(BEFORE, after), 'Arena', t)).toContain(
    '- **R-5** \\<b\\>\\*Boss\\*\\</b\\><br># Phase \\[two\\](x)<br>Unplaced\n',
  );
});

test('the Markdown of a huge change fits a pull request, and its short sections stay whole', () => {
  const before = sampleProject(3000);
  const after = edited(
    before,
    remove(...[...before.requirements.keys()].slice(1)),
    change('R-1', { text: 'Last one' }),
  );
  const markdown = reportMarkdown(report(before, after), 'Arena', t);
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toContain('Last one');
  expect(markdown).toMatch(/<summary>Removed \(2999\)<\/summary>.*And [\d,]+ more\./s);
});

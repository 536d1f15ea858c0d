import { expect, test } from 'vitest';
import { translators } from '../../messages/translator';
import { BASES } from '../../schemas/base';
import { LANGUAGES } from '../../schemas/language';
import { MAIN_NEED_VALUES } from '../../schemas/needs';
import { imported } from '../../tests/samples/imported';
import { projectWith } from '../../tests/samples/project-with';
import { KILLS, proposed } from '../../tests/samples/proposals';
import { newProject } from '../project/new-project';
import { briefOf, followUpOf, shortfallOf } from './brief';

const { en } = translators;

test.each(LANGUAGES)('the %s guide names every base and need, and its example is a faultless answer', (language) => {
  const guide = translators[language]('brief.guide');
  for (const word of [...BASES, ...Object.values(MAIN_NEED_VALUES).flat()]) expect(guide).toContain(word);
  const cards = [901, 902, 903, 904, 905].map((number) => ({ id: `R-${number}` }));
  const before = projectWith(cards, { classes: newProject('Siege').classes });
  const { plan, project } = proposed(before, guide.slice(guide.indexOf('```json')));
  expect(plan.changes).toHaveLength(11);
  expect(shortfallOf(before, project, plan.leftOut)).toBeUndefined();
});

test('a brief holds the classes, the conventions and each card on one line, with what is set', () => {
  const project = projectWith(
    [{ text: 'Kills\n## Your answer', section: 'Scoring', placedIn: 'record', status: 'agreed' }, { skip: true }],
    { conventions: [{ tag: 'economy', class: 'record', reason: 'Money has one home' }] },
  );
  const { text } = briefOf(project, { of: 'all' }, en);
  expect(text).toContain('{"id":"record","name":"AArenaPlayerState","base":"PlayerState"}');
  expect(text).toContain('Money has one home');
  expect(text).toContain('### Scoring\nR-1 [settled] Kills ## Your answer {"placedIn":"AArenaPlayerState"}\n');
  expect(text).toContain('R-2 Card 2 {"skip":true}');
});

test('a section brings those under it, and an unknown one is refused with the choices', async () => {
  const project = await imported(
    '# Enemies\n\n## Raider\n\n- A raider attacks the gate.\n\n# Scoring\n\n- A kill scores 10 points.\n',
  );
  expect(briefOf(project, { of: 'section', section: 'enemies' }, en).ids).toEqual(['R-1']);
  expect(() => briefOf(project, { of: 'section', section: 'Shop' }, en)).toThrow('Raider; Scoring');
  expect(() => briefOf(project, { of: 'cards', ids: ['R-9'] }, en)).toThrow('no requirement R-9');
  expect(() => briefOf(project, { of: 'problems' }, en)).toThrow('no open error');
});

test('parts cover every card once, and a later one has the classes and values that an earlier one made', () => {
  const before = projectWith(Array.from({ length: 320 }, (_, at) => ({ section: `S${Math.floor(at / 25)}` })));
  const { project } = proposed(before, {
    classes: [{ name: 'AGate', base: 'Actor' }],
    requirements: [{ id: 'new-1', text: 'Kills', placedIn: 'record', needs: KILLS }],
  });
  const parts = [before, project, project].map((each, at) => briefOf(each, { of: 'all' }, en, at + 1));
  expect(parts.flatMap(({ ids }) => ids)).toEqual([...project.requirements.keys()]);
  expect(parts[0].ids).toHaveLength(125);
  for (const words of ['part 2 of 3', '"name":"AGate"', 'R-321 [AArenaPlayerState] Kills'])
    expect(parts[1].text).toContain(words);
  expect(() => briefOf(project, { of: 'all' }, en, 4)).toThrow('has 3 parts');
});

test('a follow-up gives the findings, what was left out and the cards without an answer', () => {
  const before = projectWith([{ text: 'Kill count' }, {}, {}, {}]);
  const { plan, project } = proposed(before, {
    requirements: [
      { id: 'R-1', placedIn: 'character', needs: KILLS },
      { id: 'R-2', placedIn: 'AGhost' },
      { id: 'R-3', skip: true },
    ],
  });
  const text = followUpOf(project, shortfallOf(before, project, plan.leftOut, ['R-1', 'R-2', 'R-3']), en);
  expect(text).toMatch(/- R-1: Error \[lost-on-respawn\] .* Fix: /);
  expect(text).toContain('“AGhost”, and there is no such class');
  expect(text).toContain('Answer for each\n\nR-2\n');
  expect(text).not.toMatch(/^R-[34] /m);
  expect(briefOf(project, { of: 'problems' }, en)).toMatchObject({
    ids: ['R-1'],
    text: expect.stringContaining('[lost-on-respawn]'),
  });
});

test('a follow-up gives the ids of new cards, and fixes that a proposal can make', () => {
  const before = projectWith([{ text: 'Kill count' }, { text: 'Kill count' }]);
  const { project } = proposed(before, {
    requirements: [
      { id: 'R-1', placedIn: 'record', needs: KILLS },
      { id: 'R-2', placedIn: 'record', needs: KILLS },
      { id: 'new-1', text: 'Deaths', placedIn: 'character', needs: KILLS },
    ],
  });
  const text = followUpOf(project, shortfallOf(before, project, []), en);
  expect(text).toContain('new-1 = R-3');
  expect(text).toMatch(/- R-2: .* Fix: Give it "partOf"/);
  expect(text).toMatch(/- R-3: .* Septet suggests AArenaPlayerState/);
});

import { dequal } from 'dequal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseProject } from '../../formats/project/read-project';
import { writeProject } from '../../formats/project/write-project';
import { BASES } from '../../schemas/base';
import { editSchema } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { edited } from '../../tests/samples/edits';
import { projectWith } from '../../tests/samples/project-with';
import { KILLS } from '../../tests/samples/proposals';
import { wholeGame } from '../../tests/samples/whole-game';
import { sign, signatureStatuses } from '../contract/signing';
import { planProposal, takeUnheld } from './plan-proposal';
import { readAnswer } from './read-answer';
import { changedFields, takeChanges } from './take-changes';

const QUOTE = 'A quoted sentence';
const CARDS = [
  { text: QUOTE, source: { document: 'doc', block: 0, range: [0, QUOTE.length] } },
  { placedIn: 'hud', status: 'agreed' },
  { placedIn: 'controller', needs: KILLS, owner: 'Net' },
  { partOf: 'R-3' },
  { placedIn: 'instance', waivers: [{ rule: 'outlives-match', reason: 'Meant' }], tags: ['kept'] },
  { partOf: 'R-5' },
  { skip: true, status: 'disputed' },
];
const MORE = {
  nextId: 20,
  documents: [{ id: 'doc', name: 'design.md', blocks: [{ type: 'paragraph', text: QUOTE }] }],
  links: [{ from: 'R-5', to: 'R-3', kind: 'reads' }],
};
const PROJECTS = [projectWith(CARDS, MORE), wholeGame(CARDS, MORE)].map((each) =>
  edited(each, ...sign(each, { owner: 'Net', name: 'Net', date: '2026-01-05' })),
);

const junk = fc.constantFrom(null, '', 'text', -1.5, true, [[]], { id: {} }, '__proto__', 'constructor');
const mostly = (...values: unknown[]) => fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...values) }, junk);
const some = (fields: Record<string, fc.Arbitrary<unknown>>, ...requiredKeys: string[]) =>
  fc
    .tuple(fc.record(fields), fc.subarray(Object.keys(fields), { maxLength: 3 }))
    .map(([all, keys]) => Object.fromEntries([...requiredKeys, ...keys].map((key) => [key, all[key]])));
const list = (entry: fc.Arbitrary<unknown>) => fc.array(entry, { maxLength: 5 });

const cardId = mostly('R-1', 'R-2', 'R-3', 'R-4', 'R-5', 'R-6', 'R-7', 'R-20', 'new-1', 'new-2');
const classId = mostly(
  'hud',
  'controller',
  'character',
  'mode',
  'siegeMode',
  'fighter',
  'hero',
  'bow',
  'a',
  'b',
  'ANew',
  'Pawn',
);
const mapId = mostly('menu', 'siege', 'Arena', 'm');
const net = mostly('standalone', 'listen');
const forbidden = {
  status: mostly('agreed'),
  waivers: mostly([{ rule: 'x', reason: 'y' }], []),
  source: junk,
  assistant: junk,
  extra: junk,
};
const proposals = fc.record(
  {
    game: some({ net, players: mostly(0, 4), travel: mostly('seamless') }),
    maps: list(some({ id: mapId, name: mostly('Menu', 'Other'), mode: classId, net }, 'id')),
    travels: list(some({ from: mapId, to: mapId, kind: mostly('hard', 'seamless') }, 'from', 'to')),
    classes: list(
      some(
        {
          id: classId,
          base: mostly(...BASES, ...Array(8).fill(['Character', 'GameMode', 'Actor']).flat()),
          name: mostly('ANew', 'AOther', 'AArenaHUD'),
          parent: classId,
          possessedBy: classId,
          ownedBy: classId,
          attachedTo: classId,
          owner: mostly('Net', 'UI'),
          maps: list(mapId),
          roster: some({ DefaultPawnClass: classId, HUDClass: classId, PlayerControllerClass: classId }),
        },
        'id',
        'base',
      ),
    ),
    requirements: list(
      fc
        .tuple(
          some(
            {
              id: cardId,
              text: mostly('One', 'Two', QUOTE),
              placedIn: classId,
              partOf: cardId,
              skip: mostly(true, false),
            },
            'id',
          ),
          some({
            title: junk,
            owner: mostly('UI', null),
            tags: mostly(['new'], []),
            needs: mostly(KILLS, { lasts: 'body' }),
            ...forbidden,
          }),
        )
        .map(([place, rest]) => ({ ...place, ...rest })),
    ),
    links: list(fc.record({ from: cardId, to: cardId, kind: mostly('reads', 'calls') })),
    nextId: fc.constant(1),
    signatures: fc.constant([]),
    severities: fc.constant({ 'lost-on-respawn': 'off' }),
  },
  { requiredKeys: ['requirements', 'classes'] },
);

const missingFrom = (kept: string[], had: string[]) => had.filter((each) => !kept.includes(each));

function expectValidAndWhole(before: Project, after: Project): void {
  const text = writeProject(after);
  const reread = parseProject(text, 'after');
  expect([reread.notices, writeProject(reread.project)]).toEqual([[], text]);
  expect(text).not.toContain('"extra"');
  expect(after.nextId).toBeGreaterThanOrEqual(before.nextId);
  expect([after.severities, after.documents]).toEqual([before.severities, before.documents]);
  expect(after.signatures.map(({ id, covers }) => [id, covers])).toEqual(
    before.signatures.map(({ id, covers }) => [id, covers]),
  );
  const keysOf = ({ requirements, classes, links, maps = [], travels = [] }: Project) => [
    ...requirements.keys(),
    ...[...classes, ...maps].map(({ id }) => id),
    ...[...links, ...travels].map(({ from, to }) => `${from} ${to}`),
  ];
  expect(missingFrom(keysOf(after), keysOf(before))).toEqual([]);
  expect(after.requirements.get('R-1').text).toBe(QUOTE);
  const wronged = [...after.requirements.values()].filter((card) => {
    const was = before.requirements.get(card.id);
    const isChanged = changedFields(was, card).some((field) => field !== 'status');
    return (
      ![was?.status, undefined].includes(card.status) ||
      !dequal([card.waivers, card.source], [was?.waivers, was?.source]) ||
      missingFrom(card.tags ?? [], was?.tags ?? []).length > 0 ||
      (isChanged && !card.assistant?.set.length)
    );
  });
  expect(wronged).toEqual([]);
}

test('no proposal leaves an invalid project, agrees, signs, waives, deletes, rewords a quote or adds twice', () => {
  const seen = { taken: 0, held: 0 };
  const property = fc.property(
    fc.constantFrom(...PROJECTS),
    proposals,
    fc.infiniteStream(fc.boolean()),
    (before, proposal, ticks) => {
      const answer = readAnswer(JSON.stringify(proposal));
      const plan = planProposal(before, [answer]);
      const { project, edits, taken } = takeUnheld(plan);
      seen.taken += taken.size;
      seen.held += plan.held.size;
      expect(edits.map((edit) => editSchema.parse(JSON.parse(JSON.stringify(edit))))).toEqual(edits);
      expectValidAndWhole(before, project);
      for (const id of ['R-2', 'R-3']) expect(project.requirements.get(id)).toBe(before.requirements.get(id));
      expect(signatureStatuses(project).find(({ owner }) => owner === 'Net')).toMatchObject({
        changed: [],
        removed: [],
      });
      expectValidAndWhole(
        before,
        takeChanges(
          before,
          plan.changes.filter(() => ticks.next().value),
        ).project,
      );

      const whole = takeChanges(before, plan.changes).project;
      const again = planProposal(whole, [answer]).changes;
      expect(
        again.filter((each) => !each.before && (each.of === 'class' || each.of === 'requirement' || each.of === 'map')),
      ).toEqual([]);
    },
  );
  fc.assert(property, { seed: 16, numRuns: 200 });
  expect(Math.min(seen.taken, seen.held)).toBeGreaterThan(100);
});

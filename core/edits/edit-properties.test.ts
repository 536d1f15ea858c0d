import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeProject } from '../../formats/project/write-project';
import { UserError } from '../../messages/user-error';
import { editSchema } from '../../schemas/edit';
import { fileOf, parseProjectFile } from '../../schemas/project';
import { projectWith } from '../../tests/samples/project-with';
import { editsBetween } from '../merge/settle-conflicts';
import { repairProject } from '../project/repair-project';
import { applyEdits } from './apply-edits';

// The ids come from small pools and take no notice of the project, so some edits fit and some do not.
const cardId = fc.constantFrom('R-1', 'R-2', 'R-3', 'R-4', 'R-5');
const classId = fc.constantFrom('mode', 'pawn', 'hud', 'door', '__proto__');
const otherId = fc.constantFrom('a', 'b');
const text = fc.string({ unit: 'grapheme', maxLength: 5 });
const few = (item) => fc.array(item, { minLength: 1, maxLength: 2 });
const thing = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const clearable = (fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key, fc.oneof(value, fc.constantFrom(null, undefined))]),
  );

const cardFields = {
  placedIn: classId,
  skip: fc.boolean(),
  partOf: cardId,
  status: fc.constantFrom('agreed', 'disputed'),
  tags: few(text),
  needs: thing({}, { kind: fc.constantFrom('data', 'rule', undefined) }),
  source: thing({ document: otherId, block: fc.constant(0), range: fc.constant([0, 0]) }),
  ticket: text,
};
const classFields = {
  owner: text,
  attachedTo: fc.oneof(classId, few(classId)),
  roster: thing({}, { HUDClass: classId }),
};
const relation = fc.oneof(
  ...Object.entries({
    parent: classId,
    ownedBy: classId,
    possessedBy: fc.constant('controller'),
    maps: few(otherId),
  }).map(([field, value]) => thing({ id: classId }, clearable({ [field]: value }))),
);
const convention = thing({ tag: otherId, class: classId });
const base = fc.constantFrom('Actor', 'ActorComponent');
const date = fc.constant('2026-01-05');
const none = fc.constant([]);
const link = thing({ from: cardId, to: cardId, kind: fc.constantFrom('reads', 'calls') });
const box = thing({ x: fc.nat(9), y: fc.nat(9), width: fc.constant(200), height: fc.constant(90) });
const matchFlow = thing({ states: none, transitions: few(thing({ from: text, to: text, requirements: few(cardId) })) });

const FIELDS = {
  'add-requirements': thing({ requirements: few(thing({ id: cardId, text }, cardFields)) }, { after: cardId }),
  'change-requirements': thing({ changes: few(thing({ id: cardId }, { text, ...clearable(cardFields) })) }),
  'order-requirements': thing({ ids: few(cardId) }),
  'remove-requirements': thing({ ids: few(cardId) }),
  'add-class': thing({ class: thing({ id: classId, base, name: text }, classFields) }),
  'change-class': thing({ change: fc.oneof(relation, thing({ id: classId }, { base, ...clearable(classFields) })) }),
  'remove-class': thing({ id: classId }),
  'add-map': thing({ map: thing({ id: otherId, name: text }, { mode: fc.constantFrom('mode', 'hud') }) }),
  'change-map': thing({ change: thing({ id: otherId }, clearable({ mode: classId, net: fc.constant('listen') })) }),
  'remove-map': thing({ id: otherId }),
  'store-travel': thing({ travel: thing({ from: otherId, to: otherId, kind: fc.constantFrom('hard', 'seamless') }) }),
  'remove-travel': thing({ from: otherId, to: otherId }),
  'store-convention': thing({ convention }),
  'remove-convention': thing({ convention }),
  'change-layout': thing({ boxes: few(thing({ id: classId, box: fc.option(box) })) }),
  'add-links': thing({ links: few(link) }),
  'remove-links': thing({ links: few(link) }),
  'store-document': thing({ document: thing({ id: otherId, name: text, blocks: none }) }),
  'remove-document': thing({ id: otherId }),
  'add-reviews': thing({
    reviews: few(thing({ id: otherId, date, attendees: few(text), agenda: none, decisions: none })),
  }),
  'change-reviews': thing({ changes: few(thing({ id: otherId }, clearable({ seconds: fc.nat(9) }))) }),
  'remove-reviews': thing({ ids: few(otherId) }),
  'add-comments': thing({
    comments: few(
      thing({ id: otherId, of: fc.constant('card'), on: cardId, author: text, date, text }, { replyTo: otherId }),
    ),
  }),
  'change-comments': thing({ changes: few(thing({ id: otherId }, clearable({ resolved: fc.boolean() }))) }),
  'remove-comments': thing({ ids: few(otherId) }),
  'add-signatures': thing({ signatures: few(thing({ id: otherId, owner: text, name: text, date, covers: none })) }),
  'remove-signatures': thing({ ids: few(otherId) }),
  'change-settings': thing({
    change: thing({}, { name: text, ...clearable({ matchFlow, severities: fc.constant({ 'off-the-tree': 'off' }) }) }),
  }),
};
const anyEdits = fc.array(
  fc.oneof(...Object.entries(FIELDS).map(([type, fields]) => fields.map((each) => ({ type, ...each })))),
  { maxLength: 60, size: 'max' },
);

const START = projectWith([{ placedIn: 'pawn', status: 'agreed' }, { placedIn: 'hud' }, {}], {
  game: { net: 'listen', players: 4, travel: 'seamless' },
  links: [{ from: 'R-2', to: 'R-1', kind: 'reads' }],
});
const throughJson = (edit) => editSchema.parse(JSON.parse(JSON.stringify(edit)));

function attempt(project, edit) {
  try {
    return { project: applyEdits(project, [edit]) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { project, reason: error.reason };
  }
}

test('every kind of edit gives the same project, or the same reason, after a trip through JSON and the schema', () => {
  const effective = new Set();
  const property = fc.property(anyEdits, (edits) => {
    let project = START;
    for (const edit of edits) {
      const direct = attempt(project, edit);
      expect(attempt(project, throughJson(edit))).toEqual(direct);
      if (direct.project !== project) effective.add(edit.type);
      project = direct.project;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
  expect(effective).toEqual(new Set(editSchema.options.map(({ shape }) => shape.type.value)));
});

test('no edit leaves an invalid file, a repeated id or a dangling reference', () => {
  const property = fc.property(anyEdits, (edits) => {
    let project = START;
    for (const edit of edits) {
      ({ project } = attempt(project, edit));
      expect(parseProjectFile(fileOf(project)).error).toBeUndefined();
      expect(repairProject(fileOf(project)).repairs).toEqual([]);
      expect(project.classes.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(project.layout)));
    }
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test('the edits between any two projects fit, also after a trip through JSON', () => {
  const anyProject = anyEdits.map((edits) => edits.reduce((project, edit) => attempt(project, edit).project, START));
  const property = fc.property(anyProject, anyProject, (from, to) => {
    expect(writeProject(applyEdits(from, editsBetween(from, to).map(throughJson)))).toBe(writeProject(to));
  });
  fc.assert(property, { seed: 9, numRuns: 200 });
});

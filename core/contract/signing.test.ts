import { expect, test } from 'vitest';
import type { Edit } from '../../schemas/edit';
import { projectWith } from '../../tests/samples/project-with';
import { analyse } from '../analysis/analyse';
import { applyEdits } from '../edits/apply-edits';
import { place } from '../edits/place';
import { sign, signatureStatuses, withdrawSignature } from './signing';

const owner = 'Gameplay team';
const signer = { owner, name: 'Gameplay lead', date: '2026-03-02' };
const draft = applyEdits(
  projectWith([
    { text: 'Kill count', placedIn: 'record', status: 'agreed' },
    { id: 'two words', text: 'Death count', placedIn: 'record' },
    { text: 'Health bar', placedIn: 'hud', owner: 'Interface team' },
    { text: 'Assist count' },
  ]),
  [{ type: 'change-class', change: { id: 'record', owner } }],
);
const signed = applyEdits(draft, sign(draft, signer));
const change = (fields: object): Edit => ({ type: 'change-requirements', changes: [{ id: 'R-1', ...fields }] });
const after = (...edits: Edit[]) => signatureStatuses(applyEdits(signed, edits))[0];

test('each assignee signs their own part', () => {
  expect(signatureStatuses(signed)).toMatchObject([
    { owner, state: 'signed', cards: ['R-1', 'two words'], signature: signer },
    { owner: 'Interface team', state: 'unsigned' },
  ]);
});

test('signing stores the guesses and the member, keeps an agreement, and leaves other cards alone', () => {
  expect(signed.requirements.get('R-1')).toMatchObject({ symbol: 'KillCount', type: 'int32', status: 'agreed' });
  expect(analyse(signed).cards.get('R-1')?.certainty).toMatchObject({ kind: 'set', lasts: 'set' });
  expect(signed.requirements.get('R-3')).toBe(draft.requirements.get('R-3'));
});

test.each<[string, Edit]>([
  ['text', change({ text: 'Frag count' })],
  ['value', change({ value: '0' })],
  ['needs', change({ needs: { kind: 'data' } })],
  ['dispute', change({ status: 'disputed' })],
  ['waiver', change({ waivers: [{ rule: 'off-the-tree', reason: 'Known' }] })],
  ['link', { type: 'add-links', links: [{ from: 'R-3', to: 'R-1', kind: 'reads' }] }],
])('a new %s shows as changed since signing', (_, edit) => {
  expect(after(edit)).toMatchObject({ state: 'changed', changed: ['R-1'], added: [], removed: [] });
});

test('cards that join or leave the part are named', () => {
  expect(after(place(['R-4'], 'record'), place(['two words'], 'hud'))).toMatchObject({
    added: ['R-4'],
    removed: ['two words'],
  });
});

test('changing a card’s section or tags, or reverting a change, keeps the signature valid', () => {
  expect(after(change({ section: 'Scoring', tags: ['Ranked'], status: null }))?.state).toBe('signed');
  expect(after(change({ text: 'Frag count' }), change({ text: 'Kill count' }))?.state).toBe('signed');
});

test('signing again replaces the signature, and withdrawing removes it', () => {
  const changed = applyEdits(signed, [change({ text: 'Frag count' })]);
  const again = applyEdits(changed, sign(changed, { ...signer, date: '2026-04-01' }));
  expect(again.signatures).toHaveLength(1);
  expect(signatureStatuses(again)[0]?.state).toBe('signed');
  expect(applyEdits(again, [withdrawSignature(again, owner)])).not.toHaveProperty('signatures');
});

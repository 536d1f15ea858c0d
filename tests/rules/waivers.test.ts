import { expect, test } from 'vitest';
import { waive } from '../../core/actions/card-actions';
import { analyse } from '../../core/analysis/analyse';
import { applyEdits } from '../../core/edits/apply-edits';
import { place } from '../../core/edits/place';
import type { Project } from '../../schemas/project';
import { card, staged } from './staged';

const said = (project: Project) => analyse(project).findings.map(({ severity, rule }) => `${severity} ${rule}`);
const waivingFirst = (project: Project) =>
  applyEdits(project, waive(project, analyse(project).findings[0], 'On purpose'));

test('a waived finding leaves the list, stays on its card, and confirms the guesses it rests on', () => {
  const waived = waivingFirst(staged([{ text: 'Kill count', placedIn: 'Character' }]));
  expect(said(waived)).toEqual([]);
  expect(analyse(waived).waived).toMatchObject([{ rule: 'lost-on-respawn', waiver: { reason: 'On purpose' } }]);
  expect(waived.requirements.get('R-1')?.needs).toMatchObject({ kind: 'data', about: 'player', lasts: 'match' });
  expect(said(applyEdits(waived, [place(['R-1'], 'PlayerState')]))).toEqual(['warning stale-waiver']);
});

test('a waiver on a link covers that link alone, and goes stale with the card at its other end', () => {
  const secret = card('data match server match', 'GameMode');
  const links = ['R-2', 'R-3'].map((to) => ({ from: 'R-1', to, kind: 'reads' as const }));
  const waived = waivingFirst({ ...staged([card('display match local match', 'HUD'), secret, secret]), links });
  expect(analyse(waived).findings).toMatchObject([{ link: { to: 'R-3' } }]);
  expect(said(applyEdits(waived, [{ type: 'remove-requirements', ids: ['R-2'] }]))).toContain('warning stale-waiver');
});

test('what is only left to do cannot be waived', () => {
  const project = staged([card('data player everyone match')]);
  expect(waive(project, analyse(project).findings[0], 'Later')).toEqual([]);
});

test('a project’s severity beats the rule’s, even in a game that is not online yet', () => {
  const project = staged([card('data match everyone match', 'GameMode')], { net: 'standalone' });
  expect(said(project)).toEqual(['info not-on-clients']);
  expect(said({ ...project, severities: { 'not-on-clients': 'error' } })).toEqual(['error not-on-clients']);
  expect(said({ ...project, severities: { 'not-on-clients': 'off' } })).toEqual([]);
});

test('errors come first, what is left to do comes last, and a card set aside raises nothing', () => {
  const kills = card('data player everyone match', 'Character');
  const notes = [
    card('data player'),
    { text: '', ...card('data', 'Character') },
    card('input body local body', 'PlayerController'),
  ];
  expect(said(staged([...notes, { ...kills, placedIn: 'GameState' }, kills, { ...kills, skip: true }]))).toEqual([
    'error lost-on-respawn',
    'warning player-data-on-match',
    'info body-input-on-controller',
    'info unchecked',
    'info unplaced',
  ]);
});

test('a component is judged as the class that carries it', () => {
  const project = staged([card('data player everyone match', 'ActorComponent')]);
  const on = (attachedTo: string) =>
    said(applyEdits(project, [{ type: 'change-class', change: { id: 'ActorComponent', attachedTo } }]));
  expect([said(project), on('Character'), on('PlayerState')]).toEqual([
    ['warning off-the-tree'],
    ['error lost-on-respawn'],
    [],
  ]);
});

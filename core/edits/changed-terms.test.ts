import { describe, expect, test } from 'vitest';
import { projectWith } from '../../tests/samples/project-with';
import { wholeGame } from '../../tests/samples/whole-game';
import { answerNeeds } from '../actions/answer-needs';
import { setStatus } from '../actions/card-actions';
import { analyse } from '../analysis/analyse';
import { memberOf } from '../contract/member';
import { sign, signatureStatuses } from '../contract/signing';
import { mergeProjects } from '../merge/merge-projects';
import { settleConflicts } from '../merge/settle-conflicts';
import { applyEdits } from './apply-edits';
import { place } from './place';

const owner = 'Gameplay team';
const changeClass = (id, fields) => ({ type: 'change-class', change: { id, ...fields } });
const addClass = (id, base, more) => ({ type: 'add-class', class: { id, base, name: `U${id}`, ...more } });
const changeCard = (id, fields) => ({ type: 'change-requirements', changes: [{ id, ...fields }] });

const start = projectWith(
  [
    { text: 'Kill count', placedIn: 'record' },
    { text: 'Ammo in the magazine' },
    { text: 'The first team to reach 30 points wins.', symbol: 'ScoreToWin', placedIn: 'mode' },
    { text: 'Health bar', placedIn: 'hud' },
  ].map((card) => ({ ...card, owner })),
);
const changeGame = (fields) => ({ type: 'change-settings', change: { game: { ...start.game, ...fields } } });
const draft = applyEdits(start, [
  addClass('crate', 'Actor'),
  addClass('inventory', 'ActorComponent', { attachedTo: 'crate' }),
  addClass('magazine', 'ActorComponent', { attachedTo: 'inventory' }),
  addClass('spare', 'PlayerState'),
  place(['R-2'], 'magazine'),
]);
const ALL = [...draft.requirements.keys()];
const signing = (project) => applyEdits(project, sign(project, { owner, name: 'Lead', date: '2026-03-02' }));
const signed = signing(applyEdits(draft, setStatus(draft, ALL, 'agreed')));
const asReleased = {
  ...signed,
  requirements: new Map([...signed.requirements].map(([id, { derived, ...card }]) => [id, card])),
  signatures: signed.signatures.map(({ terms, linked, ...signature }) => signature),
};
const notAgreed = (project) => ALL.filter((id) => project.requirements.get(id).status !== 'agreed');
const notSigned = (project) => signatureStatuses(project)[0].changed;

describe.each([
  ['a class’s base', changeClass('record', { base: 'Actor' }), ['R-1']],
  ['the base of the actor under two components', changeClass('crate', { base: 'GameInstance' }), ['R-2']],
  ['what an outer component is attached to', changeClass('inventory', { attachedTo: 'character' }), ['R-2']],
  ['removing a component’s actor', { type: 'remove-class', id: 'crate' }, ['R-2']],
  ['the GameMode’s base', changeClass('mode', { base: 'GameModeBase' }), ['R-1', 'R-3']],
  ['a default class', changeClass('mode', { roster: { PlayerStateClass: 'spare' } }), ['R-1']],
  ['the network mode', changeGame({ net: 'standalone' }), ALL],
  ['the travel mode', changeGame({ travel: 'seamless' }), ['R-1'], ALL],
  ['a class’s name', changeClass('record', { name: 'AScore' }), [], ['R-1']],
  ['a class becoming a Blueprint', changeClass('hud', { blueprint: true }), [], ['R-4']],
  ['the number of players', changeGame({ players: 4 }), []],
  ['an unrelated class', addClass('door', 'Actor'), []],
])('a change of %s', (_, edit, proposed, changed = proposed) => {
  test('ends the agreements and shows on the signatures that rested on it', () => {
    const project = applyEdits(signed, [edit]);
    expect([notAgreed(project), notSigned(project)]).toEqual([proposed, changed]);
  });

  test('shows on a signature of release 0.1.0', () => {
    expect(notSigned(applyEdits(asReleased, [edit]))).toEqual(changed);
  });

  test('does the same when it is merged with the agreeing and signing', () => {
    const { project } = mergeProjects({ base: draft, ours: signed, theirs: applyEdits(draft, [edit]) });
    expect([notAgreed(project), notSigned(project)]).toEqual([proposed, changed]);
  });
});

test('a signature holds again once its class is put back', () => {
  const edits = [changeClass('crate', { base: 'Pawn' }), changeClass('crate', { base: 'Actor' })];
  expect([signed, asReleased].map((each) => notSigned(applyEdits(each, edits)))).toEqual([[], []]);
});

test('a signed card has changed when a card that it is linked with moves to another kind of class', () => {
  const links = [{ from: 'R-4', to: 'R-1', kind: 'reads' }];
  const linked = signing(applyEdits(draft, [{ type: 'add-links', links }, changeCard('R-1', { owner: null })]));
  expect(notSigned(applyEdits(linked, [place(['R-1'], 'mode')]))).toEqual(['R-4']);
  expect(notSigned(applyEdits(linked, [place(['R-1'], 'spare')]))).toEqual([]);
});

describe('rewording', () => {
  const fifty = changeCard('R-3', { text: 'The first team to reach 50 points wins.' });

  test('a signed card changes the value in the contract, whichever version signed it', () => {
    expect(signed.requirements.get('R-3').value).toBe('30');
    for (const project of [signed, asReleased]) expect(memberOf(applyEdits(project, [fifty]), 'R-3').value).toBe('50');
  });

  test('on one side of a merge changes the value that the other side signed', () => {
    const { project } = mergeProjects({ base: draft, ours: signed, theirs: applyEdits(draft, [fifty]) });
    expect(memberOf(project, 'R-3').value).toBe('50');
  });

  test('by taking their side of a conflict changes the value that our side signed', () => {
    const ours = signing(applyEdits(draft, [changeCard('R-3', { text: 'The first team to reach 40 points wins.' })]));
    const { project, conflicts } = mergeProjects({ base: draft, ours, theirs: applyEdits(draft, [fifty]) });
    const settled = applyEdits(project, settleConflicts(project, new Map([[conflicts[0], 'theirs']])));
    expect([project, settled].map((each) => memberOf(each, 'R-3').value)).toEqual(['40', '50']);
  });

  test('takes back the name, type and needs that were read from the old words', () => {
    const project = applyEdits(signed, [changeCard('R-1', { text: 'Current health' })]);
    expect(project.requirements.get('R-1')).toEqual({ id: 'R-1', text: 'Current health', placedIn: 'record', owner });
    expect(memberOf(project, 'R-1').type).toBe('float');
    expect(analyse(project).cards.get('R-1').needs.about).toBe('body');
  });

  test('keeps what a person set, before signing or after', () => {
    const before = signing(applyEdits(draft, [changeCard('R-3', { symbol: 'Target', needs: { kind: 'rule' } })]));
    const after = applyEdits(before, [
      changeCard('R-3', { value: 'Rules.Target' }),
      answerNeeds(before, ['R-3'], { lasts: 'forever' }),
      fifty,
    ]);
    const { symbol, value, needs } = after.requirements.get('R-3');
    expect([symbol, value, needs]).toEqual(['Target', 'Rules.Target', { kind: 'rule', lasts: 'forever' }]);
  });

  test('keeps a value that the text no longer states', () => {
    const project = applyEdits(asReleased, [changeCard('R-3', { text: 'The first team to reach the target wins.' })]);
    expect(memberOf(project, 'R-3').value).toBe('30');
  });
});

test.each([
  ['an enemy becomes a player’s body', { type: 'change-class', change: { id: 'raider', possessedBy: null } }, ['R-1']],
  ['a weapon loses its owner', { type: 'change-class', change: { id: 'bow', ownedBy: null } }, ['R-2']],
  ['an arrow becomes hard', { type: 'store-travel', travel: { from: 'lobby', to: 'siege', kind: 'hard' } }, ['R-3']],
  ['an unrelated map is added', { type: 'add-map', map: { id: 'credits', name: 'Credits', net: 'standalone' } }, []],
])('when %s, only the agreements that rested on it end', (_, edit, ended) => {
  const project = wholeGame(['raider', 'bow', 'player'].map((placedIn) => ({ placedIn, status: 'agreed' })));
  const cards = [...applyEdits(project, [edit]).requirements.values()];
  expect(cards.filter(({ status }) => !status).map(({ id }) => id)).toEqual(ended);
});

import { expect, test } from 'vitest';
import { dutiesOf } from '../../core/analysis/duties-of';
import { DUTIES, ONLINE_DUTIES } from '../../core/unreal/duties';
import type { Project } from '../../schemas/project';
import { wholeGame } from '../samples/whole-game';
import { card, linked, staged } from './staged';

const bar = card('display player local match', 'HUD');
const button = card('input player local match', 'PlayerController');
const health = card('data body everyone body', 'Character');
const door = card('data world everyone match', 'Actor');
const kept = card('data player everyone match', 'PlayerState', { reconnect: true });
const alone = { net: 'standalone' } as const;

/** A project, and all the duties of its first card. */
const CASES: [string, Project, string[]][] = [
  [
    'health on PlayerState',
    staged([{ ...health, placedIn: 'PlayerState' }]),
    ['clear-on-respawn', 'replicate', 'raise-update-rate'],
  ],
  [
    'a match’s value on GameInstance',
    staged([card('data match server match', 'GameInstance')]),
    ['clear-on-new-match'],
  ],
  ['a setting', staged([card('data app local forever', 'SaveGame')]), ['save-to-slot']],
  ['a score kept for a reconnect', staged([kept]), ['copy-properties', 'replicate']],
  [
    'the same under seamless travel',
    staged([kept], { travel: 'seamless' }),
    ['copy-properties', 'replicate', 'clear-in-reset'],
  ],
  [
    'a score that seamless travel carries, playing alone',
    staged([card('data player everyone travel', 'PlayerState')], { ...alone, travel: 'seamless' }),
    ['copy-properties', 'server-travel'],
  ],
  ['a health bar', linked(bar, 'reads', health), ['rebind-on-possess', 'wait-for-arrival']],
  ['a health bar, playing alone', linked(bar, 'reads', health, alone), ['rebind-on-possess']],
  ['health, playing alone', staged([health], alone), []],
  ['a weapon’s ammunition', staged([card('data body owner body', 'Actor')]), ['replicate', 'owner-only']],
  ['a team’s secret', staged([card('data team team match', 'Actor')]), ['replicate', 'team-only']],
  ['a door’s secret', staged([card('data world server match', 'Actor')]), ['keep-unreplicated']],
  [
    'a door that the screen reads',
    { ...staged([door, bar]), links: [{ from: 'R-2', to: 'R-1', kind: 'reads' }] },
    ['replicate', 'always-relevant'],
  ],
  ['an announcement', staged([card('event match everyone match', 'GameState')]), ['multicast']],
  ['a notice', staged([card('event team team match', 'PlayerController')]), ['client-rpc']],
  ['a key that calls a rule', linked(button, 'calls', card('rule match server match', 'GameMode')), ['server-rpc']],
  [
    'opening a door',
    staged([card('action world everyone match', 'Actor', { changedBy: 'client' })]),
    ['request-via-controller'],
  ],
  ['a body’s rule', staged([card('rule body server body', 'Character')]), ['authority-only']],
  ['a screen on the controller', staged([{ ...bar, placedIn: 'PlayerController' }]), ['local-only']],
  ['a constant', staged([card('data body everyone body', 'Character', { changedBy: 'nobody' })]), []],
  [
    'a bar that reads a constant',
    linked(bar, 'reads', card('data body everyone body', 'Character', { changedBy: 'nobody' })),
    [],
  ],
  [
    'an attribute on PlayerState',
    wholeGame([{ ...health, placedIn: 'attributes' }]),
    ['clear-on-respawn', 'init-ability-actor-info', 'replicate', 'raise-update-rate'],
  ],
  [
    'a team-mate’s health bar, in split screen',
    { ...linked(bar, 'reads', health, alone), links: [{ from: 'R-1', to: 'R-2', kind: 'reads', otherPlayer: true }] },
    ['find-the-player', 'rebind-on-possess'],
  ],
  ['firing through an ability', wholeGame([card('action body everyone body', 'dash', { changedBy: 'client' })]), []],
  [
    'reloading a held weapon',
    wholeGame([card('action world everyone match', 'bow', { changedBy: 'client' })]),
    ['server-rpc'],
  ],
  [
    'ammunition that its owner’s screen reads',
    { ...staged([card('data body owner body', 'Actor'), bar]), links: [{ from: 'R-2', to: 'R-1', kind: 'reads' }] },
    ['replicate', 'owner-only'],
  ],
  ['a card set aside', staged([{ ...health, skip: true }]), []],
];

test.each(CASES)('the duties of %s', (_name, project, duties) => {
  expect(dutiesOf(project, 'R-1').map(({ id }) => id)).toEqual(duties);
});

test('every duty has a case', () => {
  const tested = new Set(CASES.flatMap(([, , duties]) => duties));
  expect([...DUTIES, ...ONLINE_DUTIES].filter(([id]) => !tested.has(id))).toEqual([]);
});

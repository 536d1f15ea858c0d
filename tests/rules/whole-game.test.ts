import { describe, expect, test } from 'vitest';
import { analyse } from '../../core/analysis/analyse';
import { dutiesOf } from '../../core/analysis/duties-of';
import { fixesFor } from '../../core/analysis/fixes';
import { suggestionFor, sureCards } from '../../core/analysis/suggest';
import { verdictOn } from '../../core/analysis/verdict';
import { applyEdits } from '../../core/edits/apply-edits';
import { classById } from '../../core/project/classes';
import { translators } from '../../messages/translator';
import { edited } from '../samples/edits';
import { wholeGame } from '../samples/whole-game';
import { card, linkedInWholeGame as linked } from './staged';

const { en } = translators;
const problems = (project) => analyse(project).findings.filter(({ severity }) => severity !== 'info');
const rules = (project) => problems(project).map(({ rule }) => rule);
const duties = (project) => dutiesOf(project, 'R-1').map(({ id }) => id);
const changed = (project, ...changes) =>
  edited(project, ...changes.map((change) => ({ type: 'change-class', change })));
const firstFix = (project) => fixesFor(project, problems(project)[0])[0];

test('a menu, a lobby and a match with empty slots raise nothing, with or without the list of maps', () => {
  expect(rules(wholeGame())).toEqual([]);
  expect(rules(wholeGame([], { maps: undefined, travels: undefined }))).toEqual([]);
});

test('each GameMode is judged with its own GameState', () => {
  const project = changed(wholeGame(), { id: 'menuMode', roster: { GameStateClass: 'lobbyState' } });
  expect(problems(project)).toMatchObject([{ rule: 'mismatched-game-state', classId: 'menuMode' }]);
});

test('what would break online is only a note on an offline map', () => {
  expect(rules(wholeGame([card('data match everyone match', 'menuMode')]))).toEqual([]);
  expect(rules(wholeGame([card('data match everyone match', 'lobbyMode')]))).toEqual(['not-on-clients']);
});

describe('travel', () => {
  const pick = (placedIn) => wholeGame([card('data player everyone travel', placedIn)]);

  test('a shared parent carries a value, and leaving the match does not count', () => {
    expect(rules(pick('player'))).toEqual([]);
    expect(duties(pick('player'))).toContain('copy-properties');
  });

  test('a value on the lobby’s own PlayerState is lost, and the first fix moves it up', () => {
    const project = pick('lobbyPlayer');
    expect(problems(project).map(({ message }) => en(message))).toEqual([
      'Players lose it on the way from Lobby to Siege.',
    ]);
    expect(duties(project)).not.toContain('copy-properties');
    expect(applyEdits(project, firstFix(project).edits).requirements.get('R-1').placedIn).toBe('player');
  });

  test.each([
    ['there is no shared parent', { id: 'lobbyPlayer', parent: null }, 'Move to a new shared parent'],
    [
      'the next map has no PlayerState of its own',
      { id: 'siegeMode', roster: { HUDClass: 'hud', DefaultPawnClass: 'hero' } },
      'Use AMyLobbyPlayer on the next maps too',
    ],
  ])('the first fix works where %s', (_, change, label) => {
    const project = changed(pick('lobbyPlayer'), change);
    expect(en(firstFix(project).label)).toBe(label);
    expect(rules(applyEdits(project, firstFix(project).edits))).toEqual([]);
  });

  test('a hard arrow loses it even on the shared parent, and a fix changes that arrow alone', () => {
    const project = edited(pick('player'), {
      type: 'store-travel',
      travel: { from: 'lobby', to: 'siege', kind: 'hard' },
    });
    const fix = fixesFor(project, problems(project)[0]).find(({ label }) => label.id === 'fix.seamless');
    expect(rules(project)).toEqual(['lost-on-travel']);
    expect(applyEdits(project, fix.edits).travels).toEqual(wholeGame().travels);
  });

  test('the shared parent is suggested for a value that must travel', () => {
    const project = pick(undefined);
    expect(suggestionFor(project, analyse(project).cards.get('R-1'))?.target).toBe(classById(project, 'player'));
  });
});

test.each([
  ['an enemy’s health', 'data body everyone body', 'brute', []],
  ['what an enemy remembers', 'data body server match', 'raider', []],
  ['the same on a parent of the player’s body', 'data body server match', 'fighter', ['lost-on-respawn']],
  ['an enemy’s decision', 'rule body server match', 'raiderAi', []],
  ['input on an enemy', 'input body local body', 'raider', ['takes-no-input']],
  ['owner-only data on an enemy', 'data body owner body', 'raider', ['no-owner']],
  [
    'a lasting value in a component that a player’s body also has',
    'data player everyone match',
    'health',
    ['lost-on-respawn'],
  ],
  ['health in an attribute set on PlayerState', 'data body everyone body', 'attributes', []],
  ['owner-only mana there', 'data body owner body', 'attributes', []],
  ['clamping health there', 'rule body server body', 'attributes', []],
  ['an ability’s action', 'action body everyone body', 'dash', []],
  ['an ability’s input', 'input body local body', 'dash', []],
  ['a value in an ability that others must see', 'data body everyone body', 'dash', ['hidden-from-others']],
  ['an effect’s rule', 'rule body server body', 'burning', []],
  ['a changing value in an effect', 'data body everyone body', 'burning', ['asset-is-read-only']],
  ['a changing value in a table', 'data world server match', 'stats', ['asset-is-read-only']],
])('%s', (_, needs, placedIn, expected) => {
  expect(rules(wholeGame([card(needs, placedIn)]))).toEqual(expected);
});

test('a component is judged on each kind of actor that it serves', () => {
  const project = wholeGame([card('data body everyone body', 'health')]);
  expect(rules(project)).toEqual([]);
  expect(rules(changed(project, { id: 'health', attachedTo: ['hero', 'raiderAi'] }))).toEqual(['not-on-clients']);
});

test('attributes on PlayerState bring their duties, and lasting ones are lost on a body', () => {
  expect(duties(wholeGame([card('data body everyone body', 'attributes')]))).toEqual(
    expect.arrayContaining(['clear-on-respawn', 'init-ability-actor-info', 'raise-update-rate']),
  );
  const experience = wholeGame([card('data player everyone match', 'attributes')]);
  expect(rules(changed(experience, { id: 'abilities', attachedTo: 'hero' }))).toEqual(['lost-on-respawn']);
});

test('a held weapon’s Server RPC works, and an unowned one’s does not', () => {
  const project = linked(
    card('input player local match', 'healthBar'),
    'calls',
    card('action world everyone match', 'bow'),
  );
  expect(rules(project)).toEqual([]);
  expect(rules(changed(project, { id: 'bow', ownedBy: null }))).toEqual(['rpc-without-owner']);
});

describe('a link to another player’s object', () => {
  const display = card('display player local match', 'hud');
  const toOther = (from, kind, to) => linked(from, kind, to, { otherPlayer: true });

  test('cannot read what is private, nor count on a body in range', () => {
    expect(rules(toOther(display, 'reads', card('data player owner match', 'controller')))).toEqual([
      'reads-others-private-data',
    ]);
    expect(rules(toOther(display, 'reads', card('data body everyone body', 'hero')))).toEqual(['reads-out-of-range']);
  });

  test('cannot use that player’s ownership for a Server RPC', () => {
    const button = card('input player local match', 'healthBar');
    const gold = card('data player everyone match', 'siegePlayer');
    expect(rules(linked(button, 'writes', gold))).toEqual([]);
    expect(rules(toOther(button, 'writes', gold))).toEqual(['rpc-without-owner']);
  });

  test('must find that player, as an AI must', () => {
    const health = card('data body everyone body', 'hero');
    expect(duties(toOther(display, 'reads', health))).toContain('find-the-player');
    expect(duties(linked(card('rule world server match', 'raiderAi'), 'reads', health))).toContain('find-the-player');
    expect(duties(linked(display, 'reads', health))).not.toContain('find-the-player');
  });
});

describe('a convention', () => {
  const tagged = (needs, placedIn, home) =>
    wholeGame([{ ...card(needs, placedIn), tags: ['economy'] }], { conventions: [{ tag: 'economy', class: home }] });

  test('silences a warning of mere convention, and never an error', () => {
    expect(rules(wholeGame([card('data player everyone match', 'siegeState')]))).toEqual(['player-data-on-match']);
    expect(rules(tagged('data player everyone match', 'siegeState', 'siegeState'))).toEqual([]);
    expect(rules(tagged('data player everyone match', 'hero', 'hero'))).toEqual(['lost-on-respawn']);
  });

  test('decides the suggestion and the verdicts of a drag', () => {
    const project = tagged('data player everyone match', undefined, 'siegeState');
    const [gold] = sureCards(project);
    const tone = (id) => verdictOn(project, gold, classById(project, id)).tone;
    expect(suggestionFor(project, gold)?.target).toMatchObject({ id: 'siegeState' });
    expect([tone('siegeState'), tone('siegePlayer'), tone('hero')]).toEqual(['best', 'warning', 'error']);
  });
});

test('an edit of the classes, the arrows or the conventions judges only the cards that it touches', () => {
  const cards = [
    card('data player everyone travel', 'lobbyPlayer'),
    card('data body everyone body', 'raider'),
    card('data match everyone match', 'siegeState'),
  ];
  const project = wholeGame([...cards, { ...cards[2], tags: ['waves'] }]);
  const judgedAgain = (edit) => {
    const start = { ...project };
    const before = analyse(start).cards;
    return analyse(edited(start, edit)).cards.inOrder.flatMap((each) =>
      before.get(each.requirement.id) === each ? [] : each.requirement.id,
    );
  };
  expect(judgedAgain({ type: 'change-class', change: { id: 'raider', possessedBy: null } })).toEqual(['R-2']);
  expect(judgedAgain({ type: 'store-travel', travel: { from: 'lobby', to: 'lobby', kind: 'seamless' } })).toEqual([]);
  expect(judgedAgain({ type: 'change-class', change: { id: 'siegePlayer', parent: 'lobbyPlayer' } })).toEqual(['R-1']);
  expect(judgedAgain({ type: 'store-convention', convention: { tag: 'waves', class: 'gate' } })).toEqual(['R-4']);
});

test.each([
  ['menuMode', 'menuController', { net: 'listen' }],
  ['lobbyState', 'lobbyPlayer', {}],
])('a request to %s is put on a class of that map', (target, host, menu) => {
  const map = target === 'menuMode' ? 'menu' : 'lobby';
  const project = edited(
    linked(card('input player local match', 'healthBar'), 'calls', card('action match everyone match', target)),
    { type: 'change-class', change: { id: 'healthBar', attachedTo: null, maps: [map] } },
    { type: 'change-map', change: { id: 'menu', ...menu } },
  );
  const fixed = applyEdits(project, firstFix(project).edits);
  expect(fixed.requirements.get('R-3').placedIn).toBe(host);
  expect(rules(fixed)).toEqual([]);
});

import { describe, expect, test } from 'vitest';
import { translators } from '../../messages/translator';
import type { Side } from '../../schemas/conflict';
import type { Edit } from '../../schemas/edit';
import { blockText, type DesignDocument } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import { add, change, edited, link, remove } from '../../tests/samples/edits';
import { projectWith } from '../../tests/samples/project-with';
import { wholeGame } from '../../tests/samples/whole-game';
import { compareProjects, emptyProject } from '../compare/compare-projects';
import { sign, signatureStatuses } from '../contract/signing';
import { place, setAside } from '../edits/place';
import { matchFlowOf } from '../unreal/match-states';
import { presetRig, type RigPreset } from '../unreal/rig';
import { conflictDescriber } from './describe-conflict';
import { mergeProjects } from './merge-projects';
import { type ConflictChoice, settleConflicts } from './settle-conflicts';

const BASE = edited(
  projectWith([
    { text: 'Kill count', placedIn: 'character' },
    { text: 'Scoreboard', placedIn: 'hud' },
    { text: 'Drone fuel', placedIn: 'pawn' },
  ]),
  link('R-2', 'R-1'),
);

function merge(ours: Edit[], theirs: Edit[], base = BASE) {
  const merged = mergeProjects({ base, ours: edited(base, ...ours), theirs: edited(base, ...theirs) });
  const { project } = merged;
  return {
    ...merged,
    card: (id: string) => project.requirements.get(id),
    said: merged.notes.map((note) => translators.en(note)),
    asked: merged.conflicts.map((conflict) => conflictDescriber(project, translators.en)(conflict).sentence),
  };
}

function settled(project: Project, choice: ConflictChoice): Project {
  return edited(project, ...settleConflicts(project, new Map(project.conflicts?.map((each) => [each, choice]))));
}

const settings = (fields: object): Edit => ({ type: 'change-settings', change: fields });
const SIDES: [Side, Side][] = [
  ['ours', 'theirs'],
  ['theirs', 'ours'],
];

describe('changes that do not clash', () => {
  test('different fields of one card, and different needs and tags, all arrive', () => {
    const { card, conflicts } = merge(
      [change('R-1', { placedIn: 'record', needs: { kind: 'data' }, tags: ['score'] })],
      [change('R-1', { text: 'Kills', needs: { lasts: 'match' }, tags: ['online'] })],
    );
    expect(conflicts).toEqual([]);
    expect(card('R-1')).toEqual({
      id: 'R-1',
      text: 'Kills',
      placedIn: 'record',
      tags: ['score', 'online'],
      needs: { kind: 'data', lasts: 'match' },
    });
  });

  test('the same change on both sides is made once', () => {
    const edits = [add({ id: 'R-4', text: 'Ammo' }), place(['R-1'], 'record'), remove('R-3')];
    expect(merge(edits, edits)).toMatchObject({ project: edited(BASE, ...edits), conflicts: [], notes: [] });
  });

  test('lists and keys that this version does not know merge by id and by field too', () => {
    const base = edited(BASE, settings({ tickets: [{ id: 'a', open: true }], studio: { wiki: 'x' } }));
    const { project, conflicts } = merge(
      [settings({ tickets: [{ id: 'a', open: false }, { id: 'b' }], studio: { wiki: 'y' } })],
      [settings({ tickets: [{ id: 'a', open: true, size: 3 }, { id: 'c' }], studio: { wiki: 'x', chat: 'z' } })],
      base,
    );
    expect(conflicts).toEqual([]);
    expect(project).toMatchObject({
      tickets: [{ id: 'a', open: false, size: 3 }, { id: 'b' }, { id: 'c' }],
      studio: { wiki: 'y', chat: 'z' },
    });
  });

  test('their new order stands, and our new card stays after its neighbour', () => {
    const { project } = merge(
      [{ type: 'add-requirements', requirements: [{ id: 'R-4', text: 'Deaths' }], after: 'R-1' }],
      [{ type: 'order-requirements', ids: ['R-3'] }],
    );
    expect([...project.requirements.keys()]).toEqual(['R-3', 'R-1', 'R-4', 'R-2']);
  });

  test('an agreement does not outlive the other side’s move', () => {
    const { card, said } = merge([change('R-1', { status: 'agreed' })], [place(['R-1'], 'record')]);
    expect(card('R-1')).toEqual({ id: 'R-1', text: 'Kill count', placedIn: 'record' });
    expect(said).toEqual([expect.stringContaining('proposed again')]);
  });

  test('a box that both sides moved is a note, not a conflict', () => {
    const box = (x: number) => ({ x, y: 0, width: 9, height: 9 });
    const merged = merge(
      [{ type: 'change-layout', boxes: [{ id: 'hud', box: box(1) }] }],
      [
        {
          type: 'change-layout',
          boxes: [
            { id: 'hud', box: box(2) },
            { id: 'mode', box: box(3) },
          ],
        },
      ],
    );
    expect(merged).toMatchObject({ conflicts: [], project: { layout: { hud: box(1), mode: box(3) } } });
    expect(merged.said).toEqual([expect.stringContaining('AArenaHUD')]);
  });

  test('cards still quote their own passages after both sides changed the document', () => {
    const stored = (texts: string[], added: string[]): Edit[] => {
      const blocks: DesignDocument['blocks'] = texts.map((text) => ({ type: 'paragraph', text }));
      return [
        { type: 'store-document', document: { id: 'd', name: 'gdd.md', blocks } },
        add(...added.map((text) => ({ id: text, text }))),
        ...texts.map((text, block) => change(text, { source: { document: 'd', block, range: [0, text.length] } })),
      ];
    };
    const base = edited(projectWith([]), ...stored(['Ammo', 'Health'], ['Ammo', 'Health']));
    const { project, conflicts } = merge(
      stored(['Armour', 'Ammo', 'Health'], ['Armour']),
      stored(['Ammo', 'Fuel', 'Health'], ['Fuel']),
      base,
    );
    const passages = project.documents[0].blocks.map(blockText);
    expect(conflicts).toEqual([]);
    expect(passages).toEqual(['Armour', 'Ammo', 'Fuel', 'Health']);
    for (const { text, source } of project.requirements.values()) expect(passages[source?.block ?? -1]).toBe(text);
  });

  test('two projects with no ancestor keep every card of both', () => {
    const [ours, theirs] = [projectWith([{ text: 'Ammo' }]), projectWith([{ text: 'Health' }])];
    const { project, conflicts } = mergeProjects({ base: emptyProject(), ours, theirs });
    expect(conflicts).toEqual([]);
    expect([...project.requirements.values()].map(({ text }) => text)).toEqual(['Ammo', 'Health']);
  });
});

describe('when both sides added an R-4', () => {
  const ours = [add({ id: 'R-4', text: 'Ammo' }), link('R-2', 'R-4')];

  test('both survive, and theirs takes its links, waivers, transitions and signatures to its new id', () => {
    const { project, card, conflicts, said } = merge(ours, [
      add({ id: 'R-4', text: 'Overtime' }, { id: 'R-5', text: 'Fuel gauge' }),
      link('R-5', 'R-4'),
      change('R-5', { waivers: [{ rule: 'ui-is-pushed', to: 'R-4', reason: 'Old code' }] }),
      settings({
        matchFlow: { states: [], transitions: [{ from: 'A', to: 'B', requirements: ['R-4'] }] },
        signatures: [{ id: 's', owner: 'UI team', name: 'UI lead', date: '2026-01-05', covers: ['R-4 abcdef'] }],
      }),
    ]);
    expect(conflicts).toEqual([]);
    expect(['R-4', 'R-5', 'R-6'].map((id) => card(id)?.text)).toEqual(['Ammo', 'Fuel gauge', 'Overtime']);
    expect(project.links.map(({ from, to }) => `${from} ${to}`)).toEqual(['R-2 R-1', 'R-2 R-4', 'R-5 R-6']);
    expect(card('R-5')?.waivers?.[0].to).toBe('R-6');
    expect(project.matchFlow?.transitions[0].requirements).toEqual(['R-6']);
    expect(project.signatures?.[0].covers).toEqual(['R-6 abcdef']);
    expect(project.nextId).toBe(7);
    expect(said).toEqual(['Both sides added R-4. Theirs, “Overtime”, is renumbered R-6, and its links follow.']);
  });

  test('what they signed stays signed', () => {
    const theirs = [add({ id: 'R-4', text: 'Fuel gauge', placedIn: 'hud', owner: 'UI team' }), link('R-4', 'R-3')];
    const signing = sign(edited(BASE, ...theirs), { owner: 'UI team', name: 'UI lead', date: '2026-01-05' });
    const { project } = merge(ours, [...theirs, ...signing]);
    expect(signatureStatuses(project).find(({ owner }) => owner === 'UI team')).toMatchObject({
      cards: ['R-5'],
      state: 'signed',
    });
  });

  test('ours can be the one that is renumbered', () => {
    const theirs = edited(BASE, add({ id: 'R-4', text: 'Fuel' }));
    const { project } = mergeProjects({ base: BASE, ours: edited(BASE, ...ours), theirs }, 'ours');
    expect(['R-4', 'R-5'].map((id) => project.requirements.get(id)?.text)).toEqual(['Fuel', 'Ammo']);
    expect(project.links.at(-1)?.to).toBe('R-5');
  });

  test.each(SIDES)(
    'a second merge, with the first on %s, takes later edits to the renumbered card',
    (ahead, behind) => {
      const theirs = [add({ id: 'R-4', text: 'Fuel' })];
      const base = edited(BASE, ...theirs);
      const later = edited(base, place(['R-4'], 'pawn'), add({ id: 'R-5', text: 'Gauge' }), link('R-5', 'R-4'));
      const sides = { [ahead]: merge(ours, theirs).project, [behind]: later };
      const { project, conflicts } = mergeProjects({ base, ours: sides.ours, theirs: sides.theirs });
      const places = [...project.requirements.values()].slice(3).map(({ text, placedIn }) => `${text} ${placedIn}`);
      const links = project.links.map(({ from, to }) =>
        [from, to].map((id) => project.requirements.get(id)?.text).join(' '),
      );
      expect(conflicts).toEqual([]);
      expect(places.sort()).toEqual(['Ammo undefined', 'Fuel pawn', 'Gauge undefined']);
      expect(links.sort()).toEqual(['Gauge Fuel', 'Scoreboard Ammo', 'Scoreboard Kill count']);
    },
  );

  test('later edits follow the renumbered card even after it was reworded', () => {
    const theirs = [add({ id: 'R-4', text: 'Fuel' })];
    const base = edited(BASE, ...theirs);
    const merged = edited(merge(ours, theirs).project, change('R-5', { text: 'Petrol' }));
    const { project } = mergeProjects({ base, ours: merged, theirs: edited(base, place(['R-4'], 'pawn')) });
    expect(project.requirements.get('R-5')).toEqual({ id: 'R-5', text: 'Petrol', placedIn: 'pawn' });
    expect(compareProjects(edited(BASE, ...ours), merged).changes).toMatchObject([{ kind: 'added', id: 'R-5' }]);
  });

  test('the new id is none that either side has ever used', () => {
    const { card } = merge(
      [...ours, add({ id: 'R-9', text: 'Brief' }), remove('R-9')],
      [add({ id: 'R-4', text: 'Fuel' })],
    );
    expect(card('R-10')?.text).toBe('Fuel');
  });

  test('with the same text it is one card', () => {
    const { project, card } = merge(ours, [add({ id: 'R-4', text: 'Ammo', placedIn: 'character' })]);
    expect(project.requirements.size).toBe(4);
    expect(card('R-4')?.placedIn).toBe('character');
  });
});

describe('true conflicts', () => {
  test('a card moved to two classes records both, and either can be chosen', () => {
    const { project, asked } = merge([place(['R-1'], 'record')], [place(['R-1'], 'controller')]);
    expect(asked).toEqual([
      'Merge conflict: R-1 “Kill count”. It was moved to two places. Ours: AArenaPlayerState. Theirs: AArenaPlayerController.',
    ]);
    expect(settled(project, 'ours')).toEqual(edited(BASE, place(['R-1'], 'record')));
    expect(settled(project, 'theirs')).toEqual(edited(BASE, place(['R-1'], 'controller')));
  });

  test('a card is never both placed and set aside', () => {
    const base = edited(BASE, place(['R-1'], undefined));
    const { project, conflicts } = merge([setAside(['R-1'])], [place(['R-1'], 'record')], base);
    expect(conflicts).toHaveLength(1);
    expect(settled(project, 'theirs')).toEqual(edited(base, place(['R-1'], 'record')));
  });

  test.each(SIDES)('a card that %s deleted and %s edited stays, with its links, until someone chooses', (by, other) => {
    const edits = { [by]: [remove('R-1')], [other]: [change('R-1', { text: 'Kills' })] };
    const { project, conflicts } = merge(edits.ours, edits.theirs);
    expect(conflicts).toEqual([{ kind: 'removed', at: ['requirements', 'R-1'], by }]);
    expect(settled(project, other)).toEqual(edited(BASE, ...edits[other]));
    expect(settled(project, by)).toEqual(edited(BASE, ...edits[by]));
  });

  test('a new link to a deleted card is a conflict', () => {
    const { project, conflicts } = merge([remove('R-3')], [link('R-2', 'R-3')]);
    expect(conflicts).toHaveLength(1);
    expect(project.links).toHaveLength(2);
  });

  test.each(SIDES)('a class that %s removed and %s placed a card in stays, with its cards', (by, other) => {
    const removal: Edit = { type: 'remove-class', id: 'pawn' };
    const edits = { [by]: [removal], [other]: [place(['R-1'], 'pawn')] };
    const { project, conflicts } = merge(edits.ours, edits.theirs);
    expect(conflicts).toEqual([{ kind: 'removed', at: ['classes', 'pawn'], by }]);
    expect(settled(project, other)).toEqual(edited(BASE, ...edits[other]));
    expect(settled(project, by)).toEqual(edited(BASE, ...edits[other], removal));
  });

  test('a card moved out of a class that the other side removed is no conflict', () => {
    const { card, conflicts } = merge([{ type: 'remove-class', id: 'pawn' }], [place(['R-3'], 'character')]);
    expect(conflicts).toEqual([]);
    expect(card('R-3')?.placedIn).toBe('character');
  });

  test('needs, settings and waivers are asked about in the user’s words', () => {
    const side = (lasts: 'match' | 'travel', players: number, reason: string) => [
      change('R-1', { needs: { lasts }, waivers: [{ rule: 'outlives-body', reason }] }),
      settings({ game: { ...BASE.game, players } }),
    ];
    const { project, asked } = merge(side('match', 8, 'Lyra does'), side('travel', 4, 'For now'));
    expect(asked).toEqual([
      expect.stringContaining('“Players”. Ours: 8. Theirs: 4.'),
      expect.stringContaining('Ours: The match. Theirs: Across maps.'),
      expect.stringMatching(/“Kill count” › Waiver “[A-Z].*“Reason”. Ours: “Lyra does”. Theirs: “For now”.$/),
    ]);
    expect(settled(project, 'theirs')).toEqual(edited(BASE, ...side('travel', 4, 'For now')));
  });

  test('choosing their place withdraws our agreement', () => {
    const { project } = merge([change('R-1', { placedIn: 'record', status: 'agreed' })], [place(['R-1'], 'state')]);
    expect(settled(project, 'ours').requirements.get('R-1')?.status).toBe('agreed');
    expect(settled(project, 'theirs').requirements.get('R-1')?.status).toBeUndefined();
  });

  test('a conflict can be settled after its card has gone, or has moved to a third class', () => {
    const { project } = merge([place(['R-1'], 'record')], [place(['R-1'], 'controller')]);
    expect(settled(edited(project, remove('R-1')), 'theirs')).toEqual(edited(BASE, remove('R-1')));
    const third = place(['R-1'], 'state');
    expect(settled(edited(project, third), 'neither')).toEqual(edited(BASE, third));
  });

  test('an unsettled conflict survives the next merge, and a settled one stays settled', () => {
    const { project: base } = merge([place(['R-1'], 'record')], [place(['R-1'], 'controller')]);
    const theirs = edited(base, remove('R-3'));
    expect(mergeProjects({ base, ours: base, theirs }).project.conflicts).toEqual(base.conflicts);
    expect(mergeProjects({ base, ours: settled(base, 'theirs'), theirs }).project.conflicts).toBeUndefined();
  });
});

test.each(['R-1', 'R-3'])('rewording %s and giving its old words to a new card is no renumbering', (id) => {
  const { text, placedIn } = BASE.requirements.get(id) ?? { text: '' };
  const ours = [change(id, { text: 'Deaths', placedIn: 'record' }), add({ id: 'R-4', text, placedIn })];
  const { card, said } = merge(ours, [change(id, { owner: 'UI team' })]);
  expect([card(id)?.owner, card('R-4')?.owner, ...said]).toEqual(['UI team', undefined]);
  const kinds = compareProjects(BASE, edited(BASE, ...ours)).changes.map(({ kind }) => kind);
  expect(kinds).toEqual(['moved', 'reworded', 'added']);
});

describe('when both sides added a class of one name', () => {
  const door = (id: string, card: string, base: 'Actor' | 'Pawn' = 'Actor'): Edit[] => [
    { type: 'add-class', class: { id, base, name: 'ADoor' } },
    place([card], id),
  ];

  test('it is one class with the cards and components of both, and what they signed stays signed', () => {
    const lock = { id: 'lock', base: 'ActorComponent', name: 'ULock', attachedTo: 'b', owner: 'Level team' } as const;
    const theirs: Edit[] = [...door('b', 'R-2'), { type: 'add-class', class: lock }, place(['R-3'], 'lock')];
    const signing = sign(edited(BASE, ...theirs), { owner: 'Level team', name: 'Lead', date: '2026-01-05' });
    const { project, card, said, conflicts } = merge(door('a', 'R-1'), [...theirs, ...signing]);
    expect(project.classes.slice(BASE.classes.length)).toMatchObject([{ id: 'a' }, { attachedTo: 'a' }]);
    expect([card('R-1')?.placedIn, card('R-2')?.placedIn, ...conflicts]).toEqual(['a', 'a']);
    expect(said).toEqual(['Both sides added ADoor. It is one class, with the cards of both.']);
    expect(signatureStatuses(project).find(({ owner }) => owner === 'Level team')?.state).toBe('signed');
  });

  test('a second merge takes their later work to that class', () => {
    const base = edited(BASE, ...door('b', 'R-2'));
    const ours = merge(door('a', 'R-1'), door('b', 'R-2')).project;
    const { project, conflicts } = mergeProjects({ base, ours, theirs: edited(base, place(['R-3'], 'b')) });
    expect(conflicts).toEqual([]);
    expect(project).toEqual(edited(ours, place(['R-3'], 'a')));
  });

  test('with different parent classes both stay', () => {
    expect(merge(door('a', 'R-1'), door('b', 'R-2', 'Pawn')).project.classes).toHaveLength(BASE.classes.length + 2);
  });
});

describe('a rig that both sides changed', () => {
  const rigged = (rig: object | null): Edit[] => [{ type: 'change-class', change: { id: 'character', rig } }];
  const preset = (name: RigPreset) => presetRig(name, { base: 'Character' });
  const THIRD = edited(BASE, ...rigged(preset('third-person')));

  test.each([
    [BASE, preset('top-down'), 'Top-down'],
    [THIRD, preset('top-down'), 'Top-down'],
    [THIRD, { ...preset('third-person'), inheritRoll: false }, 'Custom (Turns toward where it moves, '],
    [THIRD, null, 'none'],
  ])('is one conflict, and each choice gives that side’s whole rig', (base, rig, label) => {
    const ours = rigged(preset('first-person'));
    const { project, asked } = merge(ours, rigged(rig), base);
    expect(asked).toEqual([expect.stringContaining(`“Camera rig”. Ours: First person. Theirs: ${label}`)]);
    expect(settled(project, 'ours')).toEqual(edited(base, ...ours));
    expect(settled(project, 'theirs')).toEqual(edited(base, ...rigged(rig)));
  });

  test('takes both adjustments of different switches', () => {
    const { project } = merge(rigged({ inheritRoll: false }), rigged({ inheritYaw: false }));
    expect(project).toEqual(edited(BASE, ...rigged({ inheritRoll: false, inheritYaw: false })));
  });
});

describe('a match state', () => {
  const flow = (state: string, ...exits: string[]): Edit[] => {
    const ends = [{ from: 'InProgress', to: state }, ...exits.map((to) => ({ from: state, to }))];
    return [
      settings({ matchFlow: { states: [state], transitions: ends.map((each) => ({ ...each, requirements: [] })) } }),
    ];
  };
  const base = edited(BASE, ...flow('Overtime'));

  test.each(SIDES)('that %s renamed takes the transitions that %s added', (by, other) => {
    const edits = { [by]: flow('Extra'), [other]: flow('Overtime', 'Aborted') };
    const { project } = merge(edits.ours, edits.theirs, base);
    expect(project).toEqual(edited(BASE, ...flow('Extra', 'Aborted')));
  });

  test('of a GameMode’s own flow is aligned in the same way', () => {
    const own = (state: string, ...exits: string[]): Edit[] => [
      { type: 'change-class', change: { id: 'mode', matchFlow: edited(BASE, ...flow(state, ...exits)).matchFlow } },
    ];
    const start = edited(BASE, ...own('Overtime'));
    const worked = own('Overtime', 'Aborted');
    expect(merge(own('Extra'), worked, start).project).toEqual(edited(BASE, ...own('Extra', 'Aborted')));

    const renamed = merge(own('Extra', 'Aborted'), own('Sudden'), start);
    expect(renamed.asked).toEqual([expect.stringMatching(/GameMode.*Match state “Extra”.*Theirs: “Sudden”/)]);
    expect(settled(renamed.project, 'theirs')).toEqual(edited(BASE, ...own('Sudden', 'Aborted')));

    const removed = merge([{ type: 'change-class', change: { id: 'mode', matchFlow: null } }], worked, start);
    expect(removed.asked).toEqual([expect.stringContaining(translators.en('merge.removed'))]);
    expect(settled(removed.project, 'ours')).toEqual(BASE);
    expect(settled(removed.project, 'theirs')).toEqual(edited(BASE, ...worked));
  });

  test('that both renamed has the name that is chosen, in its transitions too', () => {
    const { project, asked } = merge(flow('Extra', 'Aborted'), flow('Sudden'), base);
    expect(asked).toEqual([
      'Merge conflict: Match state “Extra”. Both sides changed “Name”. Ours: “Extra”. Theirs: “Sudden”.',
    ]);
    expect(settled(project, 'ours')).toEqual(edited(BASE, ...flow('Extra', 'Aborted')));
    expect(settled(project, 'theirs')).toEqual(edited(BASE, ...flow('Sudden', 'Aborted')));
  });

  test.each([[flow('Overtime', 'Aborted')], [flow('Extra')]])(
    'that one side removed and the other worked on is a conflict',
    (theirs) => {
      const { project, conflicts } = merge([settings({ matchFlow: null })], theirs, base);
      expect(conflicts).toHaveLength(1);
      expect(matchFlowOf(settled(project, 'ours'))).toEqual(matchFlowOf(BASE));
      expect(settled(project, 'theirs')).toEqual(edited(BASE, ...theirs));
    },
  );
});

test.each([
  [
    'a map',
    { type: 'remove-map', id: 'menu' },
    { type: 'store-travel', travel: { from: 'lobby', to: 'menu', kind: 'hard' } },
    ['maps', 'menu'],
  ],
  [
    'a parent',
    { type: 'remove-class', id: 'gate' },
    { type: 'change-class', change: { id: 'bow', parent: 'gate' } },
    ['classes', 'gate'],
  ],
  [
    'a convention’s class',
    { type: 'remove-class', id: 'gate' },
    { type: 'store-convention', convention: { tag: 'walls', class: 'gate' } },
    ['classes', 'gate'],
  ],
  [
    'a map’s GameMode',
    { type: 'remove-class', id: 'onlineMode' },
    { type: 'change-map', change: { id: 'menu', mode: 'onlineMode' } },
    ['classes', 'onlineMode'],
  ],
  ['a detail’s card', remove('R-1'), change('R-2', { partOf: 'R-1' }), ['requirements', 'R-1']],
])('removing %s that the other side began to use is a conflict, and keeps it', (_, removal, use, at) => {
  const base = wholeGame([{ placedIn: 'hero' }, {}]);
  const theirs = edited(base, use);
  const { project, conflicts } = mergeProjects({ base, ours: edited(base, removal), theirs });
  expect(conflicts).toEqual([{ kind: 'removed', at, by: 'ours' }]);
  expect(compareProjects(theirs, { ...project, conflicts: undefined }).changes).toEqual([]);
});

test('two parents that together make a circle are repaired with a note', () => {
  const base = wholeGame([{ placedIn: 'bow' }, { placedIn: 'gate' }]);
  const parented = (id, parent) => edited(base, { type: 'change-class', change: { id, parent } });
  const { project, notes } = mergeProjects({ base, ours: parented('bow', 'gate'), theirs: parented('gate', 'bow') });
  expect(notes.map(({ id }) => id)).toEqual(['project-file.reference.circle']);
  expect(project.requirements).toEqual(base.requirements);
});

test('two cards that each side made a detail of the other stay in a class', () => {
  const base = wholeGame([{ placedIn: 'bow' }, { placedIn: 'gate' }]);
  const detail = (id, partOf) => edited(base, change(id, { partOf, placedIn: null }));
  const { project } = mergeProjects({ base, ours: detail('R-1', 'R-2'), theirs: detail('R-2', 'R-1') });
  expect([...project.requirements.values()]).toMatchObject([{ placedIn: 'bow' }, { partOf: 'R-1' }]);
});

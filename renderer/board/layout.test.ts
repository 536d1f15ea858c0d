import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameworkOf } from '../../core/project/framework';
import { mainMapOf, mapById } from '../../core/project/maps';
import { newProject } from '../../core/project/new-project';
import { BASES } from '../../schemas/base';
import { arrange } from './arrangement';
import { boundsOf, layoutOf, overlaps } from './layout';

const LAPTOP = { width: 826, height: 560 };
const NINE = newProject('Arena').classes;
const LANTERN = JSON.parse(readFileSync('examples/last-lantern.septet.json', 'utf8'));

function laidOut(project, size = LAPTOP, more = {}) {
  const isUnfolded = ({ role }) => role === 'framework';
  const contents = {
    arrangement: arrange(project, mainMapOf(project)),
    pinned: {},
    hasArrows: false,
    isUnfolded,
    isUnfoldedAtRest: isUnfolded,
    isFolderFolded: () => false,
    heightOfCards: () => 300,
    ...more,
  };
  return layoutOf(contents, size);
}

const contains = (outer, inner) =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** Classes of any base, some of them children of, or attached to, any other. */
const anyClasses = fc
  .array(fc.tuple(fc.constantFrom(...BASES), fc.nat(), fc.constantFrom(undefined, 'Enemies', 'World')), {
    maxLength: 40,
    size: 'max',
  })
  .map((drawn) =>
    drawn.map(([base, pick, folder], at) => {
      const other = pick % drawn.length;
      const isChild = other < at && drawn[other][0] === base;
      const attachedTo = base === 'ActorComponent' && other !== at ? `c${other}` : undefined;
      return { id: `c${at}`, base, name: base, folder, parent: isChild ? `c${other}` : undefined, attachedTo };
    }),
  );

test.each([
  ['mode', 'server'],
  ['record', 'all'],
  ['controller', 'serverAndOwner'],
  ['hud', 'local'],
])('the class %s lasts the level, in the column %s', (id, column) => {
  const { boxes, columns, lanes } = laidOut({ classes: NINE });
  expect(contains({ ...columns.get(column), height: Number.POSITIVE_INFINITY }, boxes.get(id))).toBe(true);
  expect(contains(lanes.get('level'), boxes.get(id))).toBe(true);
});

test.each([
  ['character', 'body'],
  ['instance', 'lasting'],
  ['world', 'own'],
])('the class %s is in the lane %s', (id, lane) => {
  const { boxes, lanes } = laidOut({ classes: NINE });
  expect(contains(lanes.get(lane), boxes.get(id))).toBe(true);
});

test('every class lies in exactly one lane and overlaps no other class', () => {
  fc.assert(
    fc.property(
      anyClasses,
      fc.integer({ min: 300, max: 2400 }),
      fc.integer({ min: 200, max: 1300 }),
      (classes, width, height) => {
        const { boxes, lanes } = laidOut(
          { classes },
          { width, height },
          { arrangement: arrange({ classes }, undefined) },
        );
        expect(boxes.size).toBe(classes.length);
        for (const box of boxes.values()) {
          expect([...lanes.values()].filter((lane) => contains(lane, box))).toHaveLength(1);
          expect([...boxes.values()].filter((other) => overlaps(box, other))).toEqual([box]);
        }
      },
    ),
    { seed: 3, numRuns: 100 },
  );
});

test('a pinned class keeps its box and overlaps no other class, whatever is added and however large the window', () => {
  const hud = { x: 200, y: 90, width: 300, height: 400 };
  fc.assert(
    fc.property(anyClasses, fc.integer({ min: 600, max: 2400 }), (added, width) => {
      const { boxes } = laidOut({ classes: [...NINE, ...added] }, { width, height: 600 }, { pinned: { hud } });
      expect([...boxes].filter(([, box]) => overlaps(box, hud))).toEqual([['hud', expect.objectContaining(hud)]]);
    }),
    { seed: 3, numRuns: 50 },
  );
});

test('forty classes fit between the open panels of a laptop, at nearly full size', () => {
  const own = Array.from({ length: 31 }, (_, at) => ({
    id: `c${at}`,
    base: 'Actor',
    name: 'AThing',
    folder: `Folder ${at % 5}`,
  }));
  const { width, height } = boundsOf(laidOut({ classes: [...NINE, ...own] }));
  expect(Math.min(LAPTOP.width / width, LAPTOP.height / height)).toBeGreaterThan(0.88);
});

test('parts dock under their owner, and children nest under their parent, in its folder', () => {
  const { boxes } = laidOut(LANTERN);
  const [mode, parent, director] = ['nightMode', 'onlineMode', 'director'].map((id) => boxes.get(id));
  expect([parent.y, director.y, director.x]).toEqual([mode.y + mode.height - 1, parent.y + parent.height - 1, mode.x]);
  const enemies = arrange(LANTERN, mainMapOf(LANTERN)).folders.find(({ name }) => name === 'Enemies');
  expect(enemies.slots.slice(0, 4).map(({ projectClass, depth }) => `${depth} ${projectClass.id}`)).toEqual([
    '0 fighter',
    '1 drowned',
    '2 shambler',
    '2 hulk',
  ]);
});

test('the cards that a class holds move no class across', () => {
  const columnsWith = (height) =>
    [...laidOut(LANTERN, LAPTOP, { heightOfCards: () => height }).boxes.values()].map(({ x }) => x);
  expect(columnsWith(900)).toEqual(columnsWith(0));
});

test('the keys keep their meaning on every map, and whatever class is added', () => {
  const idsOn = (project, map) => frameworkOf(project, map).map((each) => each?.id);
  expect(idsOn(LANTERN, mapById(LANTERN, 'harbour')).slice(0, 4)).toEqual([
    'lobbyMode',
    'lobbyState',
    'lobbyPlayer',
    'controller',
  ]);
  expect(idsOn(LANTERN, mapById(LANTERN, 'night')).slice(4, 6)).toEqual([undefined, 'keeper']);
  fc.assert(
    fc.property(anyClasses, (added) => {
      const project = { classes: [...NINE, ...added] };
      expect(idsOn(project, mapById(project, 'mode')).slice(0, 8)).toEqual(NINE.slice(0, 8).map(({ id }) => id));
    }),
    { seed: 3, numRuns: 50 },
  );
});

const named = (id, base, more = {}) => ({ id, base, name: id, ...more });
const outline = (slots) => slots.map(({ projectClass, depth }) => `${depth} ${projectClass.id}`);
const withNine = (changes, ...added) => ({
  classes: [...NINE.map((each) => ({ ...each, ...changes[each.id] })), ...added],
});

test('every class is drawn once, with circles, several owners, a map without a GameMode or no classes at all', () => {
  const tangled = fc.tuple(anyClasses, fc.array(fc.nat(40), { minLength: 3, maxLength: 9 })).map(([classes, picks]) =>
    classes.map((each, at) => {
      const owners = picks.slice(at % 3, at % 5).map((pick) => `c${(pick + at) % classes.length}`);
      return /Component|Widget|Ability/.test(each.base) ? { ...each, attachedTo: owners } : each;
    }),
  );
  const ring = [0, 1].map((at) => named(`c${at}`, 'ActorComponent', { attachedTo: `c${1 - at}` }));
  for (const classes of [[], ring, ...fc.sample(tangled, { seed: 3, numRuns: 60 })]) {
    const mode = classes.find(({ base }) => base === 'GameMode')?.id;
    const project = {
      classes,
      maps: [
        { id: 'bare', name: 'Bare' },
        { id: 'play', name: 'Play', mode },
      ],
    };
    for (const map of project.maps) {
      const arrangement = arrange(project, map, true);
      const { level, bodies, folders, lasting } = arrangement;
      const slots = [...[...level, ...folders].flatMap((each) => each.slots), ...bodies.flat(), ...lasting];
      expect(slots.map(({ projectClass }) => projectClass.id).sort()).toEqual(classes.map(({ id }) => id).sort());
      expect(laidOut(project, LAPTOP, { arrangement }).boxes.size).toBe(classes.length);
    }
  }
});

test('the pin of another map’s class changes nothing', () => {
  const pinned = { lobbyMode: { x: 1200, y: 700, width: 200, height: 200 } };
  expect(laidOut(LANTERN, LAPTOP, { pinned })).toEqual(laidOut(LANTERN));
});

test('a pin near the board stays in sight, and one far away stays where it is without shrinking the board', () => {
  const pinnedAt = (x) => laidOut(LANTERN, LAPTOP, { pinned: { nightMode: { x, y: 40, width: 200, height: 200 } } });
  expect(boundsOf(pinnedAt(1200)).width).toBe(1400);
  for (const x of [9000, -9000, 1e300]) {
    expect(pinnedAt(x).boxes.get('nightMode').x).toBe(x);
    expect(boundsOf(pinnedAt(x))).toEqual(boundsOf(laidOut(LANTERN)));
  }
});

test('only a player’s bodies stand with the Pawn and the Character, each with its own kind', () => {
  const project = withNine(
    { character: { parent: 'fighter' }, mode: { roster: { DefaultPawnClass: 'character' } } },
    named('fighter', 'Character'),
    named('raider', 'Character', { parent: 'fighter', possessedBy: 'brain' }),
    named('brain', 'AIController'),
    named('idle', 'AIController'),
    named('ghost', 'Character'),
    named('boat', 'Pawn'),
  );
  const { bodies, folders } = arrange(project, mainMapOf(project));
  expect(bodies.map(outline)).toEqual([
    ['0 pawn', '0 boat'],
    ['0 character', '0 ghost'],
  ]);
  expect(outline(folders[0].slots)).toEqual(['0 world', '0 fighter', '1 raider', '0 brain', '0 idle']);
});

test('the ancestors of a shared parent stand with it, not under the framework class', () => {
  const project = withNine(
    { character: { parent: 'fighter' } },
    named('living', 'Character'),
    named('fighter', 'Character', { parent: 'living' }),
    named('raider', 'Character', { parent: 'fighter', folder: 'Enemies' }),
  );
  const { bodies, folders } = arrange(project, mainMapOf(project));
  expect(outline(bodies[1])).toEqual(['0 character']);
  expect(folders.flatMap(({ slots }) => outline(slots))).toEqual(['0 world', '0 living', '1 fighter', '0 raider']);
});

test('a child nests under its parent even if it was added first', () => {
  const project = withNine(
    {},
    named('longbow', 'Actor', { parent: 'bow' }),
    named('bow', 'Actor', { parent: 'item', folder: 'Weapons' }),
    named('item', 'Actor', { folder: 'Items' }),
  );
  const weapons = arrange(project, mainMapOf(project)).folders.find(({ name }) => name === 'Weapons');
  expect(outline(weapons.slots)).toEqual(['0 bow', '1 longbow']);
});

test('a class of this map is never in the folder of another map', () => {
  const project = {
    ...LANTERN,
    classes: [
      ...LANTERN.classes,
      named('sign', 'Actor'),
      named('pierSign', 'Actor', { parent: 'sign', maps: ['harbour'] }),
      named('roadSign', 'Actor', { parent: 'sign' }),
    ],
  };
  const { folders } = arrange(project, mainMapOf(project), true);
  expect(folders.find(({ slots }) => outline(slots).includes('0 sign')).name).toBe('');
});

test.each([1, 500])('each of 500 classes in %i folders is measured a few times at each zoom', (count) => {
  const own = Array.from({ length: 500 }, (_, at) => named(`c${at}`, 'Actor', { folder: `F${at % count}` }));
  let measured = 0;
  const isUnfoldedAtRest = () => ++measured < 0;
  expect(laidOut(withNine({}, ...own), LAPTOP, { isUnfoldedAtRest }).boxes.size).toBe(509);
  expect(measured).toBeLessThan(500 * 50);
});

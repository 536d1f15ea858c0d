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

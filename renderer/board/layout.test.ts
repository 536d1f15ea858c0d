import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newProject } from '../../core/project/new-project';
import { BASES } from '../../schemas/base';
import { layoutOf, overlaps } from './layout';

const contains = (outer, inner) =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

const anyClasses = fc
  .array(fc.constantFrom(...BASES), { maxLength: 40, size: 'max' })
  .map((bases) => bases.map((base, index) => ({ id: `c${index}`, base, name: base })));

test.each([
  ['mode', 'server', 'level'],
  ['record', 'all', 'level'],
  ['controller', 'serverAndOwner', 'level'],
  ['character', 'all', 'body'],
  ['instance', 'local', 'lasting'],
])('the class %s is laid out in the column %s and the lane %s', (id, column, lane) => {
  const { boxes, columns, lanes } = layoutOf(newProject('Arena'));
  expect(contains({ ...columns.get(column), height: Number.POSITIVE_INFINITY }, boxes.get(id))).toBe(true);
  expect(contains(lanes.get(lane), boxes.get(id))).toBe(true);
});

test('every class lies in exactly one lane and overlaps no other class', () => {
  fc.assert(
    fc.property(anyClasses, (classes) => {
      const { boxes, lanes } = layoutOf({ classes, layout: {} });
      expect(boxes.size).toBe(classes.length);
      for (const box of boxes.values()) {
        expect([...lanes.values()].filter((lane) => contains(lane, box))).toHaveLength(1);
        expect([...boxes.values()].filter((other) => overlaps(box, other))).toEqual([box]);
      }
    }),
    { seed: 3, numRuns: 100 },
  );
});

test('a pinned class keeps its box and overlaps no other class when classes are added', () => {
  const pinned = { x: 200, y: 90, width: 300, height: 400 };
  fc.assert(
    fc.property(anyClasses, (added) => {
      const { boxes } = layoutOf({ classes: [...newProject('Arena').classes, ...added], layout: { hud: pinned } });
      expect([...boxes].filter(([, box]) => overlaps(box, pinned))).toEqual([['hud', pinned]]);
    }),
    { seed: 3, numRuns: 50 },
  );
});

import { expect, test } from 'vitest';
import type { Base } from '../../schemas/base';
import type { Rig } from '../../schemas/project-class';
import { presetOf, presetRig, RIG_PRESETS, type RigConflictId, rigConflicts } from './rig';

const conflictsOf = (base: Base, rig?: Rig) => rigConflicts({ base, rig }).map(({ id }) => id);

test.each(RIG_PRESETS)('the %s preset is known again, and has no conflict on either body', (preset) => {
  expect(presetOf({ base: 'Character', rig: presetRig(preset, { base: 'Character' }) })).toBe(preset);
  for (const base of ['Character', 'Pawn'] as const) expect(conflictsOf(base, presetRig(preset, { base }))).toEqual([]);
});

test('a rig that nobody described has no conflict', () => {
  expect(conflictsOf('Character')).toEqual([]);
});

test.each<[RigConflictId, Base, Rig]>([
  ['yaw-fights-movement', 'Character', { armFollows: true, orientToMovement: true }],
  ['desired-rotation-ignored', 'Character', { armFollows: true, desiredRotation: true }],
  ['pitch-tilts-walker', 'Character', { armFollows: true, controllerPitch: true }],
  ['camera-bypasses-arm', 'Character', { armFollows: true, cameraFollows: true }],
  ['camera-swivels', 'Character', { cameraFollows: true }],
  ['cannot-look', 'Character', {}],
  ['no-movement-component', 'Pawn', { armFollows: true, orientToMovement: true }],
])('%s is found, and each of its remedies leaves a clean rig', (id, base, rig) => {
  expect(conflictsOf(base, rig)).toEqual([id]);
  for (const remedy of rigConflicts({ base, rig }).flatMap(({ remedies }) => remedies)) {
    expect(conflictsOf(base, { ...rig, ...remedy })).toEqual([]);
  }
});

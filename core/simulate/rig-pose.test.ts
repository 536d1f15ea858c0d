import { expect, test } from 'vitest';
import { presetRig, type RigPreset } from '../unreal/rig';
import { poseOf, rigEffectsOf } from './rig-pose';

const look = { yaw: 40, pitch: -20 };
const walker = (preset: RigPreset) => ({ base: 'Character', rig: presetRig(preset, { base: 'Character' }) }) as const;

test.each<[RigPreset, string, number, object]>([
  ['first-person', 'snaps camera camera', 40, look],
  ['third-person', 'movement arm arm', 90, look],
  ['strafing', 'snaps arm arm', 40, look],
  ['smooth-strafing', 'smooth arm arm', 40, look],
  ['top-down', 'movement fixed fixed', 90, { yaw: 0, pitch: -60 }],
])('what the inputs turn in %s', (preset, effects, bodyYaw, camera) => {
  expect(Object.values(rigEffectsOf(walker(preset))).join(' ')).toBe(effects);
  expect(poseOf(walker(preset), look, 90)).toMatchObject({ body: { yaw: bodyYaw, pitch: 0 }, camera });
});

test('a camera swivels in place when it uses the control rotation and its spring arm does not', () => {
  const pose = poseOf({ base: 'Pawn', rig: { cameraFollows: true } }, look, 90);
  expect(pose).toEqual({ body: { yaw: 0, pitch: 0 }, arm: { yaw: 0, pitch: 0 }, camera: look });
});

test('a plain Pawn does not turn toward its movement', () => {
  expect(rigEffectsOf({ base: 'Pawn', rig: { orientToMovement: true } }).facing).toBe('nothing');
});

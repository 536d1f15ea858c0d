import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { translators } from '../../../messages/translator';
import { readProject } from '../../project/read-project';
import { skeletonOf } from './skeleton-of';

const { project } = readProject(readFileSync('examples/last-lantern.septet.json'), 'Last Lantern');
const files = new Map(skeletonOf(project, translators.en).map(({ name, contents }) => [name, String(contents)]));

test('a header names the engine modules that it needs', () => {
  expect(files.get('KeeperAttributes.h')).toContain('Add GameplayAbilities, GameplayTags, GameplayTasks to');
  expect(files.get('DrownedController.h')).toContain('Add AIModule to');
  expect(files.get('VitalsWidget.h')).toContain('Add UMG');
  expect(files.get('Lantern.h')).not.toContain('Build.cs');
});

test('a request for an Actor says which one it means, unless that Actor sends it', () => {
  expect(files.get('Keeper.h')).toContain('class ABarricade;');
  expect(files.get('Keeper.h')).toContain('void ServerAddPlank(ABarricade* RequestedActor);');
  expect(files.get('HarpoonGun.h')).toContain('void ServerReloadHarpoon();');
});

test('a function with a result stays a function when its text mentions a number', () => {
  expect(files.get('DrownedController.h')).toContain('AActor* ChooseTarget();');
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  blueprintAsset,
  LFS_POINTER,
  levelAsset,
  redirectorAsset,
  type SampleBlueprint,
  textureAsset,
} from '../../../tests/samples/assets';
import { RELEASES, type Release } from '../../../tests/samples/package-writer';
import { readAsset } from './read-asset';

async function read(bytes: Uint8Array) {
  let bytesRead = 0;
  const result = await readAsset(async ({ offset, length }) => {
    const part = bytes.subarray(offset, offset + length);
    bytesRead += part.length;
    return part;
  });
  return { result, bytesRead };
}

const HERO: SampleBlueprint = {
  name: 'BP_Hero',
  parent: '/Game/Heroes/BP_Fighter',
  variables: [
    { name: 'Ammo_2', replicated: true, notify: 'OnRep_Ammo', condition: 'OwnerOnly', tooltip: 'Rounds left' },
    { name: '队伍', type: 'struct /Script/CoreUObject.Vector[]' },
  ],
  events: [
    { name: 'Fire', kind: 'input', steps: [['calls', 'ServerFire']] },
    {
      name: 'ServerFire',
      rpc: 'Server',
      params: { Power: 'float' },
      steps: [
        ['collapsed', [['writes', 'Ammo_2']]],
        ['reads', 'Kills', '/Game/BP_Record'],
      ],
    },
    { name: 'Flash', rpc: 'Multicast' },
    { name: 'Warn', rpc: 'Client', steps: [['creates', '/Game/WBP_Warning']] },
    { name: 'ReceiveTick', kind: 'override' },
    { name: 'ReceiveBeginPlay', kind: 'override', steps: [['calls', 'Join']] },
    { name: 'Join', kind: 'function', steps: [['adds', '队伍']] },
  ],
  components: [{ name: 'Arm', class: 'SpringArmComponent', switches: { bInheritYaw: false } }],
  defaults: { Ammo_2: 30, Speed: 0.1, Title: 'Café', bReplicates: true, AIControllerClass: { class: '/Game/BP_Bot' } },
};

const READABLE = (Object.keys(RELEASES) as Release[]).filter((each) => each !== '4.12' && each !== '5.8');

describe.each(READABLE)('saved by %s', (release) => {
  test('a Blueprint gives its parent, variables, events, references, components and defaults', async () => {
    const has = (...references: object[]) =>
      expect.arrayContaining(references.map((each) => expect.objectContaining(each)));
    expect((await read(blueprintAsset(HERO, release))).result).toMatchObject({
      kind: 'blueprint',
      name: 'BP_Hero',
      parent: { package: '/Game/Heroes/BP_Fighter', name: 'BP_Fighter_C' },
      variables: [
        { name: 'Ammo_2', replicated: true, notify: 'OnRep_Ammo', condition: 'OwnerOnly', tooltip: 'Rounds left' },
        {
          name: '队伍',
          replicated: false,
          type: { category: 'struct', object: { name: 'Vector' }, container: 'array' },
        },
      ],
      functions: [
        { name: 'InputAction Fire', kind: 'input', references: [{ kind: 'calls', name: 'ServerFire' }] },
        {
          name: 'ServerFire',
          rpc: 'Server',
          reliable: true,
          params: [{ name: 'Power', type: { category: 'float' } }],
          references: has(
            { kind: 'writes', name: 'Ammo_2', owner: undefined },
            { kind: 'reads', name: 'Kills', owner: { package: '/Game/BP_Record', name: 'BP_Record_C' } },
          ),
        },
        { name: 'Flash', rpc: 'NetMulticast', reliable: false, references: [] },
        { name: 'Warn', rpc: 'Client', widgets: [{ package: '/Game/WBP_Warning' }] },
        { name: 'Event BeginPlay', overrides: 'BeginPlay', references: [{ name: 'Join' }] },
        { name: 'Join', kind: 'function', references: has({ kind: 'writes', name: '队伍' }) },
      ],
      components: [{ name: 'Arm', class: { name: 'SpringArmComponent' } }],
      defaults: [
        { field: 'Ammo_2', value: 30 },
        { field: 'Speed', value: 0.1 },
        { field: 'Title', value: 'Café' },
        { field: 'bReplicates', value: true },
        { field: 'AIControllerClass', value: { class: { package: '/Game/BP_Bot' } } },
        { component: 'Arm', field: 'bInheritYaw', value: false },
      ],
    });
  });

  test('a level gives its GameMode and sublevels, and its geometry is not read', async () => {
    const { result, bytesRead } = await read(levelAsset({ mode: '/Game/GM_Raid', sublevels: ['/Game/Cave'] }, release));
    expect(result).toMatchObject({ kind: 'level', mode: { package: '/Game/GM_Raid' }, sublevels: ['/Game/Cave'] });
    expect(bytesRead).toBeLessThan(20_000);
  });

  test('a redirector gives the asset that it stands for', async () => {
    const { result } = await read(redirectorAsset('/Game/New', release));
    expect(result).toMatchObject({ kind: 'redirector', to: { package: '/Game/New' } });
  });
});

test.each(['4.15', '4.20', '5.7'] as const)(
  'a widget of %s gives its map variable and its child widgets',
  async (release) => {
    const variables = [{ name: 'Rows', type: 'name:int' }];
    const widget = { name: 'WBP_Board', parent: '/Script/UMG.UserWidget', variables, widgets: ['/Game/WBP_Row'] };
    expect((await read(blueprintAsset(widget, release))).result).toMatchObject({
      isActor: false,
      variables: [{ type: { category: 'name', container: 'map', mapped: { category: 'int' } } }],
      widgets: [{ package: '/Game/WBP_Row' }],
    });
  },
);

test.each(['4.12', '5.7'] as const)('a texture of %s costs only its header', async (release) => {
  expect(await read(textureAsset(2 ** 22, release))).toEqual({ result: { kind: 'other' }, bytesRead: 16_384 });
});

test.each([
  ['too-old', blueprintAsset(HERO, '4.12')],
  ['too-new', blueprintAsset(HERO, '5.8')],
  ['cooked', blueprintAsset(HERO, '5.4', 0x80000000)],
  ['cooked', blueprintAsset(HERO, '4.27').fill(0, 12, 16)],
  ['lfs-pointer', new TextEncoder().encode(LFS_POINTER)],
  ['damaged', new Uint8Array()],
  ['damaged', blueprintAsset(HERO).slice(0, -1)],
])('a file that is %s is skipped by that name', async (why, bytes) => {
  expect((await read(bytes)).result).toEqual({ kind: 'skipped', why });
});

test('events that all run one long chain are refused before the work grows with its square', async () => {
  const steps = Array.from({ length: 1000 }, () => ['calls', 'Next'] as const);
  const events = [{ name: 'First', steps }, ...steps.map((_, index) => ({ name: `Event${index}`, steps: [steps[0]] }))];
  const bytes = Buffer.from(blueprintAsset({ name: 'BP_Knot', parent: 'Actor', events }));
  expect((await read(bytes)).result.kind).toBe('blueprint');

  // Every link is pointed at the head of the chain, which is the thousandth node after the first three exports.
  const link = Buffer.from(Int32Array.of(1, 0).buffer);
  const tail = Buffer.concat([Buffer.alloc(16), Buffer.from(Int32Array.of(0, 1, 1).buffer)]);
  for (let at = bytes.indexOf(tail); at >= 0; at = bytes.indexOf(tail, at + 1))
    if (bytes.subarray(at - 12, at - 4).equals(link) && bytes.readInt32LE(at - 4) > 1003)
      bytes.writeInt32LE(1003, at - 4);
  expect((await read(bytes)).result).toEqual({ kind: 'skipped', why: 'too-large' });
});

test('any bytes give a result or a named skip, and no more is read than the file holds twice over', async () => {
  const samples = (['4.13', '4.27', '5.7'] as const).flatMap((release) => [
    blueprintAsset(HERO, release),
    levelAsset({ mode: '/Game/GM_Raid', sublevels: ['/Game/Cave'] }, release).slice(0, 1500),
    redirectorAsset('/Game/New', release),
  ]);
  const word = fc.oneof(
    fc.constantFrom(0, 1, -1, 2 ** 31 - 1, -(2 ** 31)),
    fc.integer({ min: -40, max: 400 }),
    fc.integer(),
  );
  const damage = fc.array(fc.tuple(fc.nat(), word), { minLength: 1, maxLength: 6 });
  const mutated = fc.tuple(fc.constantFrom(...samples), damage).map(([sample, words]) => {
    const bytes = sample.slice();
    for (const [at, value] of words) new DataView(bytes.buffer).setInt32(at % (bytes.length - 3), value, true);
    return bytes;
  });
  const kinds = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: mutated, weight: 20 }, fc.uint8Array()), async (bytes) => {
      const { result, bytesRead } = await read(bytes);
      kinds.add(result.kind);
      return bytesRead <= 2 * bytes.length && JSON.stringify(result).length <= 100 + bytes.length;
    }),
    { seed: 18, numRuns: 4000 },
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['blueprint', 'redirector', 'other', 'skipped']));
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { SCENARIOS } from '../../core/simulate/scenarios';
import { runForTest } from '../../tests/drivers/run-for-test';
import { wholeGame } from '../../tests/samples/whole-game';

const folder = mkdtempSync(join(tmpdir(), 'septet-'));
afterAll(() => rmSync(folder, { recursive: true }));

const path = join(folder, 'arena.septet.json');
const kills = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match', hz: 100 };
writeFileSync(
  path,
  JSON.stringify({
    septet: 1,
    name: 'Arena',
    game: { net: 'dedicated', players: 100 },
    classes: [{ id: 'hero', base: 'Character', name: 'AHero' }],
    requirements: [
      { id: '__proto__', text: 'Kill count', placedIn: 'hero', needs: kills },
      { id: 'R-2', text: 'Not placed', needs: kills },
      { id: 'R-3', text: 'Set aside', placedIn: 'hero', skip: true, needs: kills },
    ],
  }),
);

test('the JSON has the instances, every scenario and the bandwidth, for placed cards under any id', async () => {
  const { instances, scenarios, bandwidth, whatIf } = JSON.parse((await runForTest('simulate', path, '--json')).out);
  expect(instances).toEqual({ Character: 10_100 });
  expect(Object.keys(scenarios)).toEqual(SCENARIOS);
  expect(Object.entries(scenarios.respawn)).toEqual([['__proto__', 'lost']]);
  expect(Object.entries(bandwidth)).toEqual([['__proto__', { ceiling: 4_000_000, estimate: 1_200_000 }]]);
  expect(whatIf).toEqual(['seamless-travel']);
});

test('a named scenario is the only one given, and is told step by step', async () => {
  const { scenarios } = JSON.parse((await runForTest('simulate', path, 'quit', '--json')).out);
  expect(Object.keys(scenarios)).toEqual(['quit']);
  const { status, out } = await runForTest('simulate', path, 'respawn', '--lang', 'en');
  expect(status).toBe(0);
  expect(out).toMatch(/1\. The player dies[\s\S]*Lost: 1[\s\S]*Kill count \(AHero\)/);
});

test('the overview is in the chosen language, and says what its figures leave out', async () => {
  const { out } = await runForTest('simulate', path, '--lang', 'zh');
  expect(out).toContain('上限 4,000,000 B/s');
  expect(out).toContain('包头');
});

test('an unknown scenario is refused with the list of known ones', async () => {
  const { status, err } = await runForTest('simulate', path, 'explode');
  expect(status).toBe(2);
  expect(err).toMatch(/explode.*swap-body/);
});

test('a game with several maps is simulated arrow by arrow, as a whole or from one map', async () => {
  const game = join(folder, 'whole.septet.json');
  const { classes, maps, travels } = wholeGame();
  const pick = { ...kills, lasts: 'travel' };
  const requirements = [
    { id: 'R-1', text: 'Picked hero', placedIn: 'lobbyPlayer', needs: pick },
    { id: 'R-2', text: 'Picked skin', placedIn: 'player', needs: pick },
    { id: 'R-3', text: 'No two players pick the same', partOf: 'R-1' },
  ];
  writeFileSync(
    game,
    JSON.stringify({
      septet: 1,
      name: 'Siege',
      game: { net: 'listen', players: 4 },
      classes,
      maps,
      travels,
      requirements,
    }),
  );
  const json = async (...flags: string[]) => JSON.parse((await runForTest('simulate', game, '--json', ...flags)).out);

  const whole = await json();
  expect(whole.scenarios['seamless-travel']).toEqual({ 'R-1': 'lost', 'R-2': 'copied', 'R-3': 'lost' });
  expect(whole.scenarios['hard-travel']).toEqual({});
  expect(whole.whatIf).toEqual([]);
  expect(whole.arrows).toContainEqual({
    from: 'siege',
    to: 'menu',
    scenario: 'hard-travel',
    counts: false,
    outcomes: { 'R-2': 'lost' },
  });

  const siege = await json('--map', 'Siege');
  expect(siege.scenarios.respawn).toEqual({ 'R-2': 'kept' });
  expect(siege.connection.estimate).toBe(whole.connection.estimate / 2);
  expect((await json('--map', 'menu')).instances.GameInstance).toBe(1);

  const { out } = await runForTest('simulate', game, 'seamless-travel', '--lang', 'en');
  expect(out).toMatch(/Lobby → Siege[\s\S]*Lost: 1[\s\S]*Picked hero/);
  expect(await runForTest('simulate', game, '--map', 'moon')).toMatchObject({
    status: 2,
    err: expect.stringMatching(/moon.*lobby/),
  });
});

test('a standalone menu has one controller, and a parent class is counted only in its children', async () => {
  const { classes, maps, travels } = wholeGame();
  const siege = join(folder, 'counted.septet.json');
  const game = { net: 'dedicated', players: 8 };
  writeFileSync(siege, JSON.stringify({ septet: 1, name: 'Siege', game, classes, maps, travels, requirements: [] }));
  const menu = JSON.parse((await runForTest('simulate', siege, '--map', 'menu', '--json')).out);
  expect(menu.instances.PlayerController).toBe(1);

  const { out } = await runForTest('simulate', siege);
  const countOf = (id: string) =>
    new RegExp(`^ +(\\d+)  ${classes.find((each) => each.id === id).name}$`, 'm').exec(out)?.[1];
  expect(['menuController', 'controller', 'hero', 'fighter'].map(countOf)).toEqual(['1', '16', '72', undefined]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeProject } from '../../formats/project/write-project';
import { translators } from '../../messages/translator';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { blueprintAsset, LFS_POINTER, levelAsset, redirectorAsset, textureAsset } from '../../tests/samples/assets';
import { BLUEPRINT_GAME, RECORD } from '../../tests/samples/blueprint-game';
import { projectWith } from '../../tests/samples/project-with';
import { headerOf, scanOf } from '../../tests/samples/scan-of';
import { analyse } from '../analysis/analyse';
import { replicationOf } from '../contract/replication';
import { applyEdits } from '../edits/apply-edits';
import { frameworkOf } from '../project/framework';
import { actorsWithUnknownParent, sortedClasses, summaryOf } from './class-summary';
import { acceptancesOf } from './drift/acceptances';
import { checkCode } from './drift/check-code';
import { progressOf } from './drift/progress-of';
import { scanFindings } from './findings/scan-findings';
import { projectOfScan } from './project-of-scan';
import { allPacksIn, type Scan } from './scan';
import { stockPacksOf } from './stock-packs';

const t = translators.en;
const SHARED: Needs = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' };
const driftOf = (project: Project, scan: Scan) => checkCode(project, scan).drift.map(({ message }) => t(message));
const cardNamed = ({ requirements }: Project, name: string) =>
  [...requirements.values()].find(({ symbol }) => symbol === name) ?? expect.fail(`No card is called ${name}.`);

test('Blueprints join the C++ in one hierarchy, through redirectors, renames, plugins and any letter case', async () => {
  const scan = await scanOf({
    'Source/Hero.h': headerOf('ARaidHero', 'ACharacter'),
    'Config/DefaultEngine.ini': '+ActiveClassRedirects = (OldClassName="TP_Hero",NewClassName="raidhero")',
    'Plugins/Cast/Cast.uplugin': '{}',
    'Plugins/Cast/Content/BP_Hero.uasset': blueprintAsset({ name: 'BP_Hero', parent: '/Script/Old.TP_Hero' }, '4.20'),
    'Content/BP_First.uasset': redirectorAsset('/Game/BP_Second'),
    'Content/BP_Second.uasset': redirectorAsset('/Cast/BP_Hero'),
    'Content/弓手.uasset': blueprintAsset({ name: '弓手', parent: '/Game/bp_first' }, '5.7'),
    'Content/BP_Stray.uasset': blueprintAsset({ name: 'BP_Stray', parent: '/Script/Elsewhere.Kart' }),
    'Content/BP_Loop.uasset': blueprintAsset({ name: 'BP_Loop', parent: '/Game/BP_Loop' }),
    'Content/T_Stone.uasset': textureAsset(100),
  });
  expect(sortedClasses(scan).framework.map((each) => summaryOf(scan, each))).toMatchObject([
    { name: 'ARaidHero', base: 'Character' },
    { name: 'BP_Hero', base: 'Character', parent: 'ARaidHero', blueprint: true },
    { name: '弓手', base: 'Character', parent: 'BP_Hero', file: 'Content/弓手.uasset' },
  ]);
  expect(actorsWithUnknownParent(scan).map(({ root }) => root)).toEqual(['AKart', 'BP_Loop']);
  expect(scan.skipped.map(({ file }) => file)).toEqual(['Content/BP_Loop.uasset']);
});

test('a game becomes a project with its maps, rosters, parts and links, and with no drift or error', async () => {
  const scan = await scanOf(BLUEPRINT_GAME);
  const project = projectOfScan(scan, t);
  expect(project).toMatchObject({
    game: { net: 'listen', travel: 'seamless' },
    maps: [
      { name: 'Menu', mode: 'GM_Menu' },
      { name: 'Siege', mode: 'GM_Siege' },
    ],
  });
  expect(Object.fromEntries(project.classes.map((each) => [each.name, each]))).toMatchObject({
    GM_Siege: {
      blueprint: true,
      folder: 'Modes',
      roster: { DefaultPawnClass: 'BP_Hero', PlayerStateClass: 'BP_Record' },
    },
    BP_Hero: { rig: { arm: true, armFollows: true } },
    BP_Quiver: { attachedTo: 'BP_Hero' },
    WBP_Score: { attachedTo: 'BP_Screen' },
  });
  const nameOf = (id: string) => project.requirements.get(id)?.symbol;
  expect(project.links.map(({ from, kind, to }) => `${nameOf(from)} ${kind} ${nameOf(to)}`).sort()).toEqual([
    'EndRound writes Target',
    'Event Tick reads Kills',
    'Event Tick reads Target',
    'InputAction Fire calls ServerFire',
    'ServerFire writes Ammo',
    'ServerFire writes Kills',
  ]);
  expect(cardNamed(project, 'Ammo')).toMatchObject({ type: 'int32', value: '30', needs: { seenBy: 'owner' } });
  expect(cardNamed(project, 'Best Streak').needs).toMatchObject({ seenBy: 'everyone', reconnect: true });
  expect(replicationOf(project, cardNamed(project, 'ServerFire').id)).toBe('server-rpc');
  expect(driftOf(project, scan)).toEqual([]);
  expect(analyse(project).findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(analyse(project).waived.map(({ rule }) => rule)).toContain('client-reads-server-only');
  expect(writeProject(projectOfScan(await scanOf(BLUEPRINT_GAME), t))).toBe(writeProject(project));
});

test('stock content is scanned, and is drawn only if it is asked for or the game uses it', async () => {
  const pawn = (name: string) =>
    blueprintAsset({ name, parent: 'Pawn', variables: [{ name: 'Hp', replicated: true }] });
  const scan = await scanOf({
    ...BLUEPRINT_GAME,
    'Content/Birds/Maps/Overview.umap': levelAsset(),
    'Content/Birds/BP_Crow.uasset': pawn('BP_Crow'),
    'Content/Birds/BP_Owl.uasset': pawn('BP_Owl'),
    'Content/BP_Pet.uasset': blueprintAsset({ name: 'BP_Pet', parent: '/Game/Birds/BP_Owl' }),
    'Content/Maps/Tests/Demo.umap': levelAsset(),
    'Plugins/Cars/Cars.uplugin': '{ "Installed": true }',
    'Plugins/Cars/Content/BP_Car.uasset': pawn('BP_Car'),
  });
  expect(stockPacksOf(scan)).toEqual([
    { name: 'Birds', classes: 1, maps: 1 },
    { name: 'Cars', classes: 1, maps: 0 },
    { name: 'StarterContent', classes: 1, maps: 0 },
  ]);
  const pawnsWith = (packs: Set<string>) => {
    const project = projectOfScan(scan, t, packs);
    expect(driftOf(project, scan)).toEqual([]);
    return project.classes.flatMap(({ base, name }) => (base === 'Pawn' ? name : [])).sort();
  };
  expect(pawnsWith(new Set())).toEqual(['BP_Owl', 'BP_Pet']);
  expect(pawnsWith(allPacksIn(scan))).toEqual(['BP_Car', 'BP_Crow', 'BP_Owl', 'BP_Pet']);
});

test('two assets of one name are two classes, each checked against its own', async () => {
  const door = (variable: string) =>
    blueprintAsset({ name: 'BP_Door', parent: 'Actor', variables: [{ name: variable }] });
  const scan = await scanOf({
    ...BLUEPRINT_GAME,
    'Content/A/BP_Door.uasset': door('Angle'),
    'Content/B/BP_Door.uasset': door('Key'),
  });
  const project = projectOfScan(scan, t);
  expect(project.classes.filter(({ name }) => name === 'BP_Door').map(({ folder }) => folder)).toEqual(['A', 'B']);
  expect(driftOf(project, scan)).toEqual([]);
  expect(analyse(project).findings.map(({ rule }) => rule)).not.toContain('duplicate-class-name');
});

test('an asset stands for one class, and a copy of its file does not stand for it', async () => {
  const door = (variable: string) =>
    blueprintAsset({ name: 'BP_Door', parent: 'Actor', variables: [{ name: variable }] });
  const files = { ...BLUEPRINT_GAME, 'Content/B/BP_Door.uasset': door('Key') };
  const project = projectOfScan(await scanOf({ ...files, 'Content/A/BP_Door.uasset': door('Key') }), t);
  const { cards } = checkCode(project, await scanOf(files));
  const keys = [...project.requirements.values()].filter(({ symbol }) => symbol === 'Key');
  expect(Object.fromEntries(keys.map(({ id, placedIn }) => [placedIn, cards.get(id)?.standing]))).toEqual({
    '/Game/A/BP_Door': 'unchecked',
    '/Game/B/BP_Door': 'kept',
  });
  const withCopy = await scanOf({ 'Content/B/BP_Door - Copy.uasset': door('Angle'), ...files });
  expect(driftOf(projectOfScan(await scanOf(files), t), withCopy)).toEqual([]);
});

test('two copies of a game with C++ parents make a project with no drift', async () => {
  const copyIn = (folder: string) => ({
    [`${folder}/Source/Hero.h`]: headerOf('AHero', 'ACharacter'),
    [`${folder}/Content/BP_Hero.uasset`]: blueprintAsset({ name: 'BP_Hero', parent: '/Script/Raid.Hero' }),
  });
  const scan = await scanOf({ ...copyIn('Raid'), ...copyIn('Backup') });
  const project = projectOfScan(scan, t);
  expect(project.classes.map(({ parent }) => parent)).toEqual([undefined, 'AHero', 'AHero']);
  expect(driftOf(project, scan)).toEqual([]);
});

test('a namesake stands for an absent Blueprint only if its own package is not known', async () => {
  const childIn = async (folder: string) => {
    const { classes } = await scanOf({
      [`${folder}/BP_Base.uasset`]: blueprintAsset({ name: 'BP_Base', parent: 'Pawn' }),
      [`${folder}/BP_Child.uasset`]: blueprintAsset({ name: 'BP_Child', parent: '/Game/Pack/BP_Base' }),
    });
    return classes[1];
  };
  expect(await childIn('Content/Own')).toMatchObject({ parent: '/Game/Pack/BP_Base', base: undefined });
  expect(await childIn('Own')).toMatchObject({ parent: 'BP_Base', base: 'Pawn' });
});

test.each(['', 'Source/Raid/'])('the settings of a pack or a library do not replace those in "%s"', async (folder) => {
  const ini = (name: string) => `GameInstanceClass=/Game/${name}.${name}_C`;
  const scan = await scanOf({
    [`${folder}Config/DefaultEngine.ini`]: ini('GI_Raid'),
    [`${folder}Content/Birds/Config/DefaultEngine.ini`]: ini('GI_Birds'),
    [`${folder}Source/Library/Config/DefaultEngine.ini`]: ini('GI_Library'),
  });
  expect(scan.gameInstance).toBe('GI_Raid');
});

test('dead flags are one note a class, and so is a widget that uses the GameMode', async () => {
  const findings = scanFindings(await scanOf(BLUEPRINT_GAME));
  expect(findings.map(({ severity, file, message }) => [severity, file, t(message)])).toEqual([
    ['info', 'Content/Modes/GM_Siege.uasset', 'In GM_Siege, replication does nothing for Target, Round, EndRound.'],
    [
      'info',
      'Content/UI/WBP_Score.uasset',
      'WBP_Score uses the GameMode in Event Tick, which works only for the host.',
    ],
  ]);
});

test.each([
  [
    'Kills',
    { needs: { ...SHARED, seenBy: 'server' } },
    'BP_Record::Kills is for the server alone, but it is replicated to clients.',
  ],
  [
    'Kills',
    { needs: { ...SHARED, seenBy: 'owner' } },
    'BP_Record::Kills is not owner-only, so other players receive it too.',
  ],
  ['Kills', { needs: { ...SHARED, reconnect: true } }, 'BP_Record::Kills is not copied in Event CopyProperties.'],
  ['Kills', { value: '3' }, 'BP_Record::Kills starts at 0 in the code, and at 3 in the contract.'],
  ['Kills', { type: 'float' }, 'BP_Record::Kills has the type int32 in the code, and float in the contract.'],
  ['Rank', { needs: SHARED }, 'BP_Record::Rank is not replicated, so players never see it change.'],
  [
    'ServerFire',
    { params: 'int32 Power' },
    'BP_Hero::ServerFire takes (float Power), and the contract says (int32 Power).',
  ],
] as const)(
  'a change to %s in the contract is named exactly, with its asset and member',
  async (member, change, text) => {
    const scan = await scanOf(BLUEPRINT_GAME);
    const project = projectOfScan(scan, t);
    const changes = [{ id: cardNamed(project, member).id, ...change }];
    const { drift } = checkCode(applyEdits(project, [{ type: 'change-requirements', changes }]), scan);
    expect(drift.map(({ message, place }) => [t(message), place?.member])).toEqual([[text, member]]);
    expect(drift[0]?.place?.file).toMatch(/\.uasset$/);
  },
);

test('a Blueprint that was read and holds no card is built', async () => {
  const scan = await scanOf(BLUEPRINT_GAME);
  const { classes } = progressOf(checkCode(projectOfScan(scan, t), scan));
  expect(classes.get('GM_Menu')?.state).toBe('built');
});

const HAND = blueprintAsset({
  name: 'PC_Hand',
  parent: 'PlayerController',
  variables: [{ name: 'Pick', replicated: true }],
});

test('a value that a PlayerController replicates is accepted as its owner’s, and not as everyone’s', async () => {
  const scan = await scanOf({ 'PC_Hand.uasset': HAND });
  const card = { text: 'Pick', symbol: 'Pick', placedIn: 'hand', needs: { ...SHARED, seenBy: 'server' } } as const;
  const classes = [{ id: 'hand', base: 'PlayerController', name: 'PC_Hand', blueprint: true } as const];
  const { pairing, drift } = checkCode(projectWith([card], { classes }), scan);
  expect(
    drift.map((each) => [t(each.reason), ...acceptancesOf(pairing, each, t).map(({ label }) => t(label))]),
  ).toEqual([
    ['To match the contract, change the Blueprint. Replication: None', 'Only its owner sees it', 'Waive this duty'],
  ]);
});

test('a map does not show as its own the default class of a GameMode that no map uses', async () => {
  const defaults = { PlayerControllerClass: { class: '/Game/PC_Hand' } };
  const scan = await scanOf({
    ...BLUEPRINT_GAME,
    'Content/PC_Hand.uasset': HAND,
    'Content/GM_Spare.uasset': blueprintAsset({ name: 'GM_Spare', parent: 'GameModeBase', defaults }),
  });
  const project = projectOfScan(scan, t);
  expect(project.classes.map(({ name }) => name)).toContain('PC_Hand');
  expect(frameworkOf(project, project.maps?.[0]).flatMap((each) => each?.name ?? [])).toEqual(['GM_Menu']);
});

const RECORD_CARD = { text: 'Best streak', symbol: 'BestStreak', placedIn: 'record', needs: SHARED };
const recordClass = (name: string) => ({ id: 'record', base: 'PlayerState', name, blueprint: true }) as const;

test('a Blueprint is checked if its asset is there, and is not checked if it is absent, or it or a parent is skipped', async () => {
  const project = projectWith([RECORD_CARD], { classes: [recordClass('BP_Record')] });
  const standingIn = async (files: Parameters<typeof scanOf>[0]) => {
    const { cards, drift } = checkCode(project, await scanOf(files));
    return [
      cards.get('R-1')?.standing,
      cards.get('R-1')?.skipped?.file,
      drift.filter((each) => each.severity === 'error').length,
    ];
  };
  const asset = (change: object) => blueprintAsset({ ...RECORD, ...change });
  expect(await standingIn({ 'BP_Record.uasset': asset({}), 'Record.uasset': LFS_POINTER })).toEqual([
    'kept',
    undefined,
    0,
  ]);
  expect(await standingIn({ 'BP_Record.uasset': asset({ variables: [] }) })).toEqual(['drifted', undefined, 1]);
  expect(await standingIn({ 'Record.h': headerOf('ABP_Record', 'APlayerState') })).toEqual(['unchecked', undefined, 0]);
  expect(await standingIn({ 'BP_Record.uasset': LFS_POINTER })).toEqual(['unchecked', 'BP_Record.uasset', 0]);
  const orphan = { 'BP_Record.uasset': asset({ parent: '/Game/BP_Base' }), 'BP_Base.uasset': 'Garbage' };
  expect(await standingIn(orphan)).toEqual(['unchecked', 'BP_Base.uasset', 0]);
  const circle = { ...orphan, 'BP_Base.uasset': blueprintAsset({ name: 'BP_Base', parent: '/Game/BP_Record' }) };
  expect(await standingIn(circle)).toEqual(['unchecked', 'BP_Record.uasset', 0]);
  const cutShort = { 'BP_Record.uasset': asset({ parent: '/Script/Raid.Tally' }), 'Types.h': 'namespace Raid {' };
  expect(await standingIn(cutShort)).toEqual(['unchecked', 'Types.h', 0]);
});

test('skipped assets neither hide a missing C++ class nor stop one from being checked', async () => {
  const classes = [
    { id: 'record', base: 'PlayerState', name: 'ARecord' },
    { id: 'hud', base: 'HUD', name: 'AScreen' },
  ] as const;
  const scan = await scanOf({
    'Record.h': headerOf('ARecord', 'APlayerState'),
    'Record.uasset': LFS_POINTER,
    'Screen_Icon.uasset': LFS_POINTER,
  });
  expect(driftOf(projectWith([RECORD_CARD], { classes: [...classes] }), scan)).toEqual([
    'ARecord has no member BestStreak.',
    'The code has no class AScreen.',
  ]);
});

test('a C++ class with one Blueprint child has that child’s members and defaults, but not one of several’s', async () => {
  const lives = {
    text: 'Lives',
    symbol: 'Lives',
    value: '3',
    placedIn: 'record',
    needs: { ...SHARED, seenBy: 'server' },
  } as const;
  const project = projectWith([RECORD_CARD, lives], {
    classes: [{ id: 'record', base: 'PlayerState', name: 'ARecord' }],
  });
  const child = {
    parent: '/Script/Raid.Record',
    variables: [{ name: 'Best Streak', replicated: true }],
    defaults: { Lives: 5 },
  };
  const files = {
    'Record.h': headerOf('ARecord', 'APlayerState', 'UPROPERTY(EditAnywhere) int32 Lives = 3;'),
    'BP_Record.uasset': blueprintAsset({ name: 'BP_Record', ...child }),
  };
  expect(checkCode(project, await scanOf(files)).drift).toMatchObject([
    { rule: 'code-other-value', asBuilt: '5', place: { file: 'BP_Record.uasset', member: 'Lives' } },
  ]);
  const twins = await scanOf({ ...files, 'BP_Bot.uasset': blueprintAsset({ name: 'BP_Bot', ...child }) });
  expect(driftOf(project, twins)[0]).toBe('ARecord has no member BestStreak.');
});

test('a roster, a missing class and an actor that does not replicate are drift that can be accepted', async () => {
  const scan = await scanOf({
    ...BLUEPRINT_GAME,
    'Content/BP_Gate.uasset': blueprintAsset({
      name: 'BP_Gate',
      parent: 'Actor',
      variables: [{ name: 'Open', replicated: true }],
    }),
  });
  let project = projectWith(
    [{ text: 'Open', symbol: 'Open', placedIn: 'gate', needs: { ...SHARED, about: 'world' } }],
    {
      classes: [
        { id: 'mode', base: 'GameModeBase', name: 'GM_Menu', blueprint: true, roster: { HUDClass: 'hud' } },
        { id: 'hud', base: 'HUD', name: 'BP_Screen' },
        { id: 'gate', base: 'Actor', name: 'AGate' },
      ],
      game: { net: 'listen', players: 4, travel: 'hard' },
    },
  );
  const seen: string[] = [];
  for (let step = 0; step < 6; step++) {
    const { pairing, drift } = checkCode(project, scan);
    const next = drift.find(({ severity, rule }) => severity !== 'info' && rule !== 'code-other-travel');
    if (!next) break;
    seen.push(t(next.message));
    project = applyEdits(project, acceptancesOf(pairing, next, t)[0]?.edits ?? []);
  }
  expect(seen).toEqual([
    'The code has no class AGate.',
    'BP_Gate::Open is on an actor that does not switch on bReplicates.',
    'GM_Menu leaves HUDClass at the engine’s default, and the contract sets it to BP_Screen.',
  ]);
  expect(project.classes.at(-1)).toMatchObject({ name: 'BP_Gate', blueprint: true });
});

test('a game with any one asset corrupted still scans, and makes a project with no drift', async () => {
  const assets = Object.entries(BLUEPRINT_GAME).filter(([file]) => file.endsWith('.uasset'));
  const corruption = fc.tuple(fc.constantFrom(...assets), fc.nat(), fc.integer({ min: -20, max: 60 }));
  await fc.assert(
    fc.asyncProperty(corruption, async ([[file, contents], at, value]) => {
      const bytes = Buffer.from(contents);
      bytes.writeInt32LE(value, at % (bytes.length - 3));
      const scan = await scanOf({ ...BLUEPRINT_GAME, [file]: bytes });
      expect(driftOf(projectOfScan(scan, t), scan)).toEqual([]);
    }),
    { seed: 18, numRuns: 40 },
  );
});

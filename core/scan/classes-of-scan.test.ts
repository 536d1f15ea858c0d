import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readProject } from '../../formats/project/read-project';
import { skeletonOf } from '../../formats/write/cpp/skeleton-of';
import { translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { headerOf, scanOf } from '../../tests/samples/scan-of';
import { analyse } from '../analysis/analyse';
import { classById } from '../project/classes';
import { checkCode } from './drift/check-code';
import { projectOfScan } from './project-of-scan';

type Files = Readonly<Record<string, string>>;

/** Whatever the code, the project that is made of it has no drift. */
async function projectOf(files: Files): Promise<Project> {
  const scan = await scanOf(files);
  const project = projectOfScan(scan, translators.en);
  expect(checkCode(project, scan).drift.map(({ message }) => translators.en(message))).toEqual([]);
  return project;
}

const problemsIn = async (files: Files): Promise<string[]> =>
  analyse(await projectOf(files)).findings.flatMap(({ severity, rule }) => (severity === 'info' ? [] : rule));

const creating = (type: string): string => `CreateDefaultSubobject<${type}>(TEXT("${type}"));`;
const replicating = (type: string, name: string, condition = 'None'): string =>
  `UPROPERTY(Replicated) ${type} ${name};
  void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
    DOREPLIFETIME_CONDITION(ThisClass, ${name}, COND_${condition});
  }`;
const hero = (members: string): Files => ({ 'Hero.h': headerOf('AHero', 'ACharacter', members) });

describe('a project from code', () => {
  test('gives each GameMode the default classes that it sets, and invents none', async () => {
    const project = await projectOf({
      'Base.h': headerOf('ABaseMode', 'AGameMode', 'ABaseMode() { DefaultPawnClass = AHero::StaticClass(); }'),
      'Raid.h': headerOf(
        'ARaid',
        'ABaseMode',
        'ARaid() { HUDClass = ARaidHud::StaticClass(); bUseSeamlessTravel = true; }',
      ),
      'Menu.h': headerOf('AMenuMode', 'AGameMode', 'AMenuMode() { bUseSeamlessTravel = false; }'),
      'Hud.h': headerOf('ARaidHud', 'AHUD'),
      'Facts.h': headerOf('AFacts', 'AGameState'),
      ...hero(''),
    });
    expect(['ABaseMode', 'ARaid', 'AMenuMode'].map((id) => classById(project, id)?.roster)).toEqual([
      { DefaultPawnClass: 'AHero' },
      { HUDClass: 'ARaidHud' },
      undefined,
    ]);
    expect(project.game.travel).toBe('seamless');
  });

  test.each([
    ['Source/Raid/Public/Heroes/Melee/Hero.h', 'Heroes/Melee'],
    ['Game/Source/Raid/Heroes/Hero.h', 'Heroes'],
    ['Plugins/Features/Kit/Source/KitRuntime/Private/Hero.h', 'Kit'],
    ['Source/Raid/Hero.h', undefined],
  ])('puts the class of %s in the folder %s', async (file, folder) => {
    const project = await projectOf({ [file]: headerOf('AHero', 'ACharacter') });
    expect(classById(project, 'AHero')?.folder).toBe(folder);
  });

  test('leaves an AIController to the bodies that no player has', async () => {
    const bot = 'AIControllerClass = ABrain::StaticClass();';
    const project = await projectOf({
      ...hero(`AHero() { ${bot} } void SetupPlayerInputComponent(UInputComponent* In) { In->BindAction("Use"); }`),
      'Wolf.h': headerOf('AWolf', 'ACharacter', `AWolf() { ${bot} }`),
      'Double.h': headerOf('ADouble', 'AHero', `ADouble() { ${bot} }`),
      'Brain.h': headerOf('ABrain', 'AAIController'),
    });
    const possessors = ['AHero', 'AWolf', 'ADouble'].map((id) => classById(project, id)?.possessedBy);
    expect(possessors).toEqual([undefined, 'ABrain', 'ABrain']);
  });

  test.each([
    ['void Take(AHero* Taker) { SetOwner(Taker); } void Drop() { SetOwner(nullptr); }', '', 'AHero'],
    ['', 'TObjectPtr<ABow> Bow; void Equip() { Bow->SetOwner(this); }', 'AHero'],
    ['void Take(AActor* Taker) { SetOwner(Taker); }', '', undefined],
    ['', 'ABow* Bow; void Equip() { Other->Bow->SetOwner(this); }', undefined],
    ['void Keep() { SetOwner(this); }', '', undefined],
  ])('knows an owner only from the types in a SetOwner call: %s%s', async (inBow, inHero, owner) => {
    const bow = headerOf('ABow', 'AActor', `UFUNCTION(Server, Reliable) void ServerShoot(float Pull); ${inBow}`);
    const project = await projectOf({ ...hero(inHero), 'Bow.h': bow });
    expect(classById(project, 'ABow')?.ownedBy).toBe(owner);
    expect([...project.requirements.values()]).toMatchObject([{ params: 'float Pull', type: 'void' }]);
  });

  test('has Last Lantern’s parents, parts, default classes and table again, if made from its skeleton', async () => {
    const { project } = readProject(readFileSync('examples/last-lantern.septet.json'), 'Last Lantern');
    const files = skeletonOf(project, translators.en).filter(({ name }) => !name.endsWith('.csv'));
    const scanned = await projectOf(Object.fromEntries(files.map(({ name, contents }) => [name, String(contents)])));
    for (const expected of [
      { id: 'AHulk', parent: 'ADrowned' },
      { id: 'ADrowned', parent: 'AFighter', possessedBy: 'ADrownedController' },
      { id: 'ANightGameMode', parent: 'ALanternGameMode', roster: { DefaultPawnClass: 'AKeeper' } },
      { id: 'UKeeperAbilitySystem', attachedTo: 'ANightPlayerState' },
      { id: 'UKeeperAttributes', attachedTo: 'UKeeperAbilitySystem' },
      { id: 'UDashAbility', attachedTo: 'UKeeperAbilitySystem' },
      { id: 'FDrownedStats', base: 'DataTable' },
    ])
      expect(classById(scanned, expected.id)).toMatchObject(expected);
    const columns = [...scanned.requirements.values()].filter(({ placedIn }) => placedIn === 'FDrownedStats');
    expect(columns.map(({ symbol }) => symbol)).toEqual(['Health', 'Speed', 'Damage', 'Cost', 'Bounty']);
  });
});

describe('sound code raises no problem', () => {
  test.each<[string, Files]>([
    ['Epic’s plugin classes', { 'M.h': headerOf('AModularPawn', 'APawn'), 'C.h': headerOf('ACart', 'AModularPawn') }],
    ['a reference to an asset', hero(replicating('TObjectPtr<const UKillRules>', 'Kills'))],
    [
      'a Client RPC on a PlayerState',
      { 'R.h': headerOf('ARecord', 'APlayerState', 'UFUNCTION(Client, Reliable) void ClientTell();') },
    ],
    ['a Multicast on a body', hero('UFUNCTION(NetMulticast, Reliable) void MulticastGainedTheLead();')],
    [
      'a team that a body takes from its controller',
      hero(`${replicating('int32', 'MyTeamID')} void PossessedBy(AController* By) { MyTeamID = TeamOf(By); }`),
    ],
    [
      'a value for replays alone',
      { 'Facts.h': headerOf('AFacts', 'AGameStateBase', replicating('APlayerState*', 'Recorder', 'ReplayOnly')) },
    ],
    [
      'a first-person camera beside a spring arm',
      hero(`UPROPERTY() USpringArmComponent* Boom;
        AHero() { Boom->bUsePawnControlRotation = true; Eyes->SetupAttachment(RootComponent); Eyes->bUsePawnControlRotation = true; }`),
    ],
    [
      'an ability system on both PlayerState and GameState',
      {
        'Record.h': headerOf('ARecord', 'APlayerState', `ARecord() { ${creating('UPowers')} }`),
        'Facts.h': headerOf('AFacts', 'AGameStateBase', `AFacts() { ${creating('UPowers')} }`),
        'Powers.h': headerOf('UPowers', 'UAbilitySystemComponent', 'UFUNCTION(Client, Reliable) void ClientFailed();'),
      },
    ],
  ])('%s', async (_name, files) => {
    expect(await problemsIn(files)).toEqual([]);
  });
});

test.each<[string, Files]>([
  ['lost-on-respawn', hero(replicating('int32', 'Kills'))],
  [
    'camera-bypasses-arm',
    hero(`UPROPERTY() USpringArmComponent* Boom;
      AHero() { Boom->bUsePawnControlRotation = true; Eyes->SetupAttachment(Boom); Eyes->bUsePawnControlRotation = true; }`),
  ],
  ['not-on-clients', { 'Mode.h': headerOf('ARaid', 'AGameMode', replicating('int32', 'TargetScore')) }],
])('faulty code still raises %s', async (rule, files) => {
  expect(await problemsIn(files)).toEqual([rule]);
});

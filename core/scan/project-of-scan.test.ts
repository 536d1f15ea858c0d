import { expect, test } from 'vitest';
import { translators } from '../../messages/translator';
import { headerOf, scanOf } from '../../tests/samples/scan-of';
import { analyse } from '../analysis/analyse';
import { checkCode } from './drift/check-code';
import { projectOfScan } from './project-of-scan';

const registrar = (name: string, body: string): string =>
  `void ${name}::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {\n${body}\n}\n`;

const GAME = {
  'Raid.uproject': '{}',
  'Plugins/Kit/KitMode.h': headerOf('AKitMode', 'AGameModeBase'),
  'Source/Mode.h': headerOf(
    'ARaidMode',
    'AKitMode',
    'UPROPERTY(EditDefaultsOnly, Category = "Flow") float WarmupTime = 7.5f;',
  ),
  'Source/Mode.cpp': 'ARaidMode::ARaidMode() { bUseSeamlessTravel = true; DefaultPawnClass = AHero::StaticClass(); }',
  'Source/Record.h': headerOf(
    'ARecord',
    'APlayerState',
    `UPROPERTY(Replicated) int32 Kills;
    /** What the shop takes. Never negative. */
    UPROPERTY(Replicated) int32 Gold;
    UPROPERTY() int32 DeathCount;
    UPROPERTY(Replicated) int32 Forgotten;`,
  ),
  'Source/Record.cpp': `${registrar('ARecord', 'DOREPLIFETIME(ARecord, Kills);\nDOREPLIFETIME_CONDITION(ARecord, Gold, COND_OwnerOnly);')}
    void ARecord::CopyProperties(APlayerState* To) { Cast<ARecord>(To)->Kills = Kills; }`,
  'Source/Hero.h': headerOf(
    'AHero',
    'ACharacter',
    `UPROPERTY() USpringArmComponent* Boom; UPROPERTY() UPouch* Pouch; UPROPERTY(EditAnywhere) USoundBase* Cry;
    UPROPERTY(BlueprintAssignable) FOnDied OnDied; UPROPERTY(Replicated) bool bDisableGameplay;
    UFUNCTION(Server, Reliable) void ServerDash();`,
  ),
  'Source/Hero.cpp': `${registrar('AHero', 'DOREPLIFETIME(AHero, bDisableGameplay);')}
    AHero::AHero() { Pouch = CreateDefaultSubobject<UPouch>(TEXT("Pouch"));
      Boom->bUsePawnControlRotation = true; bUseControllerRotationYaw = false; }`,
  'Source/Pouch.h': headerOf('UPouch', 'UActorComponent', 'UPROPERTY(Replicated) int32 Arrows;'),
  'Source/Pouch.cpp': registrar('UPouch', 'DOREPLIFETIME(UPouch, Arrows);'),
  'Source/Rock.h': headerOf('ARock', 'AActor', 'UPROPERTY(EditAnywhere) float Size;'),
};

const scan = await scanOf(GAME);
const project = projectOfScan(scan, translators.en);
const cardFor = (symbol: string) => [...project.requirements.values()].find((card) => card.symbol === symbol);

test('a game’s own classes come first, with its roster, its rig and its components', () => {
  expect(project).toMatchObject({ name: 'Raid', game: { net: 'dedicated', travel: 'seamless' } });
  expect(project.classes).toMatchObject([
    { name: 'ARaidMode', base: 'GameModeBase', parent: 'AKitMode', roster: { DefaultPawnClass: 'AHero' } },
    { name: 'AKitMode' },
    { name: 'ARecord' },
    { name: 'AHero', rig: { armFollows: true, controllerYaw: false } },
    { name: 'UPouch', attachedTo: 'AHero' },
  ]);
});

test('each gameplay property and RPC gets a card, and assets, components and delegates get none', () => {
  expect([...project.requirements.values()].map(({ text }) => text)).toEqual([
    ...[
      'Warmup time',
      'Kills',
      'Gold: What the shop takes.',
      'Death count',
      'Forgotten',
      'Disable gameplay',
      'Server dash',
      'Arrows',
    ],
  ]);
});

test('a card has the needs that the code proves', () => {
  expect(cardFor('WarmupTime')).toMatchObject({ section: 'Flow', value: '7.5', needs: { changedBy: 'nobody' } });
  expect(cardFor('Kills')?.needs).toMatchObject({ seenBy: 'everyone', reconnect: true });
  expect(cardFor('Gold')?.needs?.seenBy).toBe('owner');
  expect(cardFor('ServerDash')?.needs).toMatchObject({ kind: 'action', changedBy: 'client' });
});

test('the project has no drift from the code that it was made of', () => {
  expect(checkCode(project, scan).drift).toEqual([]);
});

test.each([
  ['Source/Record.cpp', 'DOREPLIFETIME(ARecord, Kills);', 'ARecord::Kills is not registered'],
  ['Source/Record.cpp', 'Cast<ARecord>(To)->Kills = Kills;', 'ARecord::Kills is not copied'],
  ['Source/Hero.cpp', 'DOREPLIFETIME(AHero, bDisableGameplay);', 'AHero::bDisableGameplay is not registered'],
] as const)('once %s loses %s, the check names exactly that', async (file, line, said) => {
  const { drift } = checkCode(project, await scanOf({ ...GAME, [file]: GAME[file].replace(line, '') }));
  expect(drift.map(({ message }) => translators.en(message))).toEqual([expect.stringContaining(said)]);
});

test('a component is attached to every class that creates it', async () => {
  const state = headerOf('AFacts', 'AGameStateBase', 'AFacts() { Pouch = CreateDefaultSubobject<UPouch>("Pouch"); }');
  const { classes } = projectOfScan(await scanOf({ ...GAME, 'Source/Facts.h': state }), translators.en);
  expect(classes.at(-1)).toMatchObject({ name: 'UPouch', attachedTo: ['AFacts', 'AHero'] });
});

test('members of one name in two classes are not reported as duplicates', async () => {
  const gun = headerOf('AGun', 'AActor', 'UPROPERTY(Replicated) int32 Kills;');
  const armed = projectOfScan(await scanOf({ ...GAME, 'Source/Gun.h': gun }), translators.en);
  const texts = [...armed.requirements.values()].filter(({ symbol }) => symbol === 'Kills').map(({ text }) => text);
  expect(texts).toEqual(['Kills (ARecord)', 'Kills (AGun)']);
  expect(analyse(armed).findings.map(({ rule }) => rule)).not.toContain('duplicate-requirement');
});

test('code without a framework class is rejected', async () => {
  const rocks = await scanOf({ 'Rock.h': GAME['Source/Rock.h'] });
  expect(() => projectOfScan(rocks, translators.en)).toThrow(/no framework class/);
});

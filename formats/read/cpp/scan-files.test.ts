import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scanFindings } from '../../../core/scan/findings/scan-findings';
import { replicationOf } from '../../../core/scan/replication';
import type { CodeClass } from '../../../core/scan/scan';
import { headerOf, scanOf } from '../../../tests/samples/scan-of';
import { MAX_SOURCE_BYTES } from './scan-files';

async function classIn(header: string | Uint8Array): Promise<CodeClass | undefined> {
  return (await scanOf({ 'Hero.h': header })).classes[0];
}
const heroWith = (members: string) => classIn(headerOf('AHero', 'ACharacter', members));
const replicatedIn = (found?: CodeClass) => found?.properties.filter((each) => each.replicated).map(({ name }) => name);

describe('classes', () => {
  test.each([
    'UCLASS() class AHero : public ACharacter',
    'UCLASS(MinimalAPI, Meta = (ShortTooltip = "a (b, c); {")) class AHero final : public ACharacter, public ITeam',
    'UCLASS(); // why\nclass ARENA_API AHero\n\t: public ITeam\n\t, public ACharacter',
    'PRAGMA_DISABLE_DEPRECATION_WARNINGS\nUCLASS() class UE_DEPRECATED(5.1, "old") ARENA_API AHero : public ACharacter',
    'DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnHit, int32, Damage)\nUCLASS ( ) class AHero : public ::ACharacter',
    '#if WITH_TEAMS\nUCLASS() class AHero : public ACharacter\n#endif\n',
  ])('are found however they are declared: %s', async (head) => {
    expect(await classIn(`${head} { GENERATED_UCLASS_BODY() };`)).toMatchObject({ name: 'AHero', base: 'Character' });
  });

  test('count only with their macro, whatever they are called', async () => {
    const { classes } = await scanOf({
      'A.h': `class AGhost; class APlain : public AGameMode {}; /* UCLASS() class AOld : public AHUD {}; */
        ${headerOf('AArenaGameMode', 'AActor')}`,
    });
    expect(classes.map(({ name, base }) => [name, base])).toEqual([['AArenaGameMode', 'Actor']]);
  });

  test('find their parent class through plugins and engine subclasses', async () => {
    const { classes } = await scanOf({
      'Source/Arena/Drone.h': headerOf('ADrone', 'AFlyer'),
      'Plugins/Air/Source/Flyer.h': headerOf('AFlyer', 'ADefaultPawn'),
      'Source/Arena/Bought.h': headerOf('ABought', 'AMarketplaceCharacter'),
      'Source/Arena/Loop.h': headerOf('AEgg', 'AHen') + headerOf('AHen', 'AEgg'),
    });
    expect(classes.map(({ base }) => base)).toEqual(['Pawn', 'Pawn', undefined, undefined, undefined]);
  });

  test('resolve within their own project when a folder holds two with the same names', async () => {
    const { classes } = await scanOf({
      'One/Base.h': headerOf('ABase', 'APawn'),
      'Two/Base.h': headerOf('ABase', 'AHUD'),
      'Two/Child.h': headerOf('AChild', 'ABase'),
    });
    expect(classes.at(-1)?.base).toBe('HUD');
  });
});

describe('members', () => {
  test.each([
    ['UPROPERTY(Replicated) uint8 bReady : 1;', 'bReady', 'bool', undefined],
    ['UPROPERTY(EditAnywhere,\n replicated) // note\n class UGun* Gun = nullptr;', 'Gun', 'UGun*', 'nullptr'],
    [
      'UPROPERTY(ReplicatedUsing = "OnRep_X"); TArray<TObjectPtr<class AFlag>> X;',
      'X',
      'TArray<TObjectPtr<AFlag>>',
      undefined,
    ],
    ['UPROPERTY(Replicated) FVector Aim{1.f, 0, 0};', 'Aim', 'FVector', '1.f, 0, 0'],
    ['UPROPERTY(Replicated) FName Team = TEXT("a;b");', 'Team', 'FName', 'TEXT("a;b")'],
    ['UPROPERTY(Replicated) int32 Ammo[EGun::MAX];', 'Ammo', 'int32', undefined],
    ['UE_DEPRECATED(5.0, "x") UPROPERTY(Replicated) int32 HP = 1\'000;', 'HP', 'int32', "1'000"],
    ['ATTRIBUTE_ACCESSORS(UStats, Mana)\npublic: UPROPERTY(Replicated) float 生命;', '生命', 'float', undefined],
  ])('%s', async (member, name, type, value) => {
    expect((await heroWith(member))?.properties).toMatchObject([{ name, type, value, replicated: true }]);
  });

  test('are not replicated by a look-alike, a comment, dead code or a nested struct', async () => {
    const hero = await heroWith(`
      UPROPERTY(NotReplicated, Category = "Replicated", Meta = (A, Replicated)) int32 A;
      // UPROPERTY(Replicated)
      int32 B;
      #if 0
      #if WITH_X
      UPROPERTY(Replicated) int32 C;
      #else
      UPROPERTY(Replicated) int32 D;
      #endif
      #else
      UPROPERTY(Replicated) int32 Live;
      #endif
      #define FIELD(Name) \\
        UPROPERTY(Replicated) int32 Name;
      struct FInner { UPROPERTY(Replicated) int32 E; };
      const char* Text = R"x(UPROPERTY(Replicated) int32 F;)x";`);
    expect(replicatedIn(hero)).toEqual(['Live']);
  });

  test('are RPCs by their macro, not by their name', async () => {
    const hero = await heroWith(`
      AHero() : Speed{1}, Lives(3) { Jump(); }
      bool operator==(const AHero& Other) const { return true; }
      UFUNCTION(reliable, server, WithValidation) virtual void Fire(UPARAM(ref) TArray<int32>& Hits, float X = 1.f);
      UFUNCTION(BlueprintCallable, Category = Server) void ServerList() const { }
      UFUNCTION(Client, Reliable) UE_API void Tell();
      TFunction<void(int32)> OnHit;`);
    expect(hero?.functions.map(({ name, rpc }) => [name, rpc])).toEqual([
      ['AHero', undefined],
      ['Fire', 'Server'],
      ['ServerList', undefined],
      ['Tell', 'Client'],
    ]);
    expect(hero?.properties.map(({ name }) => name)).toEqual(['OnHit']);
  });

  test('survive branches that each open the same brace', async () => {
    const hero = await heroWith(
      '#if NEW\nvoid A(int X) {\n#else\nvoid A() {\n#endif\n}\nUPROPERTY(Replicated) int32 B;',
    );
    expect(replicatedIn(hero)).toEqual(['B']);
  });

  test('carry the comment above them, and not one beside the member before', async () => {
    const hero = await heroWith(
      '/** Hit\n * points */\nUPROPERTY() int32 A; // of A\nint32 B;\n// One\n// two\nint32 C;',
    );
    expect(hero?.properties.map(({ comment }) => comment)).toEqual(['Hit points', undefined, 'One two']);
  });
});

test('each way of registering gives its condition', async () => {
  const names = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];
  const scan = await scanOf({
    'Hero.h': headerOf('AHero', 'ACharacter', names.map((name) => `UPROPERTY(Replicated) int32 ${name};`).join('\n')),
    'Hero.cpp': `void AHero::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
      Super::GetLifetimeReplicatedProps(OutLifetimeProps);
      DOREPLIFETIME(AHero, A)
      DOREPLIFETIME_CONDITION_NOTIFY(ThisClass, B, COND_OwnerOnly, REPNOTIFY_Always);
      FDoRepLifetimeParams Params;
      DOREPLIFETIME_WITH_PARAMS_FAST(ThisClass, C, Params);
      Params.Condition = ELifetimeCondition::COND_SkipOwner;
      DOREPLIFETIME_WITH_PARAMS_FAST(ThisClass, D, Params);
      const FDoRepLifetimeParams Once{COND_InitialOnly, REPNOTIFY_OnChanged, true};
      DOREPLIFETIME_WITH_PARAMS(ThisClass, E, Once);
      DOREPLIFETIME_WITH_PARAMS(ThisClass, F, SharedParams());
      DOREPLIFETIME_ACTIVE_OVERRIDE(AHero, G, true);
      // DOREPLIFETIME(AHero, H);
    }`,
  });
  const found = scan.classes.flatMap((hero) => hero.properties.map((each) => replicationOf(scan, hero, each)));
  expect(found.map((each) => (typeof each === 'string' ? each : each.condition))).toEqual([
    ...['None', 'OwnerOnly', 'None', 'SkipOwner', 'InitialOnly', undefined, 'unregistered', 'unregistered'],
  ]);
});

describe('files', () => {
  const text = headerOf('AHero', 'ACharacter', '// 生命值\nUPROPERTY(Replicated)\nfloat Health;');
  const [before = '', after = ''] = text.split('生命值');
  test.each([
    ['CRLF with a mark', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
    ['text with stray zeros', Buffer.from(text.replace('UCLASS()', 'UCLASS()\0') + '\0'.repeat(900))],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['GB18030', Buffer.concat([Buffer.from(before), Buffer.from('c9fac3fcd6b5', 'hex'), Buffer.from(after)])],
  ])('read alike in %s', async (_, bytes) => {
    expect((await classIn(bytes))?.properties).toMatchObject([{ name: 'Health', line: 7, comment: '生命值' }]);
  });

  test('that are huge, binary or cut short are listed, and the rest is scanned', async () => {
    const scan = await scanOf({
      'Huge.h': new Uint8Array(MAX_SOURCE_BYTES + 1).fill(32),
      'Blob.h': Uint8Array.from([77, 90, 0, 0, 0, 3, 0]),
      'Cut.h': text.slice(0, -4),
      'Deep.cpp': '{('.repeat(100_000),
      'Hud.h': headerOf('AScreen', 'AHUD'),
    });
    expect(scan.skipped.map(({ file }) => file)).toEqual(['Huge.h', 'Blob.h', 'Cut.h', 'Deep.cpp']);
    expect(scan.classes.map(({ name }) => name)).toEqual(['AHero', 'AScreen']);
  });

  test('of any bytes, or any jumble of C++, never stop a scan', async () => {
    const words =
      `UCLASS() UPROPERTY(Replicated) UFUNCTION(Server) class AHero : public AHUD { } ( ) [ ] < > ; , = :: -> " ' /* */ //
      \n #if #else #endif R"( \\ namespace GetAuthGameMode Cast DOREPLIFETIME FDoRepLifetimeParams AHero::Run(){`.split(
        ' ',
      );
    const jumble = fc.array(fc.constantFrom(...words), { maxLength: 80, size: 'max' }).map((each) => each.join(' '));
    const inClass = jumble.map((each) => headerOf('AHero', 'AHUD', each));
    const scans = fc.asyncProperty(fc.oneof(fc.uint8Array({ maxLength: 300 }), jumble, inClass), async (contents) => {
      const scan = await scanOf({ 'Any.h': contents, 'Hud.h': headerOf('AScreen', 'AHUD') });
      scanFindings(scan);
      expect(scan.classes.at(-1)?.name).toBe('AScreen');
    });
    await fc.assert(scans, { seed: 7, numRuns: 600 });
  });
});

import { describe, expect, test } from 'vitest';
import { headerOf, scanOf } from '../../../tests/samples/scan-of';
import { scanFindings } from './scan-findings';

async function findingsIn(files: Record<string, string>): Promise<string[]> {
  return scanFindings(await scanOf(files)).map(
    ({ severity, rule, file, line }) => `${severity} ${rule} ${file}:${line}`,
  );
}

const registrar = (body: string) =>
  `void AThing::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const { ${body} }`;
const KILLS = 'UPROPERTY(Replicated) int32 Kills;';

test.each([
  'AGameMode',
  'AGameModeBase',
  'AHUD',
  'UUserWidget',
  'UGameInstance',
  'UGameInstanceSubsystem',
  'UWorldSubsystem',
  'USaveGame',
  'AAIController',
])('a replicated property on %s is never sent', async (parent) => {
  const files = { 'A.h': headerOf('AThing', parent, KILLS), 'A.cpp': registrar('DOREPLIFETIME(AThing, Kills);') };
  expect(await findingsIn(files)).toEqual(['error replicated-but-never-sent A.h:5']);
});

describe('a replicated property', () => {
  const header = headerOf('AThing', 'APlayerState', KILLS);
  test.each([registrar('Super::GetLifetimeReplicatedProps(OutLifetimeProps);'), 'void AThing::Tick() {}'])(
    'is unregistered in %s',
    async (source) => {
      expect(await findingsIn({ 'A.h': header, 'A.cpp': source })).toEqual([
        'warning replicated-but-unregistered A.h:5',
      ]);
    },
  );

  test.each([
    registrar('REPLICATE_TO_OWNER(Kills);'),
    registrar('RegisterAll(OutLifetimeProps);'),
    registrar('DISABLE_REPLICATED_PROPERTY(AThing, Kills);'),
    'MZ\0\0\0binary',
  ])('is given the benefit of the doubt in %j', async (source) => {
    expect(await findingsIn({ 'A.h': header, 'A.cpp': source })).toEqual([]);
  });

  test('may be registered in a plugin that ships without its source', async () => {
    const members = `${KILLS} void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& Out) const override;`;
    expect(await findingsIn({ 'A.h': headerOf('AThing', 'APawn', members) })).toEqual([]);
  });
});

test.each([
  ['AGameStateBase', true],
  ['AGameMode', true],
  ['UUserWidget', true],
  ['UGameInstance', true],
  ['UGameStateComponent', true],
  ['APlayerState', false],
  ['AActor', false],
  ['UActorComponent', false],
  ['AUnknown', false],
])('a Server RPC on %s lacks an owner: %s', async (parent, isReported) => {
  const findings = await findingsIn({ 'A.h': headerOf('AThing', parent, 'UFUNCTION(Server, Reliable) void Vote();') });
  expect(findings).toEqual(isReported ? ['error server-rpc-without-owner A.h:5'] : []);
});

test.each([
  ['AGameMode', 'Timers.SetTimer(Handle, this, &AThing::Vote, 60.f);', 'info'],
  ['AGameState', 'if (HasAuthority()) { Vote(); }', 'info'],
  ['AGameState', 'if (!HasAuthority()) return; Vote();', 'info'],
  ['AGameState', 'if (!HasAuthority()) Vote();', 'error'],
  ['AGameState', 'if (HasAuthority()) Count(); else Vote();', 'error'],
])('a Server RPC on %s that is called by “%s” has the severity %s', async (parent, body, severity) => {
  const members = `UFUNCTION(Server, Reliable) void Vote(); void Begin() { ${body} }`;
  expect(await findingsIn({ 'A.h': headerOf('AThing', parent, members) })).toEqual([
    `${severity} server-rpc-without-owner A.h:5`,
  ]);
});

test('an AIController that is made to replicate may have replicated properties', async () => {
  const source = `AThing::AThing() { bReplicates = true; } ${registrar('DOREPLIFETIME(AThing, Kills);')}`;
  expect(await findingsIn({ 'A.h': headerOf('AThing', 'AAIController', KILLS), 'A.cpp': source })).toEqual([]);
});

test.each([
  ['AGameMode', 'AGameStateBase', true],
  ['AGameModeBase', 'AGameState', true],
  ['AGameMode', 'AGameState', false],
  ['AGameModeBase', 'AGameStateBase', false],
  ['AGameMode', 'AUnknown', false],
])('%s with %s is mismatched: %s', async (mode, state, isReported) => {
  const findings = await findingsIn({
    'A.h': headerOf('ARules', mode) + headerOf('AFacts', state),
    'A.cpp': 'ARules::ARules(const FObjectInitializer& O) : Super(O) {\nGameStateClass = AFacts::StaticClass(); }',
  });
  expect(findings).toEqual(isReported ? ['error mismatched-game-state A.cpp:2'] : []);
});

describe('the GameMode', () => {
  const NOTIFIED = 'UPROPERTY(ReplicatedUsing = OnRep_Kills) int32 Kills;';
  const online = { 'B.h': headerOf('AOther', 'APawn', 'UFUNCTION(Server, Reliable) void Fire();') };
  const inWidget = (body: string, more: Record<string, string> = online) =>
    findingsIn({ 'A.h': headerOf('UBoard', 'UUserWidget'), 'A.cpp': `void UBoard::Draw() {\n${body}\n}`, ...more });
  const FETCH = 'ARules* Rules = GetWorld()->GetAuthGameMode<ARules>();';

  test.each([
    'Show(GetWorld()->GetAuthGameMode<ARules>()->Target);',
    'Cast<ARules>(UGameplayStatics::GetGameMode(this))->End();',
    `${FETCH} Rules->End();`,
    `${FETCH} if (Rules->IsOver() && Rules) {}`,
    'Rules = Rules == nullptr ? Cast<ARules>(GetWorld()->GetAuthGameMode()) : Rules; if (bShown) { Rules->End(); }',
  ])('is used blindly by a widget in %s', async (body) => {
    expect(await inWidget(body)).toEqual(['error game-mode-on-client A.cpp:2']);
  });

  test.each([
    `${FETCH} if (Rules) Rules->End();`,
    `${FETCH} if (!IsValid(Rules)) return; Rules->End();`,
    'if (auto* Rules = GetWorld()->GetAuthGameMode<ARules>()) { Rules->End(); }',
    'if (GetWorld()->GetAuthGameMode()) GetWorld()->GetAuthGameMode()->End();',
    `if (!GetOwningPlayer()->HasAuthority()) return; ${FETCH} Rules->End();`,
    `if (GetNetMode() != NM_Client) { ${FETCH} Rules->End(); }`,
    'GetWorld()->GetAuthGameMode<AMainMenuGameMode>()->Play();',
    'GetWorld()->GetGameState()->GetDefaultGameMode()->Describe();',
  ])('is used safely by a widget in %s', async (body) => {
    expect(await inWidget(body)).toEqual([]);
  });

  test('is only info in a game that replicates nothing', async () => {
    expect(await inWidget(`${FETCH} Rules->End();`, {})).toEqual(['info game-mode-on-client A.cpp:2']);
  });

  test.each([
    ['Refresh();', ['error game-mode-on-client A.cpp:2']],
    ['if (HasAuthority()) Refresh();', []],
    ['Other->Refresh();', []],
  ])('is followed from a notify through %s', async (call, expected) => {
    const source = `void AThing::OnRep_Kills() { ${call} }
      void AThing::Refresh() { ${FETCH} Rules->End(); }
      ${registrar('DOREPLIFETIME(AThing, Kills);')}`;
    expect(await findingsIn({ 'A.h': headerOf('AThing', 'APlayerState', NOTIFIED), 'A.cpp': source })).toEqual(
      expected,
    );
  });
});

import { describe, expect, test } from 'vitest';
import { headerOf, scanOf } from '../../../tests/samples/scan-of';
import { scanFindings } from './scan-findings';

const CLASSES = [
  headerOf(
    'AKnight',
    'ACharacter',
    `UPROPERTY(Replicated) bool bGuarding; UPROPERTY(Replicated) FStance Stance; UPROPERTY() TObjectPtr<UQuiver> Quiver;
    UFUNCTION(Server, Reliable) void ServerGuard(bool bOn); UFUNCTION(Server, Reliable) void ServerStagger();
    UFUNCTION(NetMulticast, Reliable) void MulticastCheer(); UQuiver* GetQuiver() const; bool bHeld;`,
  ),
  headerOf(
    'UQuiver',
    'UActorComponent',
    'UPROPERTY(Replicated) int32 Arrows; UPROPERTY(Replicated) TArray<FName> Tips;',
  ),
  headerOf(
    'ALiege',
    'APlayerController',
    'UFUNCTION(Server, Reliable) void ServerYield(); UFUNCTION(Client, Reliable) void ClientWarn();',
  ),
  headerOf('AHonour', 'APlayerState', 'UFUNCTION(Server, Reliable) void ServerShame();'),
  headerOf(
    'AGate',
    'AActor',
    `UPROPERTY(ReplicatedUsing=OnRep_Angle) float Angle; UFUNCTION(NetMulticast, Reliable) void MulticastSwing();`,
  ),
  headerOf('ASiege', 'AGameModeBase'),
  headerOf('AWolf', 'ACharacter'),
  headerOf('AWolfMind', 'AAIController'),
  headerOf('UBanner', 'UUserWidget'),
].join('\n');

async function findings(rule: string, source: string, classes = CLASSES, file = 'Game.cpp'): Promise<string[]> {
  return scanFindings(await scanOf({ 'Game.h': classes, [file]: source }))
    .filter((each) => each.rule === rule)
    .map(({ severity, className, member }) => `${severity} ${className}::${member}`);
}

const BIND =
  'void AKnight::SetupPlayerInputComponent(UInputComponent* In) { In->BindAction(Act, Started, this, &ThisClass::Press); }';
const onPress = (body: string, more = '') => `${BIND} void AKnight::Press() { ${body} } ${more}`;

describe('player 0', () => {
  const PC = 'UGameplayStatics::GetPlayerController(GetWorld(), 0)';
  const PAWN = 'UGameplayStatics::GetPlayerPawn(this, 0)';
  const found = (source: string) => findings('player-zero', source);

  test.each([
    ['AKnight::ServerStagger', `void AKnight::ServerStagger_Implementation() { Aim = ${PC}->GetControlRotation(); }`],
    [
      'AKnight::Push',
      `void AKnight::ServerStagger_Implementation() { Push(); } void AKnight::Push() { ${PAWN}->Jump(); }`,
    ],
    [
      'ASiege::Revive',
      'void ASiege::Revive() { auto* PC = GetWorld()->GetFirstPlayerController(); PC->Possess(Body); }',
    ],
    ['ASiege::Warn', `void ASiege::Warn() { if (ALiege* Liege = Cast<ALiege>(${PC})) Liege->ClientWarn(); }`],
    ['AWolfMind::Hunt', `void AWolfMind::Hunt() { APawn* Prey; Prey = ${PAWN}; MoveToActor(Prey); }`],
    [
      'AKnight::Tick',
      `${onPress('')} void AKnight::BeginPlay() { PC = ${PC}; } void AKnight::Tick() { PC->AddYawInput(1); }`,
    ],
    [
      'AWolf::Tick',
      `APawn* AWolf::Find() { return ${PAWN}; } void AWolf::BeginPlay() { Prey = Find(); }
      void AWolf::Tick() { AddMovementInput(Prey->GetActorLocation() - GetActorLocation()); }`,
    ],
    [
      'AGate::Touch',
      `AGate::AGate() { Box->OnComponentBeginOverlap.AddDynamic(this, &AGate::Touch); }
      void AGate::Touch(AActor* Other) { ((AKnight*)${PAWN})->Quiver->Arrows += 3; }`,
    ],
    ['AGate::Crush', `void AGate::Crush() { if (!HasAuthority()) return; UGameplayStatics::ApplyDamage(${PAWN}, 9); }`],
    [
      'AKnight::Press',
      onPress(`${PC}->AddYawInput(1);`, 'void ASiege::Join() { UGameplayStatics::CreatePlayer(this); }'),
    ],
  ])('is the wrong player in %s', async (where, source) => {
    expect(await found(source)).toEqual([`warning ${where}`]);
  });

  test.each([
    onPress(`${PC}->AddYawInput(1);`),
    onPress('', `void AKnight::Tick() { if (IsLocallyControlled()) ${PC}->AddYawInput(1); }`),
    onPress('', `void AKnight::Tick() { if (${PAWN} != this) return; ${PC}->AddYawInput(1); }`),
    'void AWolf::Tick() { Bar->Face(UGameplayStatics::GetPlayerCameraManager(this, 0)->GetCameraLocation()); }',
    `void UBanner::Close() { ${PC}->SetViewTarget(Camera); }`,
    `void AKnight::MulticastCheer_Implementation() { Cast<AKnight>(${PAWN})->Chat->Show(); }`,
    `void ASiege::BeginPlay() { CreateWidget<UBanner>(${PC}, Class); ${PC}->ConsoleCommand(Command); }`,
    'void ASiege::Revive(int32 Index) { UGameplayStatics::GetPlayerController(this, Index)->Possess(Body); }',
    `void ASiege::Revive(AController* Who) { AController* PC = Who; if (!PC) PC = ${PC}; PC->Possess(Body); }`,
    `void AGate::Open() { if (HasAuthority()) OnRep_Angle(); } void AGate::OnRep_Angle() { ${PC}->SetViewTarget(this); }`,
  ])('is right in %s', async (source) => {
    expect(await found(source)).toEqual([]);
  });

  test('is no problem for the rules of a single-player game, nor in a template’s samples', async () => {
    const source = `void ASiege::Revive() { ${PC}->Possess(Body); }`;
    expect(await findings('player-zero', source, headerOf('ASiege', 'AGameModeBase'))).toEqual([]);
    expect(await findings('player-zero', source, CLASSES, 'Source/Variant_Combat/Siege.cpp')).toEqual([]);
  });

  test('is only noted in a component whose callers are out of sight', async () => {
    expect(await found(`void UQuiver::Kick() { ${PC}->AddPitchInput(1); }`)).toEqual(['info UQuiver::Kick']);
  });
});

describe('a Server RPC', () => {
  const found = (source: string) => findings('server-rpc-on-other-player', source);
  const strike = (body: string) => `void AKnight::Strike(AKnight* Foe) { ${body} }`;
  const YIELD = 'Foe->GetController<ALiege>()->ServerYield();';

  test.each([
    strike(`if (IsLocallyControlled() && Foe != this) ${YIELD}`),
    strike('if (HasAuthority()) Hurt(); else Foe->ServerStagger();'),
    onPress('Strike(Target);', strike('auto* Liege = Cast<ALiege>(Foe->Controller); if (Liege) Liege->ServerYield();')),
    onPress('FHitResult Hit; if (AKnight* Foe = Cast<AKnight>(Hit.GetActor())) { Foe->ServerStagger(); }'),
    onPress(
      'FHitResult Hit; Cast<AKnight>(Hit.GetActor())->Stagger();',
      'void AKnight::Stagger() { if (GetLocalRole() < ROLE_Authority) ServerStagger(); }',
    ),
    'void UBanner::Vote() { for (APlayerState* Each : State->PlayerArray) Cast<AHonour>(Each)->ServerShame(); }',
  ])('is lost on another player in %s', async (source) => {
    expect(await found(source)).toEqual([expect.stringMatching(/^error /)]);
  });

  test.each([
    strike(YIELD),
    strike(`if (HasAuthority() && IsLocallyControlled()) ${YIELD}`),
    strike(`if (Foe->IsLocallyControlled()) ${YIELD}`),
    strike('if (IsLocallyControlled()) GetController<ALiege>()->ServerYield();'),
    onPress('Strike(this);', strike(YIELD)),
    onPress('ServerStagger();', `void AKnight::ServerStagger_Implementation() { Strike(Target); } ${strike(YIELD)}`),
    'void UBanner::Show(AKnight* Knight) { Knight->ServerStagger(); }',
    'void UBanner::Vote() { for (auto Each : State->PlayerArray) if (Each == Mine) Cast<AHonour>(Each)->ServerShame(); }',
  ])('may arrive in %s', async (source) => {
    expect(await found(source)).toEqual([]);
  });
});

describe('an input handler', () => {
  const found = (source: string) => findings('input-writes-replicated', source);
  const SERVER_GUARD = 'void AKnight::ServerGuard_Implementation(bool bOn) { bGuarding = bOn; }';

  test.each([
    ['AKnight::bGuarding', onPress('this->bGuarding = !bGuarding;')],
    ['AKnight::bGuarding', onPress('switch (Mode) { case EMode::Foot: bGuarding = true; break; }')],
    ['AKnight::bGuarding', onPress('if (HasAuthority()) Log(); bGuarding = true;', SERVER_GUARD)],
    [
      'AKnight::bGuarding',
      onPress('ServerStagger(); bGuarding = false;', 'void AKnight::ServerStagger_Implementation() {}'),
    ],
    [
      'AKnight::bGuarding',
      onPress('Timers.SetTimer(Handle, this, &AKnight::Drop, 1);', 'void AKnight::Drop() { bGuarding = false; }'),
    ],
    ['AKnight::Stance', onPress('FStance& Mine = Stance; Mine.Height = 2;')],
    ['UQuiver::Arrows', onPress('--GetQuiver()->Arrows;')],
    ['UQuiver::Tips', onPress('Quiver->Dip();', 'void UQuiver::Dip() { Tips.Add(Poison); }')],
    [
      'UQuiver::Arrows',
      `void UBanner::NativeConstruct() { Buy->OnClicked.AddDynamic(this, &UBanner::Purchase); }
      void UBanner::Purchase() { GetOwningPlayerPawn<AKnight>()->Quiver->Arrows++; }`,
    ],
  ])('changes %s on one machine in %s', async (property, source) => {
    expect(await found(source)).toEqual([`warning ${property}`]);
  });

  test.each([
    onPress('bHeld = true; bool bGuarding = true; bGuarding = false;'),
    onPress('auto Copy = Stance; Copy.Height = 2;'),
    onPress('bGuarding = true; ServerGuard(true);', SERVER_GUARD),
    onPress('if (!HasAuthority()) { Complain(); return; } bGuarding = true;'),
    onPress('if (Role == ROLE_Authority) bGuarding = true;'),
    onPress('if (!IsNetMode(NM_Standalone)) return; bGuarding = true;'),
    onPress('if (MayGuard()) bGuarding = true;', 'bool AKnight::MayGuard() { return HasAuthority(); }'),
    onPress('bGuarding = true;', 'void AKnight::Tick() { ServerGuard(bGuarding); }'),
    `${BIND.replace('Press', 'ServerGuard')} ${SERVER_GUARD}`,
    'void AKnight::Press() { bGuarding = true; }',
  ])('is sound in %s', async (source) => {
    expect(await found(source)).toEqual([]);
  });
});

describe('a RepNotify', () => {
  const NOTIFY = 'void AGate::OnRep_Angle() { Pose(); } void AGate::Pose() { Leaf->SetRelativeRotation(Angle); }';
  const found = (source: string, notify = NOTIFY) => findings('notify-skips-host', `${source} ${notify}`);
  const OPEN = 'void AGate::Open() { Angle = 90; }';

  test.each([
    OPEN,
    'void AGate::Open() { if (HasAuthority()) { Angle += 5; UE_LOG(LogGate, Log, TEXT("Opened")); } }',
    'void ASiege::Breach(AGate* Gate) { Gate->Angle = 90; }',
    `${OPEN} void AGate::Shut() { Angle = 0; OnRep_Angle(); }`,
  ])('never runs for the host after %s', async (source) => {
    expect(await found(source)).toEqual(['warning AGate::Angle']);
  });

  test.each([
    'void AGate::Open() { Angle = 90; if (GetNetMode() != NM_DedicatedServer) OnRep_Angle(); }',
    'void AGate::Open() { Angle = 90; Pose(); }',
    'void AGate::Open() { Angle = 90; Leaf->SetRelativeRotation(Angle); }',
    'void AGate::Open() { Angle = 90; MulticastSwing(); }',
    `${OPEN} void ASiege::Breach(AGate* Gate) { Gate->Open(); Gate->Pose(); }`,
    `${OPEN} void AGate::Tick() { Pose(); }`,
    `${OPEN} void AGate::BeginPlay() { Open(); }`,
    'void AGate::Note() { Angle = Leaf->GetRelativeRotation().Yaw; }',
    'void AGate::Open() { Angle = 90; OnRep_Angle(); } void AGate::Forget() { Angle = 0; }',
    'void AGate::Open() { Angle = 90; Pose(); } void AGate::Set(float To) { Angle = To; } void AGate::Jam() { Set(0); }',
    'AGate::AGate() { Angle = 10; }',
  ])('is not missed after %s', async (source) => {
    expect(await found(source)).toEqual([]);
  });

  test.each([
    '',
    'UE_LOG(LogGate, Log, TEXT("Moved")); Elapsed = 0;',
    'if (!IsLocallyControlled()) Leaf->SetRelativeRotation(Angle);',
  ])('that does "%s" has nothing for the host', async (body) => {
    expect(await found(OPEN, `void AGate::OnRep_Angle() { ${body} }`)).toEqual([]);
  });
});

test('statements that nest or chain without end do not stop a scan', async () => {
  const body = `${'if (A) B(); else '.repeat(1000)} ${'A->B()'.repeat(1000)}; ${'A = '.repeat(1000)} 1; bGuarding = true;`;
  expect(await findings('input-writes-replicated', onPress(body))).toEqual(['warning AKnight::bGuarding']);
});

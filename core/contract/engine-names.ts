import type { Base } from '../../schemas/base';
import { FACTS } from '../unreal/facts';

const CPP_KEYWORDS = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t
  class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default
  delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable
  namespace new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires
  return short signed sizeof static static_assert static_cast struct switch template this thread_local throw true try
  typedef typeid typename union unsigned using virtual void volatile wchar_t while xor xor_eq`;

/** Macros, and the types and functions that generated code uses, which a member would hide. */
const GLOBALS = `NULL TRUE FALSE TEXT PI check ensure verify int8 int16 int32 int64 uint8 uint16 uint32 uint64 FName FString
  FText FVector FRotator TArray TMap TSet UCLASS UPROPERTY UFUNCTION Cast IsValid`;

const OBJECT = `None Self Super ThisClass StaticClass GetClass GetName GetFName GetOuter GetWorld IsA Rename Serialize Modify
  PostLoad BeginDestroy PostInitProperties ProcessEvent ExecuteUbergraph LoadConfig SaveConfig GetLifetimeReplicatedProps`;

const ACTOR = `Owner Role RemoteRole Instigator Tags Children Layers RootComponent InputComponent InputPriority
  PrimaryActorTick InitialLifeSpan CustomTimeDilation CreationTime NetPriority NetDormancy NetUpdateFrequency NetTag
  ReplicatedMovement PivotOffset AutoReceiveInput bHidden bReplicates bAlwaysRelevant bCanBeDamaged bBlockInput bTearOff
  bOnlyRelevantToOwner bReplicateMovement Tick BeginPlay EndPlay Destroy Destroyed Reset TakeDamage TearOff HasAuthority
  EnableInput DisableInput GetOwner SetOwner GetInstigator GetVelocity GetTransform GetLevel GetGameInstance SetLifeSpan
  GetLifeSpan IsHidden SetHidden CanBeDamaged TeleportTo CalcCamera FellOutOfWorld OnConstruction OnDestroyed OnEndPlay
  OnClicked OnReleased OnActorHit OnTakeAnyDamage OnActorBeginOverlap OnActorEndOverlap NotifyHit MakeNoise ForceNetUpdate`;

const GAME_MODE = `GameState GameSession OptionsString GameStateClass GameSessionClass PlayerControllerClass PlayerStateClass
  HUDClass DefaultPawnClass SpectatorClass DefaultPlayerName MatchState NumPlayers NumSpectators NumBots MinRespawnDelay
  NumTravellingPlayers InactivePlayerArray InactivePlayerStateLifeSpan MaxInactivePlayers bUseSeamlessTravel bPauseable
  bDelayedStart bStartPlayersAsSpectators InitGame InitGameState StartPlay StartMatch EndMatch AbortMatch RestartGame
  RestartPlayer ResetLevel PreLogin Login PostLogin Logout ChangeName SetPause ClearPause IsPaused AllowCheats Say Broadcast
  ChoosePlayerStart FindPlayerStart PlayerCanRestart CanSpectate MustSpectate ReadyToStartMatch ReadyToEndMatch
  HasMatchStarted HasMatchEnded IsMatchInProgress GetMatchState SetMatchState OnMatchStateSet GetNumPlayers OnPostLogin
  HandleStartingNewPlayer HandleMatchHasStarted HandleMatchHasEnded HandleMatchAborted HandleLeavingMap HandleDisconnect`;

const GAME_STATE = `GameModeClass AuthorityGameMode SpectatorClass PlayerArray MatchState PreviousMatchState ElapsedTime
  ServerWorldTimeSecondsDelta AddPlayerState RemovePlayerState HasBegunPlay HasMatchStarted HasMatchEnded IsMatchInProgress
  GetMatchState SetMatchState DefaultTimer GetPlayerStartTime GetPlayerRespawnDelay HandleBeginPlay HandleMatchHasStarted
  HandleMatchHasEnded HandleLeavingMap`;

const PLAYER_STATE = `Score PlayerId StartTime UniqueId Ping ExactPing CompressedPing PlayerName PlayerNamePrivate PawnPrivate
  SavedNetworkAddress SessionName bIsSpectator bOnlySpectator bIsABot bIsInactive bFromPreviousLevel bHasBeenWelcomed
  GetScore SetScore GetPawn GetPlayerName SetPlayerName GetPlayerId IsSpectator IsABot IsInactive CopyProperties
  OverrideWith Duplicate OnPawnSet OnDeactivated OnReactivated UpdatePing`;

const CONTROLLER = `Pawn Character PlayerState StateName StartSpot ControlRotation TransformComponent bAttachToPawn Possess
  UnPossess OnPossess OnUnPossess OnNewPawn GetPawn SetPawn GetCharacter ChangeState StopMovement LineOfSightTo
  GameHasEnded InitPlayerState`;

const PLAYER_CONTROLLER = `Player PlayerInput MyHUD PlayerCameraManager PlayerCameraManagerClass CheatManager CheatClass
  AcknowledgedPawn SpectatorPawn SpawnLocation RotationInput HiddenActors NetConnection NetPlayerIndex DefaultMouseCursor
  CurrentMouseCursor TargetViewRotation bShowMouseCursor bPlayerIsWaiting bCinematicMode Pause SetPause IsPaused CanPause
  Camera FOV SetName StartFire RestartLevel SwitchLevel LocalTravel ClientTravel ClientMessage ClientRestart ServerPause
  ServerCamera ServerChangeName ServerRestartPlayer ServerUpdateCamera SetViewTarget SetInputMode SetupInputComponent
  PlayerTick StartTalking StopTalking ToggleSpeaking ConsoleCommand EnableCheats GetHUD InputKey UpdateRotation`;

const AI_CONTROLLER = `Blackboard BrainComponent PathFollowingComponent PerceptionComponent TeamID bWantsPlayerState
  bAllowStrafe MoveTo MoveToActor MoveToLocation PauseMove ResumeMove SetFocus ClearFocus RunBehaviorTree UseBlackboard
  OnMoveCompleted`;

const PAWN = `Controller PreviousController PlayerState LastHitBy BaseEyeHeight RemoteViewPitch AIControllerClass
  AutoPossessPlayer AutoPossessAI ControlInputVector bInputEnabled bUseControllerRotationYaw bUseControllerRotationPitch
  bUseControllerRotationRoll PossessedBy UnPossessed Restart TurnOff FaceRotation AddMovementInput GetController
  IsControlled IsLocallyControlled SetupPlayerInputComponent`;

const CHARACTER = `Mesh CharacterMovement CapsuleComponent ArrowComponent BasedMovement CrouchedEyeHeight JumpKeyHoldTime
  JumpMaxHoldTime JumpMaxCount JumpCurrentCount bIsCrouched bPressedJump bWasJumping Jump StopJumping CanJump Crouch
  UnCrouch CanCrouch Landed Falling LaunchCharacter PlayAnimMontage StopAnimMontage OnLanded OnJumped OnLaunched
  OnStartCrouch OnEndCrouch OnWalkingOffLedge OnMovementModeChanged OnReachedJumpApex ServerMove GetMesh`;

const HUD = `PlayerOwner Canvas DebugCanvas DebugDisplay RenderDelta bShowHUD bShowDebugInfo bShowOverlays bLostFocusPaused
  ShowHUD ShowDebug ShowDebugInfo DrawHUD DrawText DrawLine DrawRect DrawTexture DrawMaterial PostRender Project Deproject
  AddHitBox GetTextSize`;

const WIDGET = `Slot Visibility Padding Cursor Clipping Navigation Priority RenderOpacity RenderTransform ToolTipText
  ToolTipWidget ColorAndOpacity ForegroundColor WidgetTree InputComponent TickFrequency PlayerContext DisplayLabel
  bIsEnabled bIsFocusable bIsVariable bIsVolatile bStopAction Initialize Construct PreConstruct Destruct Tick IsVisible
  SetVisibility SetFocus SetPadding PlaySound PlayAnimation StopAnimation AddToViewport RemoveFromParent OnInitialized
  OnPaint OnKeyDown OnKeyUp OnDrop OnMouseMove OnMouseEnter OnMouseLeave OnMouseWheel OnFocusLost OnFocusReceived`;

const GAME_INSTANCE = `LocalPlayers OnlineSession ReferencedObjects WorldContext TimerManager Init Shutdown Exec OnStart
  StartGameInstance ReturnToMainMenu JoinSession PlayReplay HandleNetworkError HandleTravelError GetSubsystem`;

const COMPONENT = `ComponentTags PrimaryComponentTick CreationMethod bAutoActivate bIsActive bReplicates Activate Deactivate
  IsActive SetActive ToggleActive BeginPlay EndPlay TickComponent InitializeComponent DestroyComponent GetOwner OnRegister`;

const SUBSYSTEM = 'Initialize Deinitialize ShouldCreateSubsystem PostInitialize GetGameInstance OnWorldBeginPlay';

const OWN_NAMES: Readonly<Record<Base, string>> = {
  GameMode: GAME_MODE,
  GameModeBase: GAME_MODE,
  GameState: GAME_STATE,
  GameStateBase: GAME_STATE,
  PlayerState: PLAYER_STATE,
  PlayerController: `${CONTROLLER} ${PLAYER_CONTROLLER}`,
  Pawn: PAWN,
  Character: `${PAWN} ${CHARACTER}`,
  HUD,
  UserWidget: WIDGET,
  GameInstance: GAME_INSTANCE,
  SaveGame: '',
  Actor: '',
  AIController: `${CONTROLLER} ${AI_CONTROLLER}`,
  DataAsset: 'NativeClass AssetBundleData GetPrimaryAssetId',
  Backend: '',
  GameSession:
    'MaxPlayers MaxSpectators MaxPartySize SessionName ApproveLogin PostLogin KickPlayer BanPlayer AtCapacity',
  GameInstanceSubsystem: SUBSYSTEM,
  LocalPlayer:
    'PlayerController ViewportClient Origin Size ControllerId CurrentNetSpeed PlayerAdded PlayerRemoved Exec',
  LevelScriptActor: 'bInputEnabled RemoteEvent LevelReset SetCinematicMode',
  ActorComponent: COMPONENT,
  PlayerCameraManager: `PCOwner ViewTarget PendingViewTarget DefaultFOV CameraStyle FadeAmount FadeColor ModifierList
    ViewPitchMin ViewPitchMax ViewYawMin ViewYawMax UpdateCamera StartCameraShake StopCameraShake StartCameraFade SetFOV`,
  SpectatorPawn: `${PAWN} MovementComponent CollisionComponent MeshComponent BaseTurnRate MoveForward MoveRight`,
  WorldSubsystem: SUBSYSTEM,
};

const wordsOf = (list: string): string[] => list.split(/\s+/).filter(Boolean);
const LANGUAGE_NAMES = new Set(wordsOf(`${CPP_KEYWORDS} ${GLOBALS}`));
const inheritedByBase = new Map<Base | undefined, ReadonlySet<string>>();

/** Whether the language or one of this base's engine parents has the name. Unreal compares names without case. */
export function isEngineName(name: string, base: Base | undefined): boolean {
  let inherited = inheritedByBase.get(base);
  if (!inherited) {
    const lists = base ? [OBJECT, FACTS[base].prefix === 'A' ? ACTOR : '', OWN_NAMES[base]] : [OBJECT];
    inherited = new Set(wordsOf(lists.join(' ').toLowerCase()));
    inheritedByBase.set(base, inherited);
  }
  return LANGUAGE_NAMES.has(name) || inherited.has(name.toLowerCase());
}

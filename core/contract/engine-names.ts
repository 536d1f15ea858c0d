import type { Base } from '../../schemas/base';
import { FACTS } from '../unreal/facts';

const CPP_KEYWORDS = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t
  class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default
  delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable
  namespace new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires
  return short signed sizeof static static_assert static_cast struct switch template this thread_local throw true try
  typedef typeid typename union unsigned using virtual void volatile wchar_t while xor xor_eq`;

/** Macros, and the types and functions that generated code uses, which a member would hide. */
const GLOBALS = `NULL TRUE FALSE TEXT PI check ensure verify int8 int16 int32 int64 uint8 uint16 uint32 uint64 FName
  FString FText FVector FRotator TArray TMap TSet UCLASS UPROPERTY UFUNCTION Cast IsValid FMath FTransform FColor
  FLinearColor TObjectPtr TSubclassOf GEngine GWorld INVTEXT IN OUT DELETE ERROR TCHAR`;

const OBJECT = `None Self Super ThisClass StaticClass GetClass GetName GetFName GetOuter GetWorld IsA Rename Serialize
  Modify PostLoad BeginDestroy PostInitProperties ProcessEvent ExecuteUbergraph LoadConfig SaveConfig
  GetLifetimeReplicatedProps GetPackage GetPathName GetFullName GetArchetype GetUniqueID GetDesc IsAsset IsTemplate
  IsRooted AddToRoot SetFlags GetFlags ClearFlags PreSave FinishDestroy ReloadConfig Implements PostNetReceive
  PreNetReceive PostRepNotifies OutLifetimeProps ObjectInitializer`;

const ACTOR = `Owner Role RemoteRole Instigator Tags Children Layers RootComponent InputComponent InputPriority
  PrimaryActorTick InitialLifeSpan CustomTimeDilation CreationTime NetPriority NetDormancy NetUpdateFrequency NetTag
  ReplicatedMovement PivotOffset AutoReceiveInput bHidden bReplicates bAlwaysRelevant bCanBeDamaged bBlockInput bTearOff
  bOnlyRelevantToOwner bReplicateMovement Tick BeginPlay EndPlay Destroy Destroyed Reset TakeDamage TearOff HasAuthority
  EnableInput DisableInput GetOwner SetOwner GetInstigator GetVelocity GetTransform GetLevel GetGameInstance SetLifeSpan
  GetLifeSpan IsHidden SetHidden CanBeDamaged TeleportTo CalcCamera FellOutOfWorld OnConstruction OnDestroyed OnEndPlay
  OnClicked OnReleased OnActorHit OnTakeAnyDamage OnActorBeginOverlap OnActorEndOverlap NotifyHit MakeNoise
  ForceNetUpdate AttachmentReplication NetDriverName MinNetUpdateFrequency NetCullDistanceSquared ParentComponent
  InstanceComponents SpawnCollisionHandlingMethod SpriteScale ActorLabel FolderPath ActorGuid DataLayers RuntimeGrid
  HLODLayer bNetTemporary bNetStartup bNetLoadOnClient bNetUseOwnerRelevancy bActorEnableCollision
  bActorIsBeingDestroyed bActorInitialized bAutoDestroyWhenFinished bLockLocation bIsSpatiallyLoaded GetActorLocation
  SetActorLocation GetActorRotation SetActorRotation GetActorScale GetActorScale3D SetActorScale3D GetActorTransform
  SetActorTransform GetActorBounds GetTargetLocation GetDistanceTo GetActorForwardVector GetActorLabel GetComponents
  GetRootComponent SetRootComponent GetLocalRole GetRemoteRole SetRole GetNetMode GetNetOwner GetNetPriority
  GetNetDormancy SetNetDormancy GetNetConnection GetNetDriver GetNetUpdateFrequency SetNetUpdateFrequency
  GetIsReplicated SetReplicates SetReplicateMovement SetInstigator GetInstigatorController SetCanBeDamaged GetTearOff
  GetParentActor GetParentComponent GetAttachedActors GetOverlappingActors GetWorldSettings GetWorldTimerManager
  GetHumanReadableName GetPhysicsVolume GetLevelTransform GetInputAxisValue GetActorTimeDilation
  GetGameTimeSinceCreation GetLastRenderTime GetDefaultAttachComponent SetActorHiddenInGame SetActorEnableCollision
  SetActorTickEnabled AttachToActor AttachToComponent DetachFromActor AddComponent ActorHasTag ApplyWorldOffset
  BecomeViewTarget EndViewTarget DisplayDebug FinishSpawning FlushNetDormancy IsOwnedBy IsAttachedTo IsOverlappingActor
  IsNetRelevantFor LifeSpanExpired OutsideWorldBounds PostInitializeComponents PreInitializeComponents PreReplication
  TornOff TickActor ReceiveTick ReceiveHit ReceiveBeginPlay ReceiveEndPlay ReceiveDestroyed ReceiveAnyDamage
  ReceivePointDamage ReceiveRadialDamage OnTakePointDamage OnTakeRadialDamage OnBeginCursorOver OnEndCursorOver
  UserConstructionScript`;

const GAME_MODE = `GameState GameSession OptionsString GameStateClass GameSessionClass PlayerControllerClass
  PlayerStateClass HUDClass DefaultPawnClass SpectatorClass DefaultPlayerName MatchState NumPlayers NumSpectators
  NumBots MinRespawnDelay NumTravellingPlayers InactivePlayerArray InactivePlayerStateLifeSpan MaxInactivePlayers
  bUseSeamlessTravel bPauseable bDelayedStart bStartPlayersAsSpectators InitGame InitGameState StartPlay StartMatch
  EndMatch AbortMatch RestartGame RestartPlayer ResetLevel PreLogin Login PostLogin Logout ChangeName SetPause
  ClearPause IsPaused AllowCheats Say Broadcast ChoosePlayerStart FindPlayerStart PlayerCanRestart CanSpectate
  MustSpectate ReadyToStartMatch ReadyToEndMatch HasMatchStarted HasMatchEnded IsMatchInProgress GetMatchState
  SetMatchState OnMatchStateSet GetNumPlayers OnPostLogin HandleStartingNewPlayer HandleMatchHasStarted
  HandleMatchHasEnded HandleMatchAborted HandleLeavingMap HandleDisconnect ServerStatReplicator
  ReplaySpectatorPlayerControllerClass EngineMessageClass GetNumSpectators GetGameState GetGameSessionClass
  GetNetworkNumber GetTravelType StartToLeaveMap ReturnToMainMenuHost RestartPlayerAtPlayerStart
  RestartPlayerAtTransform FinishRestartPlayer FailedToRestartPlayer SpawnPlayerController SpawnDefaultPawnFor
  SetPlayerDefaults InitNewPlayer InitStartSpot ShouldReset CanServerTravel ProcessServerTravel PostSeamlessTravel
  SwapPlayerControllers HandleMatchIsWaitingToStart AddInactivePlayer FindInactivePlayer SendPlayer BroadcastLocalized
  SetBandwidthLimit RemovePlayerControllerFromPlayerCount`;

const GAME_STATE = `GameModeClass AuthorityGameMode SpectatorClass PlayerArray MatchState PreviousMatchState ElapsedTime
  ServerWorldTimeSecondsDelta AddPlayerState RemovePlayerState HasBegunPlay HasMatchStarted HasMatchEnded
  IsMatchInProgress GetMatchState SetMatchState DefaultTimer GetPlayerStartTime GetPlayerRespawnDelay HandleBeginPlay
  HandleMatchHasStarted HandleMatchHasEnded HandleLeavingMap ReplicatedWorldTimeSeconds bReplicatedHasBegunPlay
  GetServerWorldTimeSeconds GetDefaultGameMode GetPreviousMatchState UpdateServerTimeSeconds HandleMatchIsWaitingToStart
  ReceivedGameModeClass`;

const PLAYER_STATE = `Score PlayerId StartTime UniqueId Ping ExactPing CompressedPing PlayerName PlayerNamePrivate
  PawnPrivate SavedNetworkAddress SessionName bIsSpectator bOnlySpectator bIsABot bIsInactive bFromPreviousLevel
  bHasBeenWelcomed GetScore SetScore GetPawn GetPlayerName SetPlayerName GetPlayerId IsSpectator IsABot IsInactive
  CopyProperties OverrideWith Duplicate OnPawnSet OnDeactivated OnReactivated UpdatePing EngineMessageClass
  OldNamePrivate CurPingBucket bShouldUpdateReplicatedPing bUseCustomPlayerNames GetPing SetPing GetCompressedPing
  SetCompressedPing GetPingInMilliseconds GetStartTime SetStartTime GetUniqueId SetUniqueId SetPlayerId GetOldPlayerName
  SetOldPlayerName GetPlayerController GetOwningController SetIsSpectator SetIsOnlyASpectator SetIsABot SetIsInactive
  IsOnlyASpectator IsFromPreviousLevel ClientInitialize HandleWelcomeMessage RecalculateAvgPing SeamlessTravelTo
  RegisterPlayerWithSession`;

const CONTROLLER = `Pawn Character PlayerState StateName StartSpot ControlRotation TransformComponent bAttachToPawn
  Possess UnPossess OnPossess OnUnPossess OnNewPawn GetPawn SetPawn GetCharacter ChangeState StopMovement LineOfSightTo
  GameHasEnded InitPlayerState OldPawn IgnoreMoveInput IgnoreLookInput bIsPlayerController GetControlRotation
  SetControlRotation GetDesiredRotation GetViewTarget GetPlayerViewPoint GetPlayerState SetPlayerState GetStateName
  IsInState IsLocalController IsPlayerController SetIgnoreMoveInput SetIgnoreLookInput ResetIgnoreMoveInput
  ResetIgnoreLookInput ClientSetLocation ClientSetRotation AttachToPawn DetachFromPawn FailedToSpawnPawn
  CleanupPlayerState CurrentLevelUnloaded InstigatedAnyDamage OnInstigatedAnyDamage OnPossessedPawnChanged`;

const PLAYER_CONTROLLER = `Player PlayerInput MyHUD PlayerCameraManager PlayerCameraManagerClass CheatManager CheatClass
  AcknowledgedPawn SpectatorPawn SpawnLocation RotationInput HiddenActors NetConnection NetPlayerIndex
  DefaultMouseCursor CurrentMouseCursor TargetViewRotation bShowMouseCursor bPlayerIsWaiting bCinematicMode Pause
  SetPause IsPaused CanPause Camera FOV SetName StartFire RestartLevel SwitchLevel LocalTravel ClientTravel
  ClientMessage ClientRestart ServerPause ServerCamera ServerChangeName ServerRestartPlayer ServerUpdateCamera
  SetViewTarget SetInputMode SetupInputComponent PlayerTick StartTalking StopTalking ToggleSpeaking ConsoleCommand
  EnableCheats GetHUD InputKey UpdateRotation ForceFeedbackScale ActiveForceFeedbackEffects ClientCap ClickEventKeys
  HitResultTraceDistance DefaultClickTraceChannel SmoothTargetViewRotationSpeed LastSpectatorSyncLocation InputYawScale
  InputPitchScale InputRollScale InactiveStateInputComponent VirtualJoystick CurrentTouchInterface SeamlessTravelCount
  PendingSwapConnection MuteList StreamingSourcePriority bEnableClickEvents bEnableTouchEvents bEnableMouseOverEvents
  bEnableMotionControls bForceFeedbackEnabled bAutoManageActiveCameraTarget bInputEnabled bHidePawnInCinematicMode
  GetMousePosition SetMouseLocation GetMouseCursor GetViewportSize GetSpawnLocation SetSpawnLocation GetSpectatorPawn
  SetSpectatorPawn GetFocalLocation GetLocalPlayer SetPlayer GetMinRespawnDelay GetPlayerNetworkAddress
  GetServerNetworkAddress GetInputIndex GetInputKeyTimeDown SetShowMouseCursor SetCinematicMode SetCameraMode
  ResetCameraMode SetMotionControlsEnabled SetHapticsByValue SetControllerLightColor SetDisableHaptics
  SetVirtualJoystickVisibility SetAudioListenerOverride AddYawInput AddPitchInput AddRollInput AddCheats
  CanRestartPlayer IsFrozen UnFreeze IsPlayerMuted IsInputKeyDown InputAxis InputTouch InputMotion FlushPressedKeys
  PlayHapticEffect StopHapticEffect PlayDynamicForceFeedback SendToConsole SpawnDefaultHUD SpawnSpectatorPawn
  StartSpectatingOnly ViewAPlayer ReceivedPlayer ProcessPlayerInput UpdatePing GameplayMutePlayer GameplayUnmutePlayer
  ServerMutePlayer ServerUnmutePlayer ServerBlockPlayer ServerUnblockPlayer ServerViewNextPlayer ServerViewPrevPlayer
  ServerViewSelf ServerExec ServerExecRPC ServerShortTimeout ServerToggleAILogging ServerAcknowledgePossession
  ServerCheckClientPossession ServerNotifyLoadedWorld ServerSetSpectatorLocation ServerSetSpectatorWaiting
  ServerUpdateLevelVisibility ServerVerifyViewTarget ClientMutePlayer ClientUnmutePlayer ClientUnmutePlayers ClientReset
  ClientSetHUD ClientSetViewTarget ClientSetCameraMode ClientSetCameraFade ClientSetCinematicMode
  ClientSetSpectatorWaiting ClientGameEnded ClientGotoState ClientWasKicked ClientReturnToMainMenu ClientTeamMessage
  ClientReceiveLocalizedMessage ClientPlaySound ClientPlaySoundAtLocation ClientStartCameraShake ClientStopCameraShake
  ClientPlayForceFeedback ClientStopForceFeedback ClientIgnoreMoveInput ClientIgnoreLookInput ClientEnableNetworkVoice
  ClientCapBandwidth ClientStartOnlineSession ClientEndOnlineSession ClientPrepareMapChange ClientCommitMapChange
  ClientCancelPendingMapChange ClientRetryClientRestart ClientSpawnCameraLensEffect ClientClearCameraLensEffects`;

const AI_CONTROLLER = `Blackboard BrainComponent PathFollowingComponent PerceptionComponent TeamID bWantsPlayerState
  bAllowStrafe MoveTo MoveToActor MoveToLocation PauseMove ResumeMove SetFocus ClearFocus RunBehaviorTree UseBlackboard
  OnMoveCompleted ActionsComp FocusInformation ReceiveMoveCompleted DefaultNavigationFilterClass GetMoveStatus
  GetFocalPoint SetFocalPoint GetFocusActor GetBlackboardComponent GetBrainComponent GetPerceptionComponent
  SetPerceptionComponent GetGenericTeamId SetGenericTeamId GetTeamAttitudeTowards RequestMove HasPartialPath
  UpdateControlRotation`;

const PAWN = `Controller PreviousController PlayerState LastHitBy BaseEyeHeight RemoteViewPitch AIControllerClass
  AutoPossessPlayer AutoPossessAI ControlInputVector bInputEnabled bUseControllerRotationYaw bUseControllerRotationPitch
  bUseControllerRotationRoll PossessedBy UnPossessed Restart TurnOff FaceRotation AddMovementInput GetController
  IsControlled IsLocallyControlled SetupPlayerInputComponent LastControlInputVector OverrideInputComponentClass
  bCanAffectNavigationGeneration GetViewRotation GetControlRotation GetBaseAimRotation GetPawnViewLocation
  GetGravityDirection GetMovementComponent GetMovementBase GetPlayerState SetPlayerState GetLocalViewingPlayerController
  GetDefaultHalfHeight GetNavAgentLocation GetPendingMovementInputVector GetLastMovementInputVector GetRemoteViewPitch
  SetRemoteViewPitch SetPlayerDefaults AddControllerYawInput AddControllerPitchInput AddControllerRollInput
  ConsumeMovementInputVector IsPlayerControlled IsBotControlled IsPawnControlled IsMoveInputIgnored InputEnabled
  LaunchPawn SpawnDefaultController PawnClientRestart PawnStartFire PawnMakeNoise ShouldTakeDamage
  RecalculateBaseEyeHeight ReceivePossessed ReceiveUnpossessed ReceiveRestarted`;

const CHARACTER = `Mesh CharacterMovement CapsuleComponent ArrowComponent BasedMovement CrouchedEyeHeight
  JumpKeyHoldTime JumpMaxHoldTime JumpMaxCount JumpCurrentCount bIsCrouched bPressedJump bWasJumping Jump StopJumping
  CanJump Crouch UnCrouch CanCrouch Landed Falling LaunchCharacter PlayAnimMontage StopAnimMontage OnLanded OnJumped
  OnLaunched OnStartCrouch OnEndCrouch OnWalkingOffLedge OnMovementModeChanged OnReachedJumpApex ServerMove GetMesh
  ReplicatedBasedMovement ReplicatedMovementMode ReplicatedGravityDirection BaseRotationOffset BaseTranslationOffset
  JumpForceTimeRemaining JumpCurrentCountPreJump RepRootMotion bClientUpdating bClientWasFalling bSimGravityDisabled
  LandedDelegate MovementModeChangedDelegate OnCharacterMovementUpdated GetCharacterMovement GetCapsuleComponent
  GetArrowComponent GetBasedMovement GetCurrentMontage GetJumpMaxHoldTime GetGravityTransform GetReplicatedMovementMode
  SetBase BaseChange SetIsCrouched IsCrouched ResetJumpState ClearJumpInput CheckJumpInput NotifyJumpApex MoveBlockedBy
  ApplyDamageMomentum IsPlayingRootMotion ServerMoveDual ServerMoveOld ServerMovePacked ClientAdjustPosition
  ClientAckGoodMove ClientCheatFly ClientCheatGhost ClientCheatWalk`;

const HUD = `PlayerOwner Canvas DebugCanvas DebugDisplay RenderDelta bShowHUD bShowDebugInfo bShowOverlays
  bLostFocusPaused ShowHUD ShowDebug ShowDebugInfo DrawHUD DrawText DrawLine DrawRect DrawTexture DrawMaterial
  PostRender Project Deproject AddHitBox GetTextSize CurrentTargetIndex PostRenderedActors ToggledDebugCategories
  DebugTextList LastHUDRenderTime HitBoxMap bShowHitBoxDebugInfo GetOwningPawn GetOwningPlayerController AddDebugText
  RemoveDebugText NextDebugTarget PreviousDebugTarget DrawActorOverlays Draw2DLine Draw3DLine ReceiveDrawHUD`;

const WIDGET = `Slot Visibility Padding Cursor Clipping Navigation Priority RenderOpacity RenderTransform ToolTipText
  ToolTipWidget ColorAndOpacity ForegroundColor WidgetTree InputComponent TickFrequency PlayerContext DisplayLabel
  bIsEnabled bIsFocusable bIsVariable bIsVolatile bStopAction Initialize Construct PreConstruct Destruct Tick IsVisible
  SetVisibility SetFocus SetPadding PlaySound PlayAnimation StopAnimation AddToViewport RemoveFromParent OnInitialized
  OnPaint OnKeyDown OnKeyUp OnDrop OnMouseMove OnMouseEnter OnMouseLeave OnMouseWheel OnFocusLost OnFocusReceived
  ToolTip FlowDirectionPreference PixelSnapping RenderTransformPivot AccessibleText AccessibleBehavior NativeBindings
  Extensions DesiredFocusWidget ActiveSequencePlayers PaletteCategory bOverride_Cursor bHasScriptImplementedTick
  GetVisibility GetPadding GetParent GetOwningPlayer SetOwningPlayer GetOwningPlayerPawn GetOwningLocalPlayer
  GetGameInstance GetDesiredSize GetIsEnabled SetIsEnabled SetCursor ResetCursor SetToolTip SetToolTipText
  SetRenderOpacity SetRenderScale SetColorAndOpacity SetForegroundColor SetKeyboardFocus SetUserFocus SetPlaybackSpeed
  IsHovered IsInViewport IsInteractable HasKeyboardFocus AddToPlayerScreen RemoveFromViewport PauseAnimation
  ReverseAnimation StopAllAnimations TakeWidget NativeTick NativeConstruct NativeDestruct OnVisibilityChanged
  OnAnimationStarted OnAnimationFinished OnMouseButtonDown OnMouseButtonUp OnMouseButtonDoubleClick OnKeyChar
  OnDragDetected OnDragEnter OnDragLeave OnDragOver OnDragCancelled OnTouchStarted OnTouchMoved OnTouchEnded
  OnTouchGesture OnMotionDetected`;

const GAME_INSTANCE = `LocalPlayers OnlineSession ReferencedObjects WorldContext TimerManager Init Shutdown Exec OnStart
  StartGameInstance ReturnToMainMenu JoinSession PlayReplay HandleNetworkError HandleTravelError GetSubsystem GetEngine
  GetTimerManager GetOnlineSession GetLocalPlayers GetFirstGamePlayer AddLocalPlayer RemoveLocalPlayer CreateLocalPlayer
  DebugCreatePlayer DebugRemovePlayer StartRecordingReplay StopRecordingReplay AddUserToReplay ClientTravelToSession
  ReceiveInit ReceiveShutdown LoadComplete OnWorldChanged`;

const COMPONENT = `ComponentTags PrimaryComponentTick CreationMethod bAutoActivate bIsActive bReplicates Activate
  Deactivate IsActive SetActive ToggleActive BeginPlay EndPlay TickComponent InitializeComponent DestroyComponent
  GetOwner OnRegister AssetUserData bRegistered bNetAddressable bEditableWhenInherited GetOwnerRole GetNetMode
  GetIsReplicated SetIsReplicated SetAutoActivate SetIsActive SetComponentTickEnabled ComponentHasTag RegisterComponent
  UnregisterComponent UninitializeComponent OnUnregister OnComponentActivated OnComponentDeactivated OnComponentCreated
  OnComponentDestroyed ReceiveTick ReceiveBeginPlay`;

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
  GameSession: `MaxPlayers MaxSpectators MaxPartySize MaxSplitscreensPerConnection SessionName bRequiresPushToTalk
    ApproveLogin PostLogin KickPlayer BanPlayer AtCapacity RegisterPlayer UnregisterPlayer RegisterServer AddAdmin
    RemoveAdmin NotifyLogout HandleMatchHasStarted HandleMatchHasEnded ReturnToMainMenuHost`,
  GameInstanceSubsystem: SUBSYSTEM,
  LocalPlayer:
    'PlayerController ViewportClient Origin Size ControllerId CurrentNetSpeed PlayerAdded PlayerRemoved Exec',
  LevelScriptActor: 'bInputEnabled RemoteEvent LevelReset SetCinematicMode',
  ActorComponent: COMPONENT,
  PlayerCameraManager: `PCOwner ViewTarget PendingViewTarget DefaultFOV CameraStyle FadeAmount FadeColor ModifierList
    ViewPitchMin ViewPitchMax ViewYawMin ViewYawMax UpdateCamera StartCameraShake StopCameraShake StartCameraFade SetFOV
    ViewRollMin ViewRollMax FreeCamDistance FreeCamOffset ViewTargetOffset ColorScale FadeAlpha FadeTime LockedFOV
    DefaultAspectRatio DefaultModifiers TransformComponent GetCameraLocation GetCameraRotation GetFOVAngle GetViewTarget
    SetViewTarget UpdateViewTarget StopCameraFade StopAllCameraShakes UnlockFOV LimitViewPitch LimitViewYaw`,
  SpectatorPawn: `${PAWN} MovementComponent CollisionComponent MeshComponent BaseTurnRate BaseLookUpRate
    MoveForward MoveRight TurnAtRate LookUpAtRate`,
  WorldSubsystem: SUBSYSTEM,
  AbilitySystemComponent: `${COMPONENT} ActivatableAbilities SpawnedAttributes OwnerActor AvatarActor AbilityActorInfo
    ReplicationMode GiveAbility ClearAbility CancelAbility CancelAbilities TryActivateAbility InitAbilityActorInfo`,
  AttributeSet: `PreAttributeChange PostAttributeChange PreAttributeBaseChange PostAttributeBaseChange
    PreGameplayEffectExecute PostGameplayEffectExecute GetOwningActor GetOwningAbilitySystemComponent GetActorInfo`,
  GameplayAbility: `ActivateAbility EndAbility CancelAbility CommitAbility CanActivateAbility CheckCost CheckCooldown
    ApplyCost ApplyCooldown InputPressed InputReleased IsActive AbilityTags InstancingPolicy NetExecutionPolicy`,
  GameplayEffect:
    'DurationPolicy DurationMagnitude Period Modifiers Executions GameplayCues StackingType StackLimitCount',
  GameplayCue: 'OnExecute OnActive WhileActive OnRemove HandleGameplayCue GameplayCueTag GameplayCueName IsOverride',
  DataTable: 'Name OnPostDataImport OnDataTableChanged',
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
  // A parent's replicated property may have a notify, and its RPC or event has an `_Implementation`.
  return LANGUAGE_NAMES.has(name) || inherited.has(name.toLowerCase().replace(/^onrep_|_implementation$/, ''));
}

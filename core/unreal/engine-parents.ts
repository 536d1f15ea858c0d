import { BASES, type Base } from '../../schemas/base';
import { FACTS } from './facts';

/** Classes of the engine and of Epic's plugins that a game's class may derive from, by their base class. */
const INTERMEDIATE_CLASSES: Partial<Record<Base, string>> = {
  GameMode: 'AModularGameMode',
  GameModeBase: 'AModularGameModeBase AARSharedWorldGameMode AMoviePipelineGameMode',
  GameState: 'AModularGameState AARSharedWorldGameState',
  GameStateBase: 'AModularGameStateBase',
  PlayerState: 'AModularPlayerState',
  PlayerController: `ADebugCameraController AModularPlayerController ACommonPlayerController
    AARSharedWorldPlayerController ANoPawnPlayerController`,
  Pawn: 'ADefaultPawn AModularPawn AWheeledVehicle AWheeledVehiclePawn AModularVehiclePawn AGlobeAwareDefaultPawn',
  Character: 'APaperCharacter APaperZDCharacter AModularCharacter AArchVisCharacter AEQSTestingPawn',
  HUD: 'ADebugCameraHUD AAbilitySystemDebugHUD',
  UserWidget: `UCommonUserWidget UCommonActivatableWidget UCommonButtonBase UCommonBoundActionButton
    UCommonTabListWidgetBase UCommonRotator UEditorUtilityWidget`,
  GameInstance: 'UPlatformGameInstance UCommonGameInstance UAdvancedFriendsGameInstance',
  SaveGame: 'ULocalPlayerSaveGame UEnhancedInputUserSettings',
  Actor: `AInfo AController AStaticMeshActor ASkeletalMeshActor APlayerStart ATargetPoint ATriggerBase ATriggerBox
    ATriggerSphere ATriggerCapsule ATriggerVolume AVolume APhysicsVolume ACameraActor AWorldSettings ADecalActor
    APaperSpriteActor APaperFlipbookActor AGameplayAbilityTargetActor AGameplayAbilityTargetActor_Trace
    AGameplayAbilityWorldReticle ANavLinkProxy ANavigationObjectBase`,
  AIController: 'ADetourCrowdAIController AGridPathAIController AModularAIController',
  DataAsset: 'UPrimaryDataAsset',
  LocalPlayer: 'UCommonLocalPlayer ULocalPlayerSubsystem',
  ActorComponent: `USceneComponent UPrimitiveComponent UMeshComponent UStaticMeshComponent USkeletalMeshComponent
    UBoxComponent USphereComponent UCapsuleComponent UCameraComponent USpringArmComponent UWidgetComponent
    UMovementComponent UPawnMovementComponent UCharacterMovementComponent UProjectileMovementComponent
    UFloatingPawnMovement UInputComponent UEnhancedInputComponent UGameFrameworkComponent
    UPawnComponent UControllerComponent UPlayerStateComponent UGameStateComponent`,
  WorldSubsystem: 'UTickableWorldSubsystem',
  GameplayAbility: 'UGameplayAbility_CharacterJump UGameplayAbility_Montage',
  GameplayCue:
    'UGameplayCueNotify_Burst AGameplayCueNotify_Actor AGameplayCueNotify_BurstLatent AGameplayCueNotify_Looping',
};

const OTHER_NAMES: Partial<Record<Base, string>> = {
  GameplayCue: 'UGameplayCueNotify_Static',
  DataTable: 'FTableRowBase',
};

/** The C++ name of an engine class, such as `AGameMode` or `UUserWidget`. */
export const engineNameOf = (base: Base): string => OTHER_NAMES[base] ?? `${FACTS[base].prefix}${base}`;

/** The base that each class of the engine is, or derives from. */
export const ENGINE_PARENTS: ReadonlyMap<string, Base> = new Map(
  BASES.filter((base) => base !== 'Backend').flatMap((base) =>
    [engineNameOf(base), ...(INTERMEDIATE_CLASSES[base]?.split(/\s+/) ?? [])].map((name) => [name, base] as const),
  ),
);

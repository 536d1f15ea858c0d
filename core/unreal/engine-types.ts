/** The engine's classes and structs that a game might name a class after, without their prefix. */
const TYPES = `Object Class Struct Field Function Enum Interface Package Property MetaData Engine GameEngine World Level Model
  Layer Polys Selection Console Exporter Factory Commandlet Subsystem Channel Player LocalPlayer Actor Info Controller Pawn
  Character DefaultPawn SpectatorPawn HUD GameMode GameModeBase GameState GameStateBase GameSession GameInstance PlayerState
  PlayerController AIController PlayerCameraManager PlayerInput PlayerStart PlayerMuteList CheatManager SaveGame DamageType
  DamageEvent PointDamageEvent RadialDamageEvent HitResult OverlapResult GameNetworkManager GameUserSettings WorldSettings
  GameViewportClient OnlineSession AssetManager LocalMessage EngineMessage NetDriver NetConnection TimerHandle TouchInterface

  Brush BrushShape Volume Note Light PointLight SpotLight RectLight DirectionalLight SkyLight SkyAtmosphere VolumetricCloud
  ExponentialHeightFog AtmosphericFog LocalFogVolume WindDirectionalSource Emitter AmbientSound DecalActor CameraActor
  CineCameraActor CameraModifier CameraShakeBase CameraShakePattern CameraRig_Rail CameraRig_Crane TargetPoint TriggerBase
  TriggerBox TriggerSphere TriggerCapsule TriggerVolume BlockingVolume KillZVolume PainCausingVolume PhysicsVolume AudioVolume
  PostProcessVolume CameraBlockingVolume LevelStreamingVolume LevelStreaming LevelBounds LevelInstance LevelScriptActor
  LevelSequence LevelSequenceActor MovieScene Landscape LandscapeProxy StaticMeshActor SkeletalMeshActor SplineMeshActor
  TextRenderActor RadialForceActor PhysicsThruster PhysicsConstraintActor SceneCapture SceneCapture2D ReflectionCapture
  PlanarReflection NiagaraActor NiagaraSystem NiagaraEmitter CableActor WaterBody WaterZone WaterBodyLake WaterBodyOcean
  WaterBodyRiver GeometryCollection FieldSystem FoliageType GroupActor NavLinkProxy NavArea NavigationData NavigationPath
  RecastNavMesh CrowdManager DataLayer WorldPartition

  Skeleton SkeletalMesh SkeletalMeshSocket StaticMesh StaticMeshSocket Material MaterialInterface MaterialInstance Texture
  Texture2D TextureCube Font FontFace Canvas Blueprint Breakpoint DataAsset PrimaryDataAsset DataTable TableRowBase CurveTable
  CurveFloat CurveVector StringTable ObjectLibrary Timeline ParticleSystem ParticleEmitter PhysicalMaterial PhysicsAsset
  BodySetup BodyInstance ConstraintInstance CollisionProfile AnimInstance AnimMontage AnimSequence AnimNotify AnimNotifyState
  BlendSpace PoseAsset MorphTarget ControlRig Rig Node SoundBase SoundCue SoundWave SoundClass SoundMix SoundGroup AudioBus
  ReverbEffect DialogueVoice DialogueWave DialogueContext MediaPlayer MediaSource Distribution VectorField ForceFeedbackEffect
  BehaviorTree BlackboardData BlackboardEntry EnvQuery AISense AISystem AITask AIStimulus StateTree GameplayTask GameplayTag
  GameplayAbility GameplayEffect GameplayAttribute GameplayCueManager AttributeSet InputAction InputMappingContext InputChord
  InputModifier InputTrigger InputSettings PaperSprite PaperFlipbook PaperTileMap

  Visual Widget UserWidget WidgetTree WidgetAnimation Button Border Image Overlay Slider Spacer Throbber Viewport CheckBox
  ComboBox SpinBox ProgressBar TextBlock RichTextBlock EditableText EditableTextBox CanvasPanel GridPanel HorizontalBox
  VerticalBox ScrollBar ScrollBox SizeBox ScaleBox WrapBox StackBox RetainerBox ListView TileView TreeView MenuAnchor NamedSlot
  SafeZone PanelWidget PanelSlot WidgetSwitcher BackgroundBlur ExpandableArea InputKeySelector DragDropOperation

  ActorComponent SceneComponent PrimitiveComponent MeshComponent ShapeComponent BoxComponent SphereComponent CapsuleComponent
  StaticMeshComponent SkeletalMeshComponent ArrowComponent AudioComponent BillboardComponent BrainComponent BrushComponent
  BlackboardComponent BehaviorTreeComponent AIPerceptionComponent PathFollowingComponent PawnSensingComponent CableComponent
  CameraComponent SpringArmComponent ChildActorComponent DecalComponent InputComponent LightComponent PointLightComponent
  SpotLightComponent ModelComponent MovementComponent CharacterMovementComponent ProjectileMovementComponent SplineComponent
  RotatingMovementComponent NiagaraComponent ParticleSystemComponent PhysicsHandleComponent PhysicsSpringComponent
  PostProcessComponent RadialForceComponent TextRenderComponent TimelineComponent WidgetComponent WidgetInteractionComponent
  ForceFeedbackComponent AbilitySystemComponent GameplayTasksComponent BuoyancyComponent MoverComponent SynthComponent

  Key KeyEvent InputEvent PointerEvent Vector Vector2D Vector4 Rotator Quat Matrix Transform Plane Box Box2D Sphere Ray Color
  LinearColor Guid DateTime Timespan Timecode FrameRate IntPoint RandomStream Geometry Margin Anchors URL FilePath TextRange`;

/** A header with one of these names would hide the engine's or the system's, or could not exist on Windows. */
const HEADERS = `CoreMinimal Core UnrealNetwork TimerManager Math Time String Memory Signal Float Limits Assert Locale Process
  Windows Con Prn Aux Nul Com1 Com2 Com3 Com4 Lpt1 Lpt2 Lpt3`;

const STEMS = new Set(`${TYPES} ${HEADERS}`.toLowerCase().split(/\s+/));

/**
 * Whether the engine already uses a class's name. Unreal Header Tool ignores the prefix and the letter case, so `AKey`
 * clashes with the struct `FKey`.
 */
export const isEngineTypeName = (className: string): boolean => STEMS.has(className.slice(1).toLowerCase());

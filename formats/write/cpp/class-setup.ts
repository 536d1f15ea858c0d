import { owningActors } from '../../../core/project/class-facts';
import { classById } from '../../../core/project/classes';
import { travelOf } from '../../../core/project/conditions';
import { gameModesOnMaps, isOnMap, mapsOf, pinnedMapsOf, rosterClassOn } from '../../../core/project/maps';
import { isOneMode, rosterClass } from '../../../core/project/roster';
import type { RigPart } from '../../../core/scan/class-setup';
import { RIG_FIELDS } from '../../../core/scan/class-setup';
import { FACTS, isBody, isGameMode } from '../../../core/unreal/facts';
import { hasMovement, switchesOf } from '../../../core/unreal/rig';
import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { RosterSlot } from '../../../schemas/project-class';
import { type ProjectClass, ROSTER_SLOTS } from '../../../schemas/project-class';
import type { ClassDraft, Drafts } from './class-draft';
import { comment } from './cpp-text';

/** Writes what a class's constructor must say about the other classes, the network and the camera. */
export function addSetup(project: Project, draft: ClassDraft, drafts: Drafts, t: Translator): void {
  const { projectClass, parent } = draft;
  const facts = FACTS[projectClass.base];
  const parts = facts.prefix === 'A' ? partsOf(project, draft, drafts) : [];
  const isDefault = (slot: RosterSlot): boolean =>
    mapsOf(project).some((map) => rosterClassOn(project, map, slot) === projectClass);

  if (isGameMode(facts)) addDefaultClasses(project, draft, drafts, t);
  if (isGameMode(facts) && isInUse(project, projectClass)) addAssistant(project, draft, 'GameSession', drafts);
  if (isDefault('PlayerControllerClass')) addAssistant(project, draft, 'PlayerCameraManager', drafts);
  if (!parent && (projectClass.base === 'Actor' || projectClass.base === 'Pawn')) addRoot(draft);
  addNetSetup(draft, parts);
  addRelations(project, draft, drafts, t);
  const wantsCamera = isBody(facts) && (projectClass.rig || isDefault('DefaultPawnClass'));
  if (wantsCamera && !(draft.inheritedCamera && !projectClass.rig)) addRig(draft);
  for (const part of parts) addPart(draft, part);
}

const isInUse = (project: Project, mode: ProjectClass): boolean => gameModesOnMaps(project).includes(mode);

/** The components and attribute sets that an actor creates. It inherits those of its parents. */
function partsOf(project: Project, draft: ClassDraft, drafts: Drafts): ClassDraft[] {
  return [...drafts.values()].filter(({ projectClass }) => {
    if (!FACTS[projectClass.base].livesWithOwner || !projectClass.attachedTo) return false;
    const owners = owningActors(project, projectClass);
    return draft.lineage.findLast((each) => owners.includes(each.projectClass)) === draft;
  });
}

function addPart(actor: ClassDraft, part: ClassDraft): void {
  const isAbilitySystem = part.specialty === 'abilitySystem';
  const mode = actor.facts.clientOwned ? 'Mixed' : 'Minimal';
  const name = addSubobject(actor, part.name, part.stem.replace(/^(?=\d|_)/, 'Part'), `${part.stem}.h`, (member) =>
    isAbilitySystem
      ? [`${member}->SetIsReplicated(true);`, `${member}->SetReplicationMode(EGameplayEffectReplicationMode::${mode});`]
      : [],
  );
  actor.parts.set(part, name);
  if (part.copies.length > 0)
    actor.copies.push((destination) => `${name}->${part.local('CopyProperties')}(${destination}->${name});`);
  if (part.resets.length > 0) actor.resets.push(`${name}->${part.local('Reset')}();`);
}

/** A GameMode sets the slots that it names, and inherits the others. With one mode, it need not name any. */
function addDefaultClasses(project: Project, mode: ClassDraft, drafts: Drafts, t: Translator): void {
  const { projectClass } = mode;
  const fillsAll = isOneMode(project) && isInUse(project, projectClass);
  const roster = ROSTER_SLOTS.filter((slot) => fillsAll || projectClass.roster?.[slot]).flatMap((slot) => {
    const named = rosterClass(project, slot, projectClass);
    return named ? classAssignment(mode, slot, named, drafts, t) : [];
  });
  mode.setup.push(roster);
  const isSeamless = travelOf(project, projectClass) === 'seamless';
  const conditions = isSeamless ? comment([t('travel.seamless.conditions')], '/*') : [];
  mode.setup.push([...conditions, `bUseSeamlessTravel = ${isSeamless};`]);
}

function classAssignment(
  draft: ClassDraft,
  slot: string,
  named: ProjectClass,
  drafts: Drafts,
  t: Translator,
): string[] {
  const target = drafts.get(named);
  if (!target) return comment([`TODO: ${t('code.cpp.blueprint-slot', { slot, name: named.name })}`], '/*');
  draft.includes.add(`${target.stem}.h`);
  return [`${slot} = ${target.name}::StaticClass();`];
}

/** The engine spawns its own session or camera manager, unless the class that it assists names another. */
function addAssistant(
  project: Project,
  draft: ClassDraft,
  base: 'GameSession' | 'PlayerCameraManager',
  drafts: Drafts,
): void {
  const maps = pinnedMapsOf(project, draft.projectClass);
  const assistant = [...drafts.values()].find(
    ({ projectClass }) => projectClass.base === base && maps.every((map) => isOnMap(project, projectClass, map)),
  );
  if (!assistant) return;
  draft.includes.add(`${assistant.stem}.h`);
  draft.setup.push([`${base}Class = ${assistant.name}::StaticClass();`]);
}

function addRelations(project: Project, draft: ClassDraft, drafts: Drafts, t: Translator): void {
  const { possessedBy, ownedBy } = draft.projectClass;
  const [possessor, owner] = [classById(project, possessedBy), classById(project, ownedBy)];
  if (possessor?.base === 'AIController' && isBody(draft.facts)) {
    const assignment = classAssignment(draft, 'AIControllerClass', possessor, drafts, t);
    draft.setup.push([...assignment, 'AutoPossessAI = EAutoPossessAI::PlacedInWorldOrSpawned;']);
  }
  if (owner && draft.facts.ownable) {
    draft.setup.push([...comment([`TODO: ${t('code.cpp.set-owner', owner)}`], '/*'), 'bNetUseOwnerRelevancy = true;']);
  }
}

/** An actor without a root component has no position, and is relevant only to its owner. */
function addRoot(draft: ClassDraft): void {
  draft.includes.add('Components/SceneComponent.h');
  draft.setup.push([`RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("${draft.claim('Root')}"));`]);
}

/** Declares a component, creates it in the constructor, and returns the member's name. */
function addSubobject(
  draft: ClassDraft,
  type: string,
  wanted: string,
  header: string,
  more: (name: string) => string[] = () => [],
): string {
  const name = draft.claim(wanted, `Own${wanted}`);
  draft.includes.add(header);
  draft.pointees.add(type);
  draft.public.push([
    'UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Components")',
    `TObjectPtr<${type}> ${name};`,
  ]);
  draft.setup.push([`${name} = CreateDefaultSubobject<${type}>(TEXT("${name}"));`, ...more(name)]);
  return name;
}

function addRig(draft: ClassDraft): void {
  const switches = switchesOf(draft.projectClass);
  const set = (part: RigPart, path: string): string[] =>
    RIG_FIELDS.filter(([, on]) => on === part).map(([name, , field]) => `${path}${field} = ${switches[name]};`);
  draft.setup.push(set('body', ''));
  if (hasMovement(draft.projectClass)) {
    draft.includes.add('GameFramework/CharacterMovementComponent.h');
    draft.setup.push(set('movement', 'GetCharacterMovement()->'));
  }
  // A child sets its own switches, and keeps the camera that it inherits.
  if (draft.inheritedCamera) return;
  draft.hasCamera = true;
  const arm =
    switches.arm &&
    addSubobject(draft, 'USpringArmComponent', 'CameraBoom', 'GameFramework/SpringArmComponent.h', (name) => [
      `${name}->SetupAttachment(RootComponent);`,
      ...(switches.inheritPitch ? [] : [`${name}->SetRelativeRotation(FRotator(-60.0, 0.0, 0.0));`]),
      ...set('arm', `${name}->`),
    ]);
  addSubobject(draft, 'UCameraComponent', 'ViewCamera', 'Camera/CameraComponent.h', (name) => [
    `${name}->SetupAttachment(${arm ? `${arm}, USpringArmComponent::SocketName` : 'RootComponent'});`,
    ...set('camera', `${name}->`),
  ]);
}

/** Used if no card states a rate. It is enough for a progress bar to move smoothly. */
const DEFAULT_RAISED_HZ = 30;
/** An ability system on a PlayerState lags visibly unless it is sent as often as a body is. */
const ABILITY_SYSTEM_HZ = 100;

/** Adds the constructor's replication settings, as required by the cards of the actor and of its components. */
function addNetSetup(draft: ClassDraft, components: readonly ClassDraft[]): void {
  const cards = [draft, ...components].flatMap((each) => each.cards);
  const isNetworked = [draft, ...components].some(({ registrations, hasRpcs }) => registrations.length > 0 || hasRpcs);
  if (FACTS[draft.projectClass.base].prefix !== 'A') {
    if (isNetworked && draft.isComponent) draft.setup.push(['SetIsReplicatedByDefault(true);']);
    return;
  }
  const hasAbilities = components.some(({ specialty }) => specialty === 'abilitySystem');
  const least = hasAbilities && draft.facts.family === 'PlayerState' ? ABILITY_SYSTEM_HZ : 0;
  const rate = cards
    .filter(({ duties }) => duties.has('raise-update-rate'))
    .reduce((most, { needs }) => Math.max(most, Math.min(Math.ceil(needs.hz || DEFAULT_RAISED_HZ), 1000)), least);
  // On an actor that does not replicate, every machine has authority.
  const needsAuthority = cards.some(({ duties }) => duties.has('authority-only'));
  draft.setup.push([
    ...((isNetworked || needsAuthority || draft.facts.clientOwned) && draft.projectClass.base === 'Actor'
      ? ['bReplicates = true;']
      : []),
    ...(cards.some(({ duties }) => duties.has('always-relevant')) && draft.facts.hz ? ['bAlwaysRelevant = true;'] : []),
    ...(rate > 0 ? [`SetNetUpdateFrequency(${rate}.0f);`] : []),
  ]);
}

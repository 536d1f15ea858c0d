import { analyse } from '../../../core/analysis/analyse';
import { groupBy } from '../../../core/collections';
import { memberOf } from '../../../core/contract/member';
import { factsOf, owningActor } from '../../../core/project/class-facts';
import { classNamesOf } from '../../../core/project/class-names';
import { gameModeOf, rosterClass } from '../../../core/project/roster';
import { RIG_FIELDS, type RigPart } from '../../../core/scan/class-setup';
import { FACTS, isBody } from '../../../core/unreal/facts';
import { hasMovement, switchesOf } from '../../../core/unreal/rig';
import { message, type Translator } from '../../../messages/translator';
import { UserError } from '../../../messages/user-error';
import type { OutputFile } from '../../../schemas/files';
import type { Project } from '../../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../../schemas/project-class';
import { addFunction, addProperty } from './add-members';
import { addRpcs, type WrittenCard } from './add-rpcs';
import { ClassDraft, type EntryPoint, type PlannedCard, plannedCard } from './class-draft';
import { classFiles } from './class-files';
import { comment } from './cpp-text';

export const isModuleName = (name: string): boolean => /^[A-Za-z]\w*$/.test(name);

/** The module that a new Unreal project of this name would have. */
export function moduleOf({ name }: Pick<Project, 'name'>): string {
  return (
    name
      .normalize('NFKD')
      .replace(/[^A-Za-z0-9]/g, '')
      .replace(/^\d+/, '') || 'MyGame'
  );
}

/** A header and a source for each class that is not a Blueprint or a Backend. */
export function skeletonOf(project: Project, t: Translator, module = moduleOf(project)): OutputFile[] {
  if (!isModuleName(module)) throw new UserError(message('code.bad-module', { module }));
  const byClass = groupBy(analyse(project).cards.values(), ({ holder }) => holder?.classId);
  const drafts = new Map<ProjectClass, ClassDraft>();
  const cards = new Map<string, WrittenCard>();
  for (const [projectClass, name] of classNamesOf(project)) {
    const held = byClass.get(projectClass.id) ?? [];
    const symbols = held.map(({ requirement }) => memberOf(project, requirement.id).symbol);
    const draft = new ClassDraft(projectClass, name, factsOf(project, projectClass), symbols);
    drafts.set(projectClass, draft);
    for (const assessment of held) {
      const card = plannedCard(project, assessment, draft, t);
      cards.set(card.requirement.id, { ...card, entry: addCard(card, t) });
    }
  }

  const controller = rosterClass(project, 'PlayerControllerClass');
  addRpcs(project, cards, controller && drafts.get(controller), t);
  const [mode, body] = [gameModeOf(project), rosterClass(project, 'DefaultPawnClass')];
  for (const [projectClass, draft] of drafts) {
    const isActor = FACTS[projectClass.base].prefix === 'A';
    const components = [...drafts.values()].filter(
      (each) => isActor && each !== draft && owningActor(project, each.projectClass) === projectClass,
    );
    if (projectClass === mode) addDefaultClasses(project, draft, drafts, t);
    if (projectClass === mode) addAssistant(draft, 'GameSession', drafts);
    if (projectClass === controller) addAssistant(draft, 'PlayerCameraManager', drafts);
    if (projectClass.base === 'Actor' || projectClass.base === 'Pawn') addRoot(draft);
    addNetSetup(
      draft,
      components,
      [...cards.values()].filter((card) => card.draft === draft || components.includes(card.draft)),
    );
    if (isBody(FACTS[projectClass.base]) && (projectClass.rig || projectClass === body)) addRig(draft);
    for (const component of components) addComponent(draft, component);
  }
  return [...drafts.values()].flatMap((draft) => classFiles(draft, `${module.toUpperCase()}_API`, t));
}

/**
 * A rule that states a number yields both a tuning property, under the contract's name, and a function that uses it.
 */
function addCard(card: PlannedCard, t: Translator): EntryPoint {
  const { needs, member, requirement, draft } = card;
  if (needs.kind === 'data') return addProperty(card, t);
  const namesNumber = member.type !== 'void' && (needs.kind === 'rule' || requirement.type || !requirement.symbol);
  if (!namesNumber) return addFunction(card, member.symbol, t);
  addProperty(card, t);
  return addFunction(card, draft.claim(`Apply${member.symbol}`), t);
}

function addComponent(actor: ClassDraft, component: ClassDraft): void {
  const name = addSubobject(actor, component.name, component.stem.replace(/^(?=\d|_)/, 'Part'), `${component.stem}.h`);
  if (component.copies.length > 0)
    actor.copies.push((destination) => `${name}->${component.local('CopyProperties')}(${destination}->${name});`);
  if (component.resets.length > 0) actor.resets.push(`${name}->${component.local('Reset')}();`);
}

/** Used if no card states a rate. It is enough for a progress bar to move smoothly. */
const DEFAULT_RAISED_HZ = 30;

function addDefaultClasses(
  project: Project,
  mode: ClassDraft,
  drafts: ReadonlyMap<ProjectClass, ClassDraft>,
  t: Translator,
): void {
  const roster = ROSTER_SLOTS.flatMap((slot) => {
    const named = rosterClass(project, slot);
    const draft = named && drafts.get(named);
    if (!draft)
      return named ? comment([`TODO: ${t('code.cpp.blueprint-slot', { slot, name: named.name })}`], '/*') : [];
    mode.includes.add(`${draft.stem}.h`);
    return `${slot} = ${draft.name}::StaticClass();`;
  });
  const isSeamless = project.game.travel === 'seamless';
  const conditions = isSeamless ? comment([t('travel.seamless.conditions')], '/*') : [];
  mode.setup.push(roster, [...conditions, `bUseSeamlessTravel = ${isSeamless};`]);
}

/** The engine spawns its own session or camera manager, unless the class that it assists names another. */
function addAssistant(
  draft: ClassDraft,
  base: 'GameSession' | 'PlayerCameraManager',
  drafts: ReadonlyMap<ProjectClass, ClassDraft>,
): void {
  const assistant = [...drafts.values()].find(({ projectClass }) => projectClass.base === base);
  if (!assistant) return;
  draft.includes.add(`${assistant.stem}.h`);
  draft.setup.push([`${base}Class = ${assistant.name}::StaticClass();`]);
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

/** Adds the constructor's replication settings, as required by the cards of the actor and of its components. */
function addNetSetup(draft: ClassDraft, components: readonly ClassDraft[], cards: readonly PlannedCard[]): void {
  const isNetworked = [draft, ...components].some(({ registrations, hasRpcs }) => registrations.length > 0 || hasRpcs);
  if (draft.isComponent) {
    if (isNetworked) draft.setup.push(['SetIsReplicatedByDefault(true);']);
    return;
  }
  const rate = cards
    .filter(({ duties }) => duties.has('raise-update-rate'))
    .reduce((most, { needs }) => Math.max(most, Math.min(Math.ceil(needs.hz || DEFAULT_RAISED_HZ), 1000)), 0);
  // On an actor that does not replicate, every machine has authority.
  const needsAuthority = cards.some(({ duties }) => duties.has('authority-only'));
  draft.setup.push([
    ...((isNetworked || needsAuthority) && draft.projectClass.base === 'Actor' ? ['bReplicates = true;'] : []),
    ...(cards.some(({ duties }) => duties.has('always-relevant')) && draft.facts.hz ? ['bAlwaysRelevant = true;'] : []),
    ...(rate > 0 ? [`SetNetUpdateFrequency(${rate}.0f);`] : []),
  ]);
}

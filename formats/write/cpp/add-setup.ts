import { RIG_FIELDS, type RigPart } from '../../../core/code/rig-fields';
import { hasMovement, switchesOf } from '../../../core/engine/rig';
import { rosterClass } from '../../../core/project/roster';
import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../../schemas/project-class';
import type { ClassDraft } from './class-draft';
import { comment } from './cpp-text';
import type { PlannedCard } from './planned-card';

/** Used if no card states a rate. It is enough for a progress bar to move smoothly. */
const LIVELY_HZ = 30;

export function addRoster(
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
  mode.setup.push(roster, [`bUseSeamlessTravel = ${project.game.travel === 'seamless'};`]);
}

/** Declares a component, creates it in the constructor, and returns the member's name. */
export function addPart(
  draft: ClassDraft,
  type: string,
  wanted: string,
  header: string,
  more: (name: string) => string[] = () => [],
): string {
  const name = draft.claim(wanted);
  draft.includes.add(header);
  draft.pointees.add(type);
  draft.public.push([
    'UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Components")',
    `TObjectPtr<${type}> ${name};`,
  ]);
  draft.setup.push([`${name} = CreateDefaultSubobject<${type}>(TEXT("${name}"));`, ...more(name)]);
  return name;
}

export function addRig(draft: ClassDraft): void {
  const switches = switchesOf(draft.projectClass);
  const set = (part: RigPart, path: string): string[] =>
    RIG_FIELDS.filter(([, on]) => on === part).map(([name, , field]) => `${path}${field} = ${switches[name]};`);
  draft.setup.push(set('body', ''));
  if (hasMovement(draft.projectClass)) {
    draft.includes.add('GameFramework/CharacterMovementComponent.h');
    draft.setup.push(set('movement', 'GetCharacterMovement()->'));
  } else if (draft.projectClass.base === 'Pawn') {
    draft.setup.push(['RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));']);
  }
  const arm =
    switches.arm &&
    addPart(draft, 'USpringArmComponent', 'CameraBoom', 'GameFramework/SpringArmComponent.h', (name) => [
      `${name}->SetupAttachment(RootComponent);`,
      ...set('arm', `${name}->`),
    ]);
  addPart(draft, 'UCameraComponent', 'ViewCamera', 'Camera/CameraComponent.h', (name) => [
    `${name}->SetupAttachment(${arm ? `${arm}, USpringArmComponent::SocketName` : 'RootComponent'});`,
    ...set('camera', `${name}->`),
  ]);
}

/** Adds the constructor's replication settings, as required by the cards of the actor and of its components. */
export function addNetSetup(draft: ClassDraft, components: readonly ClassDraft[], cards: readonly PlannedCard[]): void {
  const isNetworked = [draft, ...components].some(({ registrations, hasRpcs }) => registrations.length > 0 || hasRpcs);
  if (draft.isComponent) {
    if (isNetworked) draft.setup.push(['SetIsReplicatedByDefault(true);']);
    return;
  }
  const rate = cards
    .filter(({ duties }) => duties.has('raise-update-rate'))
    .reduce((most, { needs }) => Math.max(most, Math.min(Math.ceil(needs.hz || LIVELY_HZ), 1000)), 0);
  draft.setup.push([
    ...(isNetworked && draft.projectClass.base === 'Actor' ? ['bReplicates = true;'] : []),
    ...(cards.some(({ duties }) => duties.has('always-relevant')) && draft.facts.hz ? ['bAlwaysRelevant = true;'] : []),
    ...(rate > 0 ? [`SetNetUpdateFrequency(${rate}.0f);`] : []),
  ]);
}

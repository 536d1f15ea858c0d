import { cppTypeOf } from '../../../core/contract/cpp-type';
import { cppValueOf } from '../../../core/contract/cpp-value';
import { attachmentsOf, isA } from '../../../core/project/hierarchy';
import { mapsOf, rosterClassOn } from '../../../core/project/maps';
import { isBody } from '../../../core/unreal/facts';
import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { ClassDraft, Drafts, EntryPoint, PlannedMember } from './class-draft';
import { braced, comment, initialiser, spaced } from './cpp-text';

/** The engine documents this macro, and leaves each game to define it. */
const ACCESSORS_MACRO = [
  '#ifndef ATTRIBUTE_ACCESSORS',
  '#define ATTRIBUTE_ACCESSORS(ClassName, PropertyName) \\',
  '\tGAMEPLAYATTRIBUTE_PROPERTY_GETTER(ClassName, PropertyName) \\',
  '\tGAMEPLAYATTRIBUTE_VALUE_GETTER(PropertyName) \\',
  '\tGAMEPLAYATTRIBUTE_VALUE_SETTER(PropertyName) \\',
  '\tGAMEPLAYATTRIBUTE_VALUE_INITTER(PropertyName)',
  '#endif',
];

/** Declares a number of an attribute set, with the accessors and the RepNotify that prediction needs. */
export function addAttribute(card: PlannedMember, remarks: readonly string[]): EntryPoint {
  const { draft, duties, member, category } = card;
  const { symbol } = member;
  const initial = initialiser('float', cppValueOf('float', member.value)?.value);
  const notify = duties.has('replicate') ? draft.claim(`OnRep_${symbol}`) : undefined;
  draft.headerIncludes.add('AbilitySystemComponent.h');
  draft.preamble.add(ACCESSORS_MACRO);
  for (const accessor of ['Get', 'Set', 'Init']) draft.claim(`${accessor}${symbol}`);
  draft.public.push([
    ...comment([...card.titles, ...remarks]),
    `UPROPERTY(${['BlueprintReadOnly', notify && `ReplicatedUsing = ${notify}`, category].filter(Boolean).join(', ')})`,
    `FGameplayAttributeData ${symbol} = ${initial};`,
    `ATTRIBUTE_ACCESSORS(${draft.name}, ${symbol})`,
  ]);
  if (notify) {
    const [condition, old] = [duties.has('owner-only') ? 'COND_OwnerOnly' : 'COND_None', draft.local('OldValue')];
    draft.registrations.push(
      `DOREPLIFETIME_CONDITION_NOTIFY(${draft.name}, ${symbol}, ${condition}, REPNOTIFY_Always);`,
    );
    draft.addFunction({
      name: notify,
      parameters: `const FGameplayAttributeData& ${old}`,
      specifiers: [],
      body: [`GAMEPLAYATTRIBUTE_REPNOTIFY(${draft.name}, ${symbol}, ${old});`],
      access: 'protected',
    });
  }
  if (duties.has('copy-properties'))
    draft.copies.push((destination) => `${destination}->Init${symbol}(Get${symbol}());`);
  if (duties.has('clear-in-reset')) draft.resets.push(`Init${symbol}(${initial});`);
  if (duties.has('clear-on-respawn')) draft.respawns.push(`Set${symbol}(${initial});`);
  return {
    name: `Set${symbol}`,
    parameters: [['NewValue', cppTypeOf({ type: 'float', value: '' }, true)]],
    statement: `Set${symbol}(${draft.local('NewValue')});`,
  };
}

/** Writes how each ability activates, and how each ability system is reached, granted and given its body. */
export function addAbilitySystems(project: Project, drafts: Drafts, t: Translator): void {
  for (const draft of drafts.values()) {
    if (draft.specialty === 'ability' && !draft.parent) addActivation(draft, t);
    if (draft.specialty === 'abilitySystem') addGranting(project, draft, drafts);
    if (draft.respawns.length > 0) draft.addMethod(`void ${draft.local('ResetForRespawn')}()`, draft.respawns);
    const system = abilitySystemOf(draft);
    if (system?.owner === draft) addInterface(draft, [`return ${system.member};`]);
    if (system?.owner === draft && isBody(draft.facts)) addPossession(draft, system, 'this');
  }
  const pairs = mapsOf(project).map((map) =>
    (['DefaultPawnClass', 'PlayerStateClass'] as const).flatMap((slot) => rosterClassOn(project, map, slot) ?? []),
  );
  const served = new Set<ClassDraft>();
  for (const [body, state] of pairs.map((pair) => pair.map((each) => drafts.get(each)))) {
    const system = state && abilitySystemOf(state);
    if (!body || !system || served.has(body) || abilitySystemOf(body)) continue;
    served.add(body);
    const owner = body.local('AbilityOwner');
    const fetch = `${system.owner.name}* ${owner} = GetPlayerState<${system.owner.name}>()`;
    body.includes.add(`${system.owner.stem}.h`);
    addInterface(body, [`${fetch};`, `return ${owner} ? ${owner}->GetAbilitySystemComponent() : nullptr;`]);
    addPossession(body, system, owner, fetch);
  }
}

interface AbilitySystem {
  readonly owner: ClassDraft;
  readonly component: ClassDraft;
  /** The owner's member that holds it. */
  readonly member: string;
}

function abilitySystemOf(actor: ClassDraft): AbilitySystem | undefined {
  return actor.lineage.flatMap((owner) =>
    [...owner.parts].flatMap(([component, member]) =>
      component.specialty === 'abilitySystem' ? { owner, component, member } : [],
    ),
  )[0];
}

function addInterface(actor: ClassDraft, body: readonly string[]): void {
  actor.interfaces.add('IAbilitySystemInterface');
  actor.headerIncludes.add('AbilitySystemInterface.h');
  actor.addMethod('UAbilitySystemComponent* GetAbilitySystemComponent() const', body, 'override');
}

/** The server learns of a possession in `PossessedBy`, and a client when the body's PlayerState arrives. */
function addPossession(
  body: ClassDraft,
  { owner, component, member }: AbilitySystem,
  from: string,
  fetch?: string,
): void {
  const reach = (part: string): string => (fetch ? `${from}->${part}` : part);
  const guarded = (lines: string[]): string[] => (fetch ? braced(`if (${fetch})`, lines) : lines);
  const resetting = [...owner.parts].filter(([part]) => part.respawns.length > 0);
  for (const part of [component, ...resetting.map(([each]) => each)]) body.includes.add(`${part.stem}.h`);
  const init = `${reach(member)}->InitAbilityActorInfo(${from}, this);`;
  const onServer = [
    init,
    `${reach(member)}->${component.local('GrantStartingAbilities')}();`,
    ...resetting.map(([part, name]) => `${reach(name)}->${part.local('ResetForRespawn')}();`),
  ];
  const controller = body.local('NewController');
  const overriding = (signature: string, call: string, lines: string[]): void =>
    body.addMethod(`void ${signature}`, spaced([[`Super::${call};`], guarded(lines)]), 'override');
  overriding(`PossessedBy(AController* ${controller})`, `PossessedBy(${controller})`, onServer);
  if (body.facts.clientOwned) overriding('OnRep_PlayerState()', 'OnRep_PlayerState()', [init]);
}

/** An ability system on PlayerState outlives the body, so an ability that it has already is not granted again. */
function addGranting(project: Project, system: ClassDraft, drafts: Drafts): void {
  const abilities = [...drafts.values()].filter(
    ({ specialty, projectClass }) =>
      specialty === 'ability' &&
      attachmentsOf(project, projectClass).some(({ id }) => isA(project, system.projectClass, id)),
  );
  for (const { stem } of abilities) system.includes.add(`${stem}.h`);
  const grants = abilities.map(({ name }) =>
    braced(`if (!FindAbilitySpecFromClass(${name}::StaticClass()))`, [
      `GiveAbility(FGameplayAbilitySpec(${name}::StaticClass()));`,
    ]),
  );
  system.addMethod(`void ${system.local('GrantStartingAbilities')}()`, spaced(grants));
}

function addActivation(ability: ClassDraft, t: Translator): void {
  const policy = ability.facts.clientOwned ? 'LocalPredicted' : 'ServerOnly';
  ability.setup.push([
    'InstancingPolicy = EGameplayAbilityInstancingPolicy::InstancedPerActor;',
    `NetExecutionPolicy = EGameplayAbilityNetExecutionPolicy::${policy};`,
    ...(ability.registrations.length > 0
      ? ['ReplicationPolicy = EGameplayAbilityReplicationPolicy::ReplicateYes;']
      : []),
  ]);
  const [handle, actor, info, event] = ['Handle', 'ActorInfo', 'ActivationInfo', 'TriggerEventData'].map((each) =>
    ability.local(each),
  );
  const context = `${handle}, ${actor}, ${info}`;
  const parameters = `const FGameplayAbilitySpecHandle ${handle}, const FGameplayAbilityActorInfo* ${actor}, const FGameplayAbilityActivationInfo ${info}, const FGameplayEventData* ${event}`;
  const body = spaced([
    braced(`if (!CommitAbility(${context}))`, [`EndAbility(${context}, true, true);`, 'return;']),
    comment([`TODO: ${t('code.cpp.activate')}`], '/*'),
    [`EndAbility(${context}, true, false);`],
  ]);
  ability.addMethod(`void ActivateAbility(${parameters})`, body, 'override');
}

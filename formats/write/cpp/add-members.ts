import { cppParametersOf } from '../../../core/contract/cpp-parameters';
import { type CppType, cppTypeOf } from '../../../core/contract/cpp-type';
import { cppValueOf } from '../../../core/contract/cpp-value';
import { declarationOf } from '../../../core/contract/member';
import type { DutyId } from '../../../core/unreal/duties';
import { isBody, isReplicated } from '../../../core/unreal/facts';
import { isConstant } from '../../../core/unreal/needs';
import type { Translator } from '../../../messages/translator';
import { addAttribute } from './ability-system';
import type { ClassDraft, EntryPoint, PlannedCard, PlannedMember, WrittenCard } from './class-draft';
import { taggedText } from './class-draft';
import { comment, initialiser, spaced } from './cpp-text';

const IMPLEMENTED_DUTIES: readonly DutyId[] = [
  'replicate',
  'owner-only',
  'keep-unreplicated',
  'copy-properties',
  'clear-in-reset',
  'always-relevant',
  'raise-update-rate',
  'server-rpc',
  'request-via-controller',
  'init-ability-actor-info',
];

/**
 * Declares a card's property and implements its duties. A number stated by a rule or an action is a tuning value, and
 * has no duties.
 */
export function addProperty(card: PlannedMember, t: Translator): EntryPoint {
  const { draft, member, needs } = card;
  const { symbol, value } = member;
  const isData = needs.kind === 'data';
  const isTuning = !isData || isConstant(needs);
  const hasDuty = (duty: DutyId): boolean => card.duties.has(duty);
  const type = cppTypeOf(member, hasDuty('replicate'));
  const initial = cppValueOf(type.text, value);
  const literal = initialiser(type.text, initial?.value);
  const isNumber = /^(?:float|double|u?int\d+)$/.test(type.text) || member.type === 'FGameplayAttributeData';
  if (draft.specialty === 'attributes' && isNumber && !isTuning) {
    return addAttribute(card, card.dutiesLeft([...IMPLEMENTED_DUTIES, 'clear-on-respawn']));
  }
  const notify = hasDuty('replicate') ? draft.claim(`OnRep_${symbol}`) : undefined;

  const specifiers = [
    draft.isStruct ? 'EditAnywhere' : isTuning ? 'EditDefaultsOnly' : 'VisibleInstanceOnly',
    type.isForBlueprints && (isTuning || notify ? 'BlueprintReadOnly' : 'BlueprintReadWrite'),
    notify && `ReplicatedUsing = ${notify}`,
    hasDuty('save-to-slot') && 'SaveGame',
    card.category,
    initial?.units && `meta = (Units = "${initial.units}")`,
  ].filter(Boolean);
  const remarks = [
    ...(card.requirement.value ? [t('code.cpp.value', { value })] : []),
    ...(value && !initial ? [`TODO: ${t('code.cpp.set-value', { type: type.text, value })}`] : []),
    ...(hasDuty('keep-unreplicated') ? [t('code.cpp.secret')] : []),
    ...(type.remark ? [`TODO: ${t(`code.cpp.type.${type.remark}`, { type: member.type, value })}`] : []),
    ...(isData ? card.dutiesLeft(IMPLEMENTED_DUTIES) : []),
  ];
  draft[notify ? 'protected' : 'public'].push([
    ...comment([...card.titles, ...remarks]),
    `UPROPERTY(${specifiers.join(', ')})`,
    `${type.text} ${symbol}${literal ? ` = ${literal}` : ''};`,
  ]);
  for (const pointee of type.pointees) draft.pointees.add(pointee);
  if (hasDuty('copy-properties')) draft.copies.push((destination) => `${destination}->${symbol} = ${symbol};`);
  if (hasDuty('clear-in-reset')) draft.resets.push(`${symbol} = ${literal ?? '{}'};`);

  const name = symbol.replace(/^b(?=[A-Z])/, '');
  const entry = { name: `Set${name}`, ...assignmentTo(card, type) };
  return notify ? addReplication(card, type, name, notify, entry) : entry;
}

/** No RPC can take a map or a set, so a map is set one entry at a time, and a set from an array. */
function assignmentTo({ draft, member: { symbol } }: PlannedMember, type: CppType): Omit<EntryPoint, 'name'> {
  const sent = (written: string): CppType => cppTypeOf({ type: written, value: '' }, true);
  const newValue = draft.local('NewValue');
  const [, key, element] = /^TMap<(.+), (.+)>$/.exec(type.text) ?? [];
  if (key && element) {
    const statement = `${symbol}.Add(${draft.local('Key')}, ${newValue});`;
    return {
      parameters: [
        ['Key', sent(key)],
        ['NewValue', sent(element)],
      ],
      statement,
    };
  }
  const whole = sent(type.text);
  // A set of TObjectPtr cannot be made from an array of plain pointers directly.
  const array = type.pointees.length > 0 ? `${whole.text}(${newValue})` : newValue;
  const statement = `${symbol} = ${type.text.startsWith('TSet<') ? `${type.text}(${array})` : newValue};`;
  return { parameters: [['NewValue', whole]], statement };
}

/** In C++ a RepNotify runs only on clients, so the setter calls it on the server. */
function addReplication(
  card: PlannedMember,
  type: CppType,
  name: string,
  notify: string,
  assignment: EntryPoint,
): EntryPoint {
  const { draft, category, member } = card;
  const [getter, setter, delegate] = [
    draft.claim(`Get${name}`, `GetCurrent${name}`),
    draft.claim(`Set${name}`, `SetCurrent${name}`),
    draft.claim(`On${name}Changed`, `OnCurrent${name}Changed`),
  ];
  draft.accessors.set(member.symbol, [`${getter}()`, `${setter}()`, delegate]);
  const isOwnerOnly = card.duties.has('owner-only');
  draft.registrations.push(
    isOwnerOnly
      ? `DOREPLIFETIME_CONDITION(${draft.name}, ${member.symbol}, COND_OwnerOnly);`
      : `DOREPLIFETIME(${draft.name}, ${member.symbol});`,
  );
  // An array of TObjectPtr converts to one of plain pointers only as a copy.
  const result = type.pointees.length > 0 ? type.parameterType.replace(/^const |&$/g, '') : type.parameterType;
  draft.public.push([`${result} ${getter}() const { return ${member.symbol}; }`]);
  draft.addFunction({
    name: setter,
    parameters: `${type.parameterType} ${draft.local('NewValue')}`,
    specifiers: type.isForBlueprints ? ['BlueprintCallable', 'BlueprintAuthorityOnly', category] : [],
    body: spaced([draft.authorityGuard, [assignment.statement, `${notify}();`]]),
  });
  draft.preamble.add(draft.delegateDeclaration);
  draft.public.push([`UPROPERTY(BlueprintAssignable, ${category})`, `${draft.delegateType} ${delegate};`]);
  draft.addFunction({ name: notify, specifiers: [], body: [`${delegate}.Broadcast();`], access: 'protected' });
  return { ...assignment, statement: `${setter}(${draft.local('NewValue')});` };
}

/** Returns the call that checks for the local player, if the class has one. */
function localTestOf({ facts, isPart }: ClassDraft): string | undefined {
  if (isPart) return undefined;
  if (isBody(facts)) return 'IsLocallyControlled()';
  return facts.family === 'PlayerController' ? 'IsLocalController()' : undefined;
}

/** An event's own function becomes the RPC if its class can send one. */
function rpcOf({ duties, draft, needs, member }: PlannedMember): 'NetMulticast' | 'Client' | undefined {
  if (!draft.sendsRpcs || member.type !== 'void') return undefined;
  if (duties.has('multicast') && isReplicated(draft.facts)) return 'NetMulticast';
  return duties.has('client-rpc') && draft.facts.clientOwned && needs.seenBy === 'owner' ? 'Client' : undefined;
}

interface Signature {
  readonly returns: string;
  readonly parameters: EntryPoint['parameters'];
  /** The parameters as they are declared. */
  readonly declared: string;
  readonly isForBlueprints: boolean;
  readonly remarks: readonly string[];
}

/** What is not valid in Unreal is left out of the signature, and named in a TODO. */
function signatureOf({ draft, member }: PlannedMember, t: Translator): Signature {
  const given = cppParametersOf(member.params ?? '');
  const result = member.type === 'void' ? undefined : cppTypeOf({ type: member.type, value: '' }, false);
  const returned = result?.remark === 'unknown' ? undefined : result;
  const types = [...(given ?? []).map(({ type }) => type), ...(returned ? [returned] : [])];
  for (const pointee of types.flatMap(({ pointees }) => pointees)) draft.pointees.add(pointee);
  const remarks = [
    ...(given && result === returned ? [] : [t('code.cpp.bad-signature', { signature: declarationOf(member) })]),
    ...types.flatMap(({ remark, text }) => (remark === 'include' ? t('code.cpp.type.include', { type: text }) : [])),
  ];
  return {
    returns: returned?.parameterType.replace(/^const |&$/g, '') ?? 'void',
    parameters: (given ?? []).map(({ name, type }) => [name, type]),
    declared: (given ?? []).map(({ name, type }) => `${type.parameterType} ${draft.local(name)}`).join(', '),
    isForBlueprints: types.every(({ isForBlueprints }) => isForBlueprints),
    remarks: remarks.map((each) => `TODO: ${each}`),
  };
}

const callOf = (draft: ClassDraft, name: string, { parameters }: Pick<EntryPoint, 'parameters'>): string =>
  `${name}(${parameters.map(([each]) => draft.local(each)).join(', ')});`;

/** Declares a card's function, with its guards written and a TODO for its body. */
export function addFunction(card: PlannedMember, name: string, t: Translator): EntryPoint {
  const { draft, duties, titles, category, requirement } = card;
  const signature = signatureOf(card, t);
  const { returns, parameters } = signature;
  const isSendable = parameters.every(([, { text }]) => !/^T(?:Map|Set)</.test(text));
  const rpc = isSendable ? rpcOf(card) : undefined;
  const localTest = duties.has('local-only') ? localTestOf(draft) : undefined;
  const done: DutyId[] = ['authority-only'];
  if (isSendable) done.push('server-rpc', 'request-via-controller');
  if (rpc) done.push('multicast', 'client-rpc');
  if (localTest) done.push('local-only');
  const stated =
    requirement.value && name === card.member.symbol ? [t('code.cpp.value', { value: requirement.value })] : [];
  draft.addFunction({
    name,
    returns,
    parameters: signature.declared,
    isVirtual: draft.descendants.length > 0 && !rpc,
    above: comment([...titles, ...stated, ...signature.remarks]),
    specifiers: [
      ...(rpc ? [rpc, 'Reliable'] : []),
      ...(signature.isForBlueprints ? ['BlueprintCallable', category] : []),
    ],
    body: spaced([
      duties.has('authority-only') ? draft.returnUnless(draft.authorityTest, returns) : [],
      localTest ? draft.returnUnless(localTest, returns) : [],
      comment([`TODO ${taggedText(requirement)}`, ...card.dutiesLeft(done)], '/*'),
      returns === 'void' ? [] : ['return {};'],
    ]),
  });
  return { name, parameters, statement: callOf(draft, name, signature), isRpc: rpc !== undefined };
}

/** A card that names a parent's function overrides it, and one that names a parent's property may give it a value. */
export function addOverride(card: PlannedMember, { entry, duties }: WrittenCard, t: Translator): EntryPoint {
  const { draft, member, titles, requirement } = card;
  if (!member.isFunction) {
    const type = cppTypeOf(member, duties.has('replicate')).text;
    const value = cppValueOf(type, member.value)?.value;
    if (value !== undefined) draft.setup.push([`${member.symbol} = ${initialiser(type, value)};`]);
    draft.responsibilities.push({ id: requirement.id, lines: titles });
    return entry;
  }
  const { returns, declared } = signatureOf(card, t);
  const name = entry.isRpc ? `${member.symbol}_Implementation` : member.symbol;
  const toParent = `${returns === 'void' ? '' : 'return '}Super::${callOf(draft, name, entry)}`;
  const body = [...comment([`TODO ${taggedText(requirement)}`], '/*'), toParent];
  draft.addMethod(`${returns} ${name}(${declared})`, body, 'override', comment(titles));
  return entry;
}

/** A card with no member is a paragraph of its class's comment. */
export function addResponsibility(card: PlannedCard, t: Translator): undefined {
  const { draft, titles, needs, requirement, dutiesLeft } = card;
  const stated = requirement.value ? [t('code.cpp.value', { value: requirement.value })] : [];
  const unnamed = needs.kind === 'data' ? [`TODO: ${t('code.cpp.needs-name')}`] : [];
  draft.responsibilities.push({ id: requirement.id, lines: [...titles, ...stated, ...unnamed, ...dutiesLeft([])] });
}

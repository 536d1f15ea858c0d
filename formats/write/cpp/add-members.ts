import { type CppType, cppTypeOf } from '../../../core/contract/cpp-type';
import { cppValueOf } from '../../../core/contract/cpp-value';
import type { DutyId } from '../../../core/unreal/duties';
import { isBody, isReplicated } from '../../../core/unreal/facts';
import { isConstant } from '../../../core/unreal/needs';
import type { Translator } from '../../../messages/translator';
import type { ClassDraft, EntryPoint, PlannedCard } from './class-draft';
import { braced, comment, initialiser, spaced } from './cpp-text';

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
];

/**
 * Declares a card's property and implements its duties. A number stated by a rule or an action is a tuning value, and
 * has no duties.
 */
export function addProperty(card: PlannedCard, t: Translator): EntryPoint {
  const { draft, member, needs } = card;
  const { symbol, value } = member;
  const isData = needs.kind === 'data';
  const isTuning = !isData || isConstant(needs);
  const hasDuty = (duty: DutyId): boolean => card.duties.has(duty);
  const type = cppTypeOf(member, hasDuty('replicate'));
  const initial = cppValueOf(type.text, value);
  const literal = initialiser(type.text, initial?.value);
  const notify = hasDuty('replicate') ? draft.claim(`OnRep_${symbol}`) : undefined;

  const specifiers = [
    isTuning ? 'EditDefaultsOnly' : 'VisibleInstanceOnly',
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
    ...comment([card.title, ...remarks]),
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
function assignmentTo({ draft, member: { symbol } }: PlannedCard, type: CppType): Omit<EntryPoint, 'name'> {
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
  card: PlannedCard,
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
  draft.public.push([`UPROPERTY(BlueprintAssignable, ${category})`, `${draft.delegateType} ${delegate};`]);
  draft.addFunction({ name: notify, specifiers: [], body: [`${delegate}.Broadcast();`], access: 'protected' });
  return { ...assignment, statement: `${setter}(${draft.local('NewValue')});` };
}

/** Returns the call that checks for the local player, if the class has one. */
function localTestOf({ facts, isComponent }: ClassDraft): string | undefined {
  if (isComponent) return undefined;
  if (isBody(facts)) return 'IsLocallyControlled()';
  return facts.family === 'PlayerController' ? 'IsLocalController()' : undefined;
}

/** An event's own function becomes the RPC if its class can send one. */
function rpcOf({ duties, draft, needs }: PlannedCard): 'NetMulticast' | 'Client' | undefined {
  if (duties.has('multicast') && isReplicated(draft.facts)) return 'NetMulticast';
  return duties.has('client-rpc') && draft.facts.clientOwned && needs.seenBy === 'owner' ? 'Client' : undefined;
}

/** Declares a card's function, with its guards written and a TODO for its body. */
export function addFunction(card: PlannedCard, name: string, t: Translator): EntryPoint {
  const { draft, duties, title, category, requirement } = card;
  const rpc = rpcOf(card);
  const localTest = duties.has('local-only') ? localTestOf(draft) : undefined;
  const done: DutyId[] = ['server-rpc', 'request-via-controller', 'authority-only'];
  if (rpc) done.push('multicast', 'client-rpc');
  if (localTest) done.push('local-only');
  const stated =
    requirement.value && name === card.member.symbol ? [t('code.cpp.value', { value: requirement.value })] : [];
  draft.addFunction({
    name,
    above: comment([title, ...stated]),
    specifiers: [...(rpc ? [rpc, 'Reliable'] : []), 'BlueprintCallable', category],
    body: spaced([
      duties.has('authority-only') ? draft.authorityGuard : [],
      localTest ? braced(`if (!${localTest})`, ['return;']) : [],
      comment([`TODO ${title}`, ...card.dutiesLeft(done)], '/*'),
    ]),
  });
  return { name, parameters: [], statement: `${name}();`, isRpc: rpc !== undefined };
}

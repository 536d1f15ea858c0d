import type { DutyId } from '../../../core/duties/duties';
import { isConstant } from '../../../core/framework/need-terms';
import type { Translator } from '../../../messages/translator';
import { comment, spaced } from './cpp-text';
import { type CppType, cppTypeOf } from './cpp-type';
import { cppValueOf } from './cpp-value';
import type { Entry, PlannedCard } from './planned-card';

const DONE: readonly DutyId[] = [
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
export function addProperty(card: PlannedCard, t: Translator): Entry {
  const { draft, member, needs } = card;
  const { symbol, value } = member;
  const isData = needs.kind === 'data';
  const isTuning = !isData || isConstant(needs);
  const hasDuty = (duty: DutyId): boolean => card.duties.has(duty);
  const type = cppTypeOf(member.type, hasDuty('replicate'));
  const { literal, units } = cppValueOf(type.text, value);
  const notify = hasDuty('replicate') ? draft.claim(`OnRep_${symbol}`) : undefined;

  const specifiers = [
    isTuning ? 'EditDefaultsOnly' : 'VisibleInstanceOnly',
    type.isForBlueprints && (isTuning || notify ? 'BlueprintReadOnly' : 'BlueprintReadWrite'),
    notify && `ReplicatedUsing = ${notify}`,
    hasDuty('save-to-slot') && 'SaveGame',
    card.category,
    units && `meta = (Units = "${units}")`,
  ].filter(Boolean);
  const remarks = [
    ...(card.requirement.value ? [t('code.cpp.value', { value })] : []),
    ...(hasDuty('keep-unreplicated') ? [t('code.cpp.secret')] : []),
    ...(type.remark ? [`TODO: ${t(`code.cpp.type.${type.remark}`, { type: member.type })}`] : []),
    ...(isData ? card.dutiesLeft(DONE) : []),
  ];
  draft[notify ? 'protected' : 'public'].push([
    ...comment([card.title, ...remarks]),
    `UPROPERTY(${specifiers.join(', ')})`,
    `${type.text} ${symbol}${literal ? ` = ${literal}` : ''};`,
  ]);
  for (const pointee of type.pointees) draft.pointees.add(pointee);
  if (hasDuty('copy-properties')) draft.copies.push((destination) => `${destination}->${symbol} = ${symbol};`);
  if (hasDuty('clear-in-reset')) draft.resets.push(`${symbol} = ${literal ?? '{}'};`);

  const newValue = draft.local('NewValue');
  const name = symbol.replace(/^b(?=[A-Z])/, '');
  const entry = { name: `Set${name}`, parameters: `${type.passed} ${newValue}`, statement: `${symbol} = ${newValue};` };
  return notify ? addReplication(card, type, name, notify, entry) : entry;
}

/** In C++ a RepNotify runs only on clients, so the setter calls it on the server. */
function addReplication(card: PlannedCard, type: CppType, name: string, notify: string, assignment: Entry): Entry {
  const { draft, category, member } = card;
  const [getter, setter, delegate] = [
    draft.claim(`Get${name}`),
    draft.claim(`Set${name}`),
    draft.claim(`On${name}Changed`),
  ];
  const isOwnerOnly = card.duties.has('owner-only');
  draft.registrations.push(
    isOwnerOnly
      ? `DOREPLIFETIME_CONDITION(${draft.name}, ${member.symbol}, COND_OwnerOnly);`
      : `DOREPLIFETIME(${draft.name}, ${member.symbol});`,
  );
  // An array of TObjectPtr converts to one of plain pointers only as a copy.
  const result = type.pointees.length > 0 ? type.passed.replace(/^const |&$/g, '') : type.passed;
  draft.public.push([`${result} ${getter}() const { return ${member.symbol}; }`]);
  draft.addFunction({
    name: setter,
    parameters: assignment.parameters,
    specifiers: type.isForBlueprints ? ['BlueprintCallable', 'BlueprintAuthorityOnly', category] : [],
    body: spaced([draft.authorityGuard, [assignment.statement, `${notify}();`]]),
  });
  draft.public.push([`UPROPERTY(BlueprintAssignable, ${category})`, `${draft.delegateType} ${delegate};`]);
  draft.addFunction({ name: notify, specifiers: [], body: [`${delegate}.Broadcast();`], access: 'protected' });
  return { ...assignment, statement: `${setter}(${draft.local('NewValue')});` };
}

import { message } from '../../../messages/translator';
import type { Requirement } from '../../../schemas/requirement';
import { cppParametersOf } from '../../contract/cpp-parameters';
import { cppTypeOf, spellingOf } from '../../contract/cpp-type';
import { cppValueOf, hasValue, statedValueOf } from '../../contract/cpp-value';
import { initialValueIn } from '../class-setup';
import type { CodeClass, CodeProperty } from '../scan';
import { blueprintTypeKey } from './blueprint-pairing';
import { type CodeMember, type Comparison, type Drift, isProperty, qualifiedName } from './drift';
import { expectedMember, isTagged, type Pairing } from './pairing';

const ZERO = /^(?:0|false|nullptr|\{\})$|::Zero/;
const SAME: Comparison = { drift: [], notCompared: [] };
const notCompared = (what: 'type' | 'value' | 'body'): Comparison => ({
  drift: [],
  notCompared: [message(`code.not-compared.${what}`)],
});

function difference(
  field: 'type' | 'value' | 'params',
  card: Requirement,
  found: CodeMember,
  about: { agreed: string; asBuilt: string },
  place: Drift['place'],
): Comparison {
  const drift: Drift = {
    rule: `code-other-${field}`,
    severity: card[field] ? 'error' : 'warning',
    card,
    asBuilt: about.asBuilt,
    place,
    message: message(`code.other-${field}`, { member: qualifiedName(found), ...about }),
    reason: message(`code.other-${field}.reason`),
  };
  return { drift: [drift], notCompared: [] };
}

function isSameType({ holder }: CodeMember, agreed: string, asBuilt: string): boolean {
  const keyOf = (type: string): string => (holder.asset ? blueprintTypeKey(spellingOf(type)) : spellingOf(type));
  return keyOf(agreed) === keyOf(asBuilt);
}

/** A type that Septet only proposed binds only a member that was written from the card, as its comment shows. */
function compareType({ project }: Pairing, card: Requirement, found: CodeMember<CodeProperty>): Comparison {
  const member = expectedMember(project, card.id);
  const declarable = cppTypeOf(member, false);
  const allowed = [member.type, declarable.text, cppTypeOf(member, true).text];
  const asBuilt = found.member.type;
  const isAttribute = asBuilt === 'FGameplayAttributeData' && /^(?:float|double|u?int\d+)$/.test(declarable.text);
  if (isAttribute || allowed.some((each) => isSameType(found, each, asBuilt))) return SAME;
  if (declarable.remark === 'unknown' || !(card.type || isTagged(found, card))) return notCompared('type');
  return difference('type', card, found, { agreed: member.type, asBuilt }, found.member);
}

/** A number that Septet only read in a card's text may be a limit, so a property that starts at zero is no drift. */
function compareValue(
  { project, scan }: Pairing,
  card: Requirement,
  found: CodeMember<CodeProperty>,
  codeClass: CodeClass,
): Comparison {
  const { value: agreed } = expectedMember(project, card.id);
  const initial = initialValueIn(scan, codeClass, found.member);
  if (!agreed) return initial && !ZERO.test(statedValueOf(initial.value)) ? notCompared('value') : SAME;
  const matches = initial && hasValue(initial.value, agreed);
  if (matches) return SAME;
  if (!initial || matches === undefined) return notCompared('value');
  const value = statedValueOf(initial.value);
  if (value === '0' && !card.value && !isTagged(found, card)) return notCompared('value');
  const units = cppValueOf(found.member.type, agreed)?.units;
  return difference('value', card, found, { agreed, asBuilt: units ? `${value} ${units}` : value }, initial);
}

/** Compares a member's type and initial value with its card's. `codeClass` is the card's class, which may inherit it. */
export function compareDeclaration(
  pairing: Pairing,
  card: Requirement,
  found: CodeMember,
  codeClass: CodeClass,
): Comparison[] {
  if (isProperty(found)) return [compareType(pairing, card, found), compareValue(pairing, card, found, codeClass)];
  const { type, value, params, isFunction } = expectedMember(pairing.project, card.id);
  const result =
    type === 'void' ? SAME : isFunction && card.type ? compareResult(card, found, type) : notCompared('type');
  return [
    notCompared('body'),
    result,
    params ? compareParameters(card, found, params) : SAME,
    value ? notCompared('value') : SAME,
  ];
}

function compareResult(card: Requirement, found: CodeMember, agreed: string): Comparison {
  const asBuilt = 'returns' in found.member ? found.member.returns : '';
  if (isSameType(found, agreed, asBuilt.replace('&', ''))) return SAME;
  if (cppTypeOf({ type: agreed, value: '' }, false).remark === 'unknown') return notCompared('type');
  return difference('type', card, found, { agreed, asBuilt }, found.member);
}

/** Only the parameters' types are compared. A programmer is free to name them. */
function compareParameters(card: Requirement, found: CodeMember, agreed: string): Comparison {
  const asBuilt = 'params' in found.member ? found.member.params : '';
  const [wanted, built] = [agreed, asBuilt].map((each) =>
    cppParametersOf(each)
      ?.map(({ type }) => (found.holder.asset ? blueprintTypeKey(spellingOf(type.text)) : type.text))
      .join(),
  );
  if (wanted === undefined || built === undefined) return agreed === asBuilt ? SAME : notCompared('type');
  return wanted === built ? SAME : difference('params', card, found, { agreed, asBuilt }, found.member);
}

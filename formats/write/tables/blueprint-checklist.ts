import { dutiesOf } from '../../../core/analysis/duties-of';
import { groupBy } from '../../../core/collections';
import { blueprintStepOf } from '../../../core/contract/blueprint-steps';
import { cppParametersOf } from '../../../core/contract/cpp-parameters';
import { spellingOf } from '../../../core/contract/cpp-type';
import { cppValueOf } from '../../../core/contract/cpp-value';
import { type ContractMember, memberOf } from '../../../core/contract/member';
import { classById } from '../../../core/project/classes';
import { travelOf } from '../../../core/project/conditions';
import { rosterClass } from '../../../core/project/roster';
import type { Assessment } from '../../../core/rules/finding';
import { type DutyId, isOwnRequest } from '../../../core/unreal/duties';
import { FACTS, isGameMode } from '../../../core/unreal/facts';
import { normalised } from '../../../core/unreal/needs';
import type { PlainId, Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../../schemas/project-class';
import { joined, type ReportBlock, type ReportLine, styled } from './report';

const EDITOR_TYPES = new Map(
  Object.entries({ bool: 'Boolean', uint8: 'Byte', int64: 'Integer64', float: 'Float', double: 'Float' }),
);
const RPC_DUTIES: readonly DutyId[] = ['server-rpc', 'client-rpc', 'multicast'];

/** A C++ type as the editor's type picker names it. */
function editorTypeOf(written: string): string {
  const type = spellingOf(written);
  const [, template, inner = ''] = /^T(\w+)<(.*)>$/.exec(type) ?? [];
  const unprefixed = (name: string): string => name.replace(/^[AUF](?=[A-Z])/, '');
  if (template === 'SubclassOf') return `${unprefixed(inner)} Class Reference`;
  if (template === 'EnumAsByte') return inner;
  if (template?.endsWith('Ptr')) return editorTypeOf(`${inner}*`);
  if (template) return `${template} of ${inner.split(', ').map(editorTypeOf).join(' to ')}`;
  if (type.endsWith('*')) return `${unprefixed(type.slice(0, -1))} Object Reference`;
  return EDITOR_TYPES.get(type) ?? (/^u?int\d+$/.test(type) ? 'Integer' : unprefixed(type));
}

function declarationSteps({ isFunction, type, value, params }: ContractMember, t: Translator): string[] {
  if (!isFunction) {
    const initial = String(cppValueOf(spellingOf(type), value)?.value ?? value);
    const steps = [t('blueprint.variable-type', { type: editorTypeOf(type) })];
    return initial ? [...steps, t('blueprint.default-value', { value: initial })] : steps;
  }
  const listed = cppParametersOf(params ?? '')?.map((each) => `${each.name} (${editorTypeOf(each.type.text)})`);
  const inputs = listed?.join(', ') ?? params;
  return [
    ...(inputs ? [t('blueprint.inputs', { inputs })] : []),
    ...(type === 'void' ? [] : [t('blueprint.output', { type: editorTypeOf(type) })]),
  ];
}

function itemOf(kind: PlainId, name: string, steps: readonly string[], t: Translator): ReportLine {
  const subject = name ? [t(kind), ' ', styled('code', name)] : [styled('strong', t(kind))];
  return joined([subject, ...[...new Set(steps)].map((step) => [step])]);
}

/** The engine's events and input events are nodes that come with their titles, such as "Event BeginPlay". */
const graphKindOf = ({ symbol }: ContractMember): PlainId =>
  /^(?:Event|(?:Enhanced)?Input(?:Action|Axis|Key)\w*) /.test(symbol) ? 'blueprint.node' : 'blueprint.function';

/** One member, with the settings that its cards call for. Only a Custom Event can be an RPC. */
function memberItem(project: Project, member: ContractMember, cards: readonly Assessment[], t: Translator): ReportLine {
  let isEvent = false;
  const steps = cards.flatMap(({ requirement, needs, holder }) =>
    dutiesOf(project, requirement.id).flatMap(({ id }) => {
      const isOwnRpc = member.isFunction && (id !== 'server-rpc' || isOwnRequest(normalised(needs), holder?.facts));
      if (RPC_DUTIES.includes(id) && !isOwnRpc)
        return id === 'server-rpc' ? t('blueprint.step.through-server-event') : [];
      isEvent ||= RPC_DUTIES.includes(id);
      const step = blueprintStepOf(id);
      return step ? t(step) : [];
    }),
  );
  const kind = !member.isFunction ? 'blueprint.variable' : isEvent ? 'blueprint.custom-event' : graphKindOf(member);
  return itemOf(kind, member.symbol, [...declarationSteps(member, t), ...steps], t);
}

function classDefaults(project: Project, holder: ProjectClass, cards: readonly Assessment[], t: Translator): string[] {
  const facts = FACTS[holder.base];
  if (isGameMode(facts)) {
    const roster = ROSTER_SLOTS.flatMap((slot) => {
      const named = rosterClass(project, slot, holder);
      return named ? t('code.fact', { label: slot.replace(/(?<=.)(?=[A-Z][a-z])/g, ' '), values: [named.name] }) : [];
    });
    return travelOf(project, holder) === 'seamless' ? [...roster, t('blueprint.seamless-travel')] : roster;
  }
  const isSent = cards.some(({ requirement }) =>
    dutiesOf(project, requirement.id).some(({ id }) => id === 'replicate' || RPC_DUTIES.includes(id)),
  );
  if (!isSent) return [];
  if (holder.base === 'ActorComponent') return [t('blueprint.component-replicates')];
  return holder.base === 'Actor' ? [t('blueprint.replicates')] : [];
}

/** What to add and tick in the editor to build a Blueprint class. Any other class gets nothing. */
export function blueprintChecklist(
  project: Project,
  holder: ProjectClass,
  cards: readonly Assessment[],
  t: Translator,
): ReportBlock[] {
  if (!holder.blueprint || holder.base === 'Backend') return [];
  const parent = classById(project, holder.parent)?.name ?? holder.base;
  const defaults = classDefaults(project, holder, cards, t);
  const components = project.classes.filter(
    (each) => each.base.endsWith('Component') && [each.attachedTo].flat().includes(holder.id),
  );
  const sharing = groupBy(cards, ({ requirement }) => memberOf(project, requirement.id)?.declaredBy);
  const members = cards.flatMap(({ requirement: { id } }) => {
    const member = memberOf(project, id);
    return member?.declaredBy === id ? [memberItem(project, member, sharing.get(id) ?? [], t)] : [];
  });
  const lines = [
    itemOf('blueprint.class-settings', '', [t('blueprint.parent', { name: parent })], t),
    ...(defaults.length > 0 ? [itemOf('blueprint.class-defaults', '', defaults, t)] : []),
    ...components.map(({ name }) => itemOf('blueprint.component', name, [], t)),
    ...members,
  ];
  return [
    { type: 'subheading', text: t('blueprint.checklist') },
    { type: 'list', lines, isChecklist: true },
  ];
}

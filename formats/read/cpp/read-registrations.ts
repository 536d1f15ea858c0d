import type { Definition, Registration } from '../../../core/code/scan';
import { beside, type Occurrence, occurrencesIn, restOfStatement } from './occurrences';
import { type Node, splitAt } from './tree';

/** `_ACTIVE_OVERRIDE` and `_CHANGE_CONDITION` act on a property that is registered already. */
const REGISTERS = /^(?:DOREPLIFETIME|RESET_REPLIFETIME)(?!_ACTIVE_OVERRIDE|_CHANGE_NOTIFY)/;
const DISABLES = /^DISABLE_REPLICATED_(?:PRIVATE_)?PROPERTY/;
const HARMLESS = /^(?:GetLifetimeReplicatedProps|GetLifetimeBlueprintReplicationList)$/;
const OTHER_MACRO = /^(?!DOREPLIFETIME|UE_LOG|TEXT$)[A-Z][A-Z0-9_]{2,}$/;

function conditionIn(nodes: readonly Node[]): string | undefined {
  return occurrencesIn(nodes)
    .find(({ node }) => node.text.startsWith('COND_'))
    ?.node.text.slice('COND_'.length);
}

/**
 * Finds the properties that a function registers for replication. `names` lists the identifiers of its body in order.
 */
export function readRegistrations(
  names: readonly Occurrence[],
  file: string,
): Pick<Definition, 'registrations' | 'registersElsewhere'> {
  const registrations: Registration[] = [];
  /** One `FDoRepLifetimeParams` usually serves many properties, with its condition changed in between. */
  const conditions = new Map<string, string | undefined>();
  let registersElsewhere = false;
  for (const name of names) {
    const { text, line } = name.node;
    const argumentList = beside(name, 1) === '(' ? name.siblings[name.index + 1]?.children : undefined;
    if (beside(name, -1) === 'FDoRepLifetimeParams') {
      const rest = restOfStatement(name);
      const copied = rest[0]?.text === '=' && rest[1]?.isName && rest[1].text !== 'FDoRepLifetimeParams';
      conditions.set(text, conditionIn(rest) ?? (copied ? conditions.get(beside(name, 2)) : 'None'));
    } else if (text === 'Condition' && beside(name, 1) === '=' && conditions.has(beside(name, -2))) {
      conditions.set(beside(name, -2), conditionIn(restOfStatement(name)));
    } else if (argumentList && (REGISTERS.test(text) || DISABLES.test(text))) {
      const [, [property] = [], ...rest] = splitAt(argumentList, ',');
      const given =
        rest.length === 0 ? 'None' : (conditionIn(rest.flat()) ?? conditions.get(rest.at(-1)?.[0]?.text ?? ''));
      if (property)
        registrations.push({ property: property.text, condition: DISABLES.test(text) ? 'Never' : given, file, line });
      else registersElsewhere = true;
    } else if (text === 'OutLifetimeProps') {
      registersElsewhere ||= !name.within || !HARMLESS.test(beside(name.within, -1));
    } else if (argumentList && OTHER_MACRO.test(text)) {
      registersElsewhere = true;
    }
  }
  return { registrations, registersElsewhere };
}

import { initialValueIn } from '../../core/scan/class-setup';
import { replicationOf } from '../../core/scan/replication';
import { type CodeClass, ownDefaultsOf, type Scan, staticClassIn } from '../../core/scan/scan';
import type { Translator } from '../../messages/translator';

export interface OutlineLine {
  readonly text: string;
  readonly member?: string;
}

const RPC_LABELS = {
  Server: 'code.fact.server',
  Client: 'code.fact.client',
  NetMulticast: 'code.fact.multicast',
} as const;

const lineOf = (member: string, ...parts: (string | false | undefined)[]): OutlineLine => ({
  member,
  text: `  ${parts.filter(Boolean).join(' · ')}`,
});

/** A Blueprint has no text to show, so this lists what was read of it. */
export function blueprintOutline(scan: Scan, blueprint: CodeClass, t: Translator): OutlineLine[] {
  const variables = blueprint.properties.map((property) => {
    const { name, type, replicated, notify } = property;
    const [replication, value] = [replicationOf(scan, blueprint, property), initialValueIn(scan, blueprint, property)];
    const condition = typeof replication !== 'string' && replication.condition !== 'None' && replication.condition;
    const declaration = `${type} ${name}${value ? ` = ${value.value}` : ''}`;
    return lineOf(
      name,
      declaration,
      replicated && t(notify ? 'blueprint.rep-notify' : 'blueprint.replicated'),
      condition,
    );
  });
  const functions = blueprint.functions.flatMap(({ name, params, rpc, graph }) => [
    lineOf(
      name,
      params ? `${name}(${params})` : name,
      rpc && t(RPC_LABELS[rpc]),
      graph?.reliable && t('blueprint.reliable'),
    ),
    ...(graph?.uses ?? []).map(({ kind, holder, member }) => ({
      text: `      ${t(`link.${kind}`)} ${holder === blueprint.name ? member : `${holder}::${member}`}`,
    })),
  ]);
  const own = new Set(blueprint.properties.map(({ name }) => name));
  const defaults = ownDefaultsOf(blueprint)
    .filter(({ target, value }) => value && !own.has(target))
    .reverse()
    .map((each) => lineOf(each.field, `${each.target} = ${staticClassIn(each) ?? each.value}`));
  const sections = [
    ['blueprint.variables', variables],
    ['blueprint.functions', functions],
    ['blueprint.class-defaults', defaults],
  ] as const;
  return [
    { text: t('blueprint.parent', { name: blueprint.parent }) },
    ...sections.flatMap(([title, lines]) => (lines.length > 0 ? [{ text: t(title) }, ...lines] : [])),
  ];
}

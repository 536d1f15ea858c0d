import type {
  Assignment,
  CodeClass,
  CodeFunction,
  CodeLocation,
  CodeProperty,
  FunctionDefinition,
  MemberUse,
} from '../../../core/scan/scan';
import type { Blueprint, BlueprintFunction, BlueprintType, ClassDefault, MemberReference } from './asset';
import type { ObjectPath } from './package-header';

/** What a Blueprint needs to know of the rest of the game. */
export interface BlueprintContext {
  readonly file: string;
  /** The name under which the scan knows a class. A C++ class's has its prefix. */
  nameOf(path: ObjectPath): string;
  /** The member of a scanned class that a node refers to. */
  resolve(reference: MemberReference): MemberUse | undefined;
  /** Whether any graph of the game sets this variable. */
  isWritten(variable: string): boolean;
}

/** The editor calls a double a Float, as it did a float before Unreal 5. */
const PLAIN_TYPES = new Map(
  Object.entries({
    bool: 'bool',
    byte: 'uint8',
    int: 'int32',
    int64: 'int64',
    float: 'float',
    double: 'float',
    real: 'float',
    name: 'FName',
    string: 'FString',
    text: 'FText',
    delegate: 'FScriptDelegate',
    mcdelegate: 'FMulticastScriptDelegate',
  }),
);
const POINTER_TEMPLATES = new Map([
  ['class', 'TSubclassOf'],
  ['softobject', 'TSoftObjectPtr'],
  ['softclass', 'TSoftClassPtr'],
  ['interface', 'TScriptInterface'],
]);

const prefixed = (prefix: string, name: string): string =>
  name.startsWith(prefix) && /^.[A-Z_]/.test(name) ? name : prefix + name;

/** A Blueprint's type as C++ spells it, which is how the contract states types. */
function typeText({ category, object, container, mapped }: BlueprintType, context: BlueprintContext): string {
  if (container) {
    const elements = [{ category, object }, mapped ?? []].flat().map((each) => typeText(each, context));
    return `${{ array: 'TArray', set: 'TSet', map: 'TMap' }[container]}<${elements.join(', ')}>`;
  }
  if (object && (category === 'byte' || category === 'enum')) return prefixed('E', object.name);
  if (object && category === 'struct') return prefixed('F', object.name);
  const [pointee, template] = [object ? context.nameOf(object) : 'UObject', POINTER_TEMPLATES.get(category)];
  return PLAIN_TYPES.get(category) ?? (template ? `${template}<${pointee}>` : `${pointee}*`);
}

/** A default as a C++ initialiser. It is empty where the value is not known. */
function valueText({ value }: ClassDefault, context: BlueprintContext): string {
  if (typeof value !== 'object') return typeof value === 'string' ? `"${value}"` : String(value ?? '');
  if ('class' in value) return `${context.nameOf(value.class)}::StaticClass()`;
  // The names that a designer gave to an enum's entries are in the enum's own asset.
  return value.enumerator.includes('NewEnumerator') ? '' : value.enumerator;
}

const placeOf = ({ file }: BlueprintContext, member?: string): CodeLocation => ({ file, line: 0, member });

function propertiesOf({ variables, components }: Blueprint, context: BlueprintContext): CodeProperty[] {
  const own = variables.map(({ name, type, replicated, notify, category, tooltip }): CodeProperty => {
    const text = typeText(type, context);
    // A variable's default is saved only if it is not zero.
    const value = text === 'bool' ? 'false' : /^(?:float|u?int\d+)$/.test(text) ? '0' : undefined;
    const editable = value !== undefined && !context.isWritten(name);
    const flags = { reflected: true, editable, replicated };
    return { ...placeOf(context, name), name, comment: tooltip, type: text, value, notify, category, ...flags };
  });
  const parts = components.map(({ name, class: path }): CodeProperty => {
    const flags = { reflected: false, editable: false, replicated: false };
    return { ...placeOf(context, name), name, type: `${context.nameOf(path)}*`, ...flags };
  });
  return [...own, ...parts];
}

function functionOf(graph: BlueprintFunction, context: BlueprintContext): CodeFunction {
  const { name, kind, rpc, reliable, returns, references } = graph;
  const params = graph.params.map((each) => `${typeText(each.type, context)} ${each.name.replaceAll(' ', '')}`);
  const uses = new Map(
    references.flatMap((each) => context.resolve(each) ?? []).map((use) => [JSON.stringify(use), use]),
  );
  return {
    ...placeOf(context, name),
    name,
    rpc,
    returns: returns ? typeText(returns, context) : 'void',
    params: params.join(', '),
    graph: { kind, reliable, uses: [...uses.values()] },
  };
}

function definitionOf(
  name: string,
  references: readonly MemberReference[],
  context: BlueprintContext,
): FunctionDefinition {
  const namesOf = (test: (reference: MemberReference) => boolean): Set<string> =>
    new Set(references.filter(test).map((each) => context.resolve(each)?.member ?? each.name));
  const reads = namesOf(({ kind }) => kind !== 'writes');
  const calls = namesOf(({ kind, owner }) => kind === 'calls' && !owner);
  return {
    ...placeOf(context, name),
    name,
    params: '',
    reads,
    writes: namesOf(({ kind, owner }) => kind === 'writes' && !owner),
    calls,
    unguardedCalls: calls,
    readsWithoutAuthority: reads,
    setupCalls: [],
    assignments: [],
    registrations: [],
    registersElsewhere: false,
    steps: [],
    results: [],
  };
}

/** Class defaults, components and replication settings say what a constructor and its `DOREPLIFETIME` lines would. */
function constructorOf(name: string, blueprint: Blueprint, context: BlueprintContext): FunctionDefinition {
  const spelt = new Map(blueprint.variables.map((each) => [each.name.toLowerCase(), each.name]));
  const assignments = blueprint.defaults.map((each): Assignment => {
    const field = spelt.get(each.field.toLowerCase()) ?? each.field;
    const target = each.component ? `${each.component}->${field}` : field;
    return { ...placeOf(context, field), target, field, value: valueText(each, context) };
  });
  return {
    ...definitionOf(name, [], context),
    assignments,
    setupCalls: blueprint.components.flatMap((each) => [
      { receiver: 'this', method: 'CreateDefaultSubobject', argument: context.nameOf(each.class) },
      { receiver: each.name, method: 'SetupAttachment', argument: each.attachedTo ?? '' },
    ]),
    registrations: blueprint.variables.flatMap(({ name: property, replicated, condition }) =>
      replicated ? { ...placeOf(context, property), property, condition } : [],
    ),
  };
}

/** A Blueprint's members in the terms of a C++ class, so that one set of checks serves both. */
export function membersOfBlueprint(
  className: string,
  blueprint: Blueprint,
  context: BlueprintContext,
): Pick<CodeClass, 'properties' | 'functions' | 'definitions'> {
  const graphs = blueprint.functions.filter(
    ({ name, references }) => name !== 'UserConstructionScript' || references.length > 0,
  );
  const definitions = graphs.flatMap(({ name, rpc, overrides, references }) =>
    [rpc ? `${name}_Implementation` : name, overrides ?? []]
      .flat()
      .map((each) => definitionOf(each, references, context)),
  );
  return {
    properties: propertiesOf(blueprint, context),
    functions: graphs.map((each) => functionOf(each, context)),
    definitions: [constructorOf(className, blueprint, context), ...definitions],
  };
}

import { damaged } from './archive';
import type { Blueprint, BlueprintComponent, BlueprintVariable, ClassDefault } from './asset';
import { classNameOf, type ObjectIndex, objectAt, type PackageHeader, pathOf } from './package-header';
import type { PackageObject, PackageObjects } from './package-objects';
import { readGraphs, typeOf } from './read-graphs';
import { readPinType } from './read-pins';
import type { Properties } from './tagged-properties';

const REPLICATED = 0x20;
const CLASS_DEFAULT_OBJECT = 0x10;
const TEMPLATE_SUFFIX = '_GEN_VARIABLE';

function variableOf(header: PackageHeader, description: Properties): BlueprintVariable {
  const replicated = (description.bits('PropertyFlags') & REPLICATED) !== 0;
  const category = description.text('Category');
  const tooltip = description
    .structs('MetaDataArray')
    .find((each) => each.name('DataKey')?.toLowerCase() === 'tooltip');
  return {
    name: description.name('VarName') ?? damaged(),
    type: typeOf(header, description.decode('VarType', readPinType) ?? damaged()),
    replicated,
    condition: description.name('ReplicationCondition')?.replace(/^.*COND_/, '') ?? 'None',
    notify: replicated ? description.name('RepNotifyFunc') : undefined,
    category: category && category !== 'Default' ? category : undefined,
    tooltip: tooltip?.string('DataValue') || undefined,
  };
}

/** The components that the Blueprint adds, parents before their children. */
function componentsOf(header: PackageHeader, objects: PackageObjects, script: ObjectIndex): BlueprintComponent[] {
  const roots = objects.get(script)?.properties.objects('RootNodes') ?? [];
  const parents = new Map<ObjectIndex, string | undefined>(roots.map((index) => [index, undefined]));
  const components: BlueprintComponent[] = [];
  for (const [index, parent] of parents) {
    const node = objects.get(index)?.properties;
    if (!node) continue;
    const name = node.name('InternalVariableName') ?? node.name('VariableName');
    const template = objects.get(node.object('ComponentTemplate'));
    const path = pathOf(header, node.object('ComponentClass') || (template?.entry.classIndex ?? 0));
    const attachedTo = parent ?? node.name('ParentComponentOrVariableName');
    if (name && path) components.push({ name, class: path, attachedTo });
    for (const child of node.objects('ChildNodes')) if (!parents.has(child)) parents.set(child, name);
  }
  return components;
}

function defaultOf(header: PackageHeader, properties: Properties, field: string): ClassDefault {
  if (!/^(?:Object|Class)Property$/.test(properties.typeOf(field) ?? ''))
    return { field, value: properties.scalar(field) };
  const index = properties.object(field);
  const object = objectAt(header, index);
  const path = object && classNameOf(header, object).endsWith('Class') ? pathOf(header, index) : undefined;
  return { field, value: path && { class: path } };
}

/** The class's own defaults, and the switches on its components, including the inherited ones. */
function defaultsOf(header: PackageHeader, objects: PackageObjects, generated: ObjectIndex): ClassDefault[] {
  const isDefaultObject = ({ entry }: PackageObject): boolean =>
    entry.classIndex === generated && (entry.flags & CLASS_DEFAULT_OBJECT) !== 0;
  const [index, defaultObject] = [...objects].find(([, each]) => isDefaultObject(each)) ?? [];
  if (!defaultObject) return [];
  const { properties } = defaultObject;
  const keys = [...new Set(properties.keys)];
  // A C++ component is known by the property that points to it, which need not share its name.
  const pointers = keys.filter((key) => properties.typeOf(key) === 'ObjectProperty');
  const pointerTo = new Map(pointers.map((key) => [properties.object(key), key]));
  const switches = [...objects].flatMap(([at, object]): ClassDefault[] => {
    const { name, outer } = object.entry;
    if (!object.className.endsWith('Component') || (outer !== index && !name.endsWith(TEMPLATE_SUFFIX))) return [];
    const component = pointerTo.get(at) ?? name.replace(TEMPLATE_SUFFIX, '');
    const flags = object.properties.keys.filter((key) => object.properties.typeOf(key) === 'BoolProperty');
    return flags.map((field) => ({ component, field, value: object.properties.flag(field) }));
  });
  return [...keys.map((key) => defaultOf(header, properties, key)), ...switches];
}

/** Gives nothing for an interface or a macro library, of which a game has no objects. */
export function readBlueprint(
  header: PackageHeader,
  objects: PackageObjects,
  { entry, properties }: PackageObject,
): Blueprint | undefined {
  if (/Interface$|MacroLibrary$/.test(properties.name('BlueprintType') ?? '')) return undefined;
  const script = properties.object('SimpleConstructionScript');
  const layout = [...objects.values()].filter(
    (each) => each.className.endsWith('_C') && objects.get(each.entry.outer)?.className === 'WidgetTree',
  );
  return {
    kind: 'blueprint',
    name: entry.name,
    parent: pathOf(header, properties.object('ParentClass')) ?? damaged(),
    isActor: script !== 0,
    variables: properties.structs('NewVariables').map((each) => variableOf(header, each)),
    functions: readGraphs(header, objects, properties),
    components: componentsOf(header, objects, script),
    widgets: [...new Set(layout.map((each) => each.entry.classIndex))].flatMap((index) => pathOf(header, index) ?? []),
    defaults: defaultsOf(header, objects, properties.object('GeneratedClass')),
  };
}

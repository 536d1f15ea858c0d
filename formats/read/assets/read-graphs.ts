import type { RpcSpecifier } from '../../../core/scan/scan';
import type { LinkKind } from '../../../schemas/link';
import { UnreadableAsset } from './archive';
import type { BlueprintFunction, BlueprintType, MemberReference } from './asset';
import { type ObjectIndex, objectAt, type PackageHeader, pathOf } from './package-header';
import type { PackageObject, PackageObjects } from './package-objects';
import { type Pin, type PinType, readPins } from './read-pins';
import { type Properties, unlessDamaged } from './tagged-properties';

const NET = 0x40;
const RELIABLE = 0x80;
const RPC_FLAGS: readonly (readonly [RpcSpecifier, number])[] = [
  ['Server', 0x200000],
  ['Client', 0x1000000],
  ['NetMulticast', 0x4000],
];

/** Every event may run every node, so the walks of one Blueprint share a budget. */
const MAX_STEPS = 2_000_000;

export function typeOf(header: PackageHeader, { category, object = 0, container, mapped }: PinType): BlueprintType {
  return { category, object: pathOf(header, object), container, mapped: mapped && typeOf(header, mapped) };
}

const isExec = ({ type }: Pin): boolean => type.category === 'exec';
const isValue = (pin: Pin): boolean => !isExec(pin) && !pin.isSubPin && pin.name !== 'OutputDelegate';

/** Whether a node changes the variable that is wired to this input, as Add does to an array and ++ to a number. */
function changesInput(className: string, { name, isOutput, type }: Pin): boolean {
  const takesReference = /MacroInstance|VariableSetRef/.test(className) && type.isReference && !type.container;
  return !isOutput && (takesReference || /^Target(?:Array|Map|Set)$|^StructRef$/.test(name));
}

/** What a walk needs of a node, worked out once. */
interface GraphNode {
  readonly pins: readonly Pin[];
  /** It has no execution pins, and runs whenever another node needs its value. */
  readonly isPure: boolean;
  /** The nodes that it runs, and those that lead into and out of its collapsed graph or macro. */
  readonly next: readonly ObjectIndex[];
  readonly inputs: readonly ObjectIndex[];
  readonly changed: readonly ObjectIndex[];
  readonly reference?: MemberReference;
}

type Signature = Pick<BlueprintFunction, 'name' | 'kind' | 'overrides' | 'rpc' | 'reliable'>;

class Graphs {
  private readonly nodes = new Map<ObjectIndex, GraphNode>();
  private steps = 0;

  constructor(
    private readonly header: PackageHeader,
    private readonly objects: PackageObjects,
  ) {}

  /** The functions and events in these graphs and in those that are collapsed inside them. */
  functionsIn(roots: readonly ObjectIndex[]): BlueprintFunction[] {
    const functions = new Map<string, BlueprintFunction>();
    const graphs = new Set(roots);
    const seen = new Set<ObjectIndex>();
    for (const index of graphs) {
      const graph = this.objects.get(index);
      if (!graph) continue;
      for (const inner of graph.properties.objects('SubGraphs')) graphs.add(inner);
      for (const entry of graph.properties.objects('Nodes')) {
        const node = seen.has(entry) ? undefined : this.objects.get(entry);
        seen.add(entry);
        const signature = node && this.signatureOf(node, graph);
        // The editor puts unconnected events such as Tick in every new graph.
        if (!signature || (signature.overrides && this.nodeAt(entry).next.length === 0)) continue;
        const found = this.functionAt(entry, signature);
        const earlier = functions.get(found.name);
        // One key may have several nodes.
        const references = [...(earlier?.references ?? []), ...found.references];
        this.spend(references.length);
        functions.set(found.name, { ...found, references });
      }
    }
    return [...functions.values()];
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS) throw new UnreadableAsset('too-large');
  }

  /** What a node is the start of, if anything. */
  private signatureOf(node: PackageObject, graph: PackageObject): Signature | undefined {
    const { className } = node;
    if (className === 'K2Node_FunctionEntry') return { name: graph.entry.name, kind: 'function' };
    if (!/Event$|^K2Node_(?:Enhanced)?Input(?:Action|Key|Touch)$/.test(className)) return undefined;
    const { properties } = node;
    if (className === 'K2Node_CustomEvent') return customEventOf(properties);
    if (className.includes('Input')) return { name: this.inputTitleOf(className, properties), kind: 'input' };
    const [component, delegate] = [properties.name('ComponentPropertyName'), properties.name('DelegatePropertyName')];
    if (component && delegate) return { name: `${delegate}_${component}`, kind: 'delegate' };
    // The engine's events are known by other names than their functions: ReceiveBeginPlay is BeginPlay.
    const overrides = properties
      .struct('EventReference')
      ?.name('MemberName')
      ?.replace(/^(?:Receive(?=[A-Z])|K2_(?:On(?=Reset))?)/, '');
    return overrides ? { name: `Event ${overrides}`, kind: 'event', overrides } : undefined;
  }

  private inputTitleOf(className: string, properties: Properties): string {
    const input =
      properties.name('InputActionName') ??
      properties.name('InputAxisName') ??
      (properties.struct('InputKey') ?? properties.struct('AxisKey'))?.name('KeyName') ??
      objectAt(this.header, properties.object('InputAction'))?.name;
    return [className.replace(/^K2Node_|Event$/g, ''), input ?? []].flat().join(' ');
  }

  /** Follows the execution wires forwards, and from each node that runs, the data wires backwards. */
  private functionAt(entry: ObjectIndex, signature: Signature): BlueprintFunction {
    const run = new Set([entry]);
    for (const index of run) {
      const { next, inputs, changed, pins } = this.nodeAt(index);
      this.spend(1 + next.length + inputs.length + changed.length + pins.length);
      for (const each of next) run.add(each);
      for (const each of inputs) if (this.nodeAt(each).isPure) run.add(each);
    }
    const pinsOfAll = (className: string): Pin[][] =>
      [...run].flatMap((index) =>
        this.objects.get(index)?.className === className ? [this.nodeAt(index).pins.filter(isValue)] : [],
      );
    const [[result, ...moreResults] = []] = pinsOfAll('K2Node_FunctionResult');
    const params = this.nodeAt(entry).pins.filter((pin) => pin.isOutput && isValue(pin) && signature.kind !== 'input');
    return {
      ...signature,
      params: params.map(({ name, type }) => ({ name, type: typeOf(this.header, type) })),
      returns: result && moreResults.length === 0 ? typeOf(this.header, result.type) : undefined,
      references: [...run].flatMap((index) => this.referencesAt(index)),
      widgets: pinsOfAll('K2Node_CreateWidget').flatMap(
        (pins) => pathOf(this.header, pins.find(({ name }) => name === 'Class')?.defaultObject ?? 0) ?? [],
      ),
    };
  }

  private referencesAt(index: ObjectIndex): MemberReference[] {
    const { reference, changed } = this.nodeAt(index);
    const read = changed.flatMap((each) => this.nodeAt(each).reference ?? []).filter(({ kind }) => kind === 'reads');
    return [reference ?? [], read.map((each): MemberReference => ({ ...each, kind: 'writes' }))].flat();
  }

  private nodeAt(index: ObjectIndex): GraphNode {
    const node = this.nodes.get(index) ?? this.readNode(this.objects.get(index));
    this.nodes.set(index, node);
    return node;
  }

  private readNode(object: PackageObject | undefined): GraphNode {
    if (!object) return { pins: [], isPure: false, next: [], inputs: [], changed: [] };
    const { className, properties } = object;
    const pins = unlessDamaged(() => readPins(object.nativeData())) ?? [];
    const linked = (test: (pin: Pin) => boolean): ObjectIndex[] => pins.filter(test).flatMap((pin) => pin.linkedNodes);
    const inner = properties.object('BoundGraph') || properties.struct('MacroGraphReference')?.object('MacroGraph');
    const innerNodes = this.objects.get(inner ?? 0)?.properties.objects('Nodes') ?? [];
    this.spend(innerNodes.length);
    const tunnels = innerNodes.filter((each) => this.objects.get(each)?.className === 'K2Node_Tunnel');
    const isDisabled = properties.name('EnabledState')?.endsWith('Disabled');
    const isPure = !pins.some(isExec);
    return {
      pins,
      isPure,
      next: [...linked((pin) => pin.isOutput && isExec(pin)), ...(isDisabled ? [] : tunnels)],
      inputs: isDisabled ? [] : linked((pin) => !pin.isOutput && !isExec(pin)),
      changed: isDisabled || isPure ? [] : linked((pin) => changesInput(className, pin)),
      reference: isDisabled ? undefined : this.referenceOf(className, properties),
    };
  }

  private referenceOf(className: string, properties: Properties): MemberReference | undefined {
    const variable = properties.struct('VariableReference');
    const reference = variable ?? properties.struct('FunctionReference');
    const name = reference?.name('MemberName');
    const isLocal = reference?.string('MemberScope');
    // A function's first and last nodes refer to the function itself.
    if (!reference || !name || isLocal || className.startsWith('K2Node_Function')) return undefined;
    const kind: LinkKind = !variable ? 'calls' : className === 'K2Node_VariableSet' ? 'writes' : 'reads';
    const owner = reference.flag('bSelfContext') ? undefined : pathOf(this.header, reference.object('MemberParent'));
    return { kind, name, owner: owner?.package ? owner : undefined };
  }
}

function customEventOf(properties: Properties): Signature | undefined {
  const [name, flags] = [properties.name('CustomFunctionName'), properties.bits('FunctionFlags')];
  const [rpc] = RPC_FLAGS.find(([, flag]) => flags & NET && flags & flag) ?? [];
  return name ? { name, kind: 'event', rpc, reliable: rpc && (flags & RELIABLE) !== 0 } : undefined;
}

/** Reads a Blueprint's functions and events, each with the members that its nodes use. */
export function readGraphs(header: PackageHeader, objects: PackageObjects, blueprint: Properties): BlueprintFunction[] {
  return new Graphs(header, objects).functionsIn([
    ...blueprint.objects('UbergraphPages'),
    ...blueprint.objects('FunctionGraphs'),
    ...blueprint.structs('ImplementedInterfaces').flatMap((each) => each.objects('Graphs')),
  ]);
}

import { type Bytes, byte, counted, int, only, PackageWriter, type Release, string, zeros } from './package-writer';

/** A pin's category, then its class, struct or enum: `int`, `struct Vector`. `int[]` is an array, `name:int` a map. */
type SampleType = string;

interface SampleVariable {
  readonly name: string;
  readonly type?: SampleType;
  readonly replicated?: boolean;
  readonly notify?: string;
  readonly condition?: string;
  readonly tooltip?: string;
}

/** A node that runs. `adds` puts an item in an array, and `collapsed` holds more steps in a graph of its own. */
type Step =
  | readonly [kind: 'calls' | 'reads' | 'writes' | 'adds', member: string, owner?: string]
  | readonly [kind: 'creates', widget: string]
  | readonly [kind: 'collapsed', steps: readonly Step[]];

interface SampleEvent {
  readonly name: string;
  readonly kind?: 'custom' | 'override' | 'input' | 'function';
  readonly rpc?: keyof typeof RPC_FLAGS;
  readonly params?: Readonly<Record<string, SampleType>>;
  readonly steps?: readonly Step[];
}

type SampleValue = boolean | number | string | { readonly class: string };

export interface SampleBlueprint {
  readonly name: string;
  /** As `PackageWriter.import` takes it. */
  readonly parent: string;
  readonly variables?: readonly SampleVariable[];
  readonly events?: readonly SampleEvent[];
  readonly components?: readonly { name: string; class: string; switches?: Record<string, boolean> }[];
  /** The widget Blueprints in a widget's layout. */
  readonly widgets?: readonly string[];
  readonly defaults?: Readonly<Record<string, SampleValue>>;
}

interface SamplePin {
  readonly name: string;
  readonly type: SampleType;
  readonly isOutput?: boolean;
  readonly to?: number;
  readonly object?: number;
}

const RPC_FLAGS = { Server: 0x2000c0, Client: 0x1000040, Multicast: 0x4040 };

class BlueprintWriter extends PackageWriter {
  private pinName(text: string): Bytes {
    return this.release.framework >= 31 ? this.name(text) : string(text);
  }

  private pinType(type: SampleType): Bytes {
    const [own = '', mapped] = type.replace('[]', '').split(':');
    const element = (written: string): Bytes => {
      const [category = '', object] = written.split(' ');
      return [this.pinName(category), this.pinName('None'), int(object ? this.import(object) : 0)];
    };
    const { framework, blueprints, release, release5 } = this.release;
    const [isArray, wrapper] = [Number(type.endsWith('[]')), only(release >= 32, int(0))];
    const value = mapped ? [element(mapped), int(0, 0), wrapper] : [];
    const container =
      framework >= 26
        ? [byte(mapped ? 3 : isArray), value]
        : [only(blueprints >= 6, int(mapped ? 1 : 0), value, int(0)), int(isArray)];
    return [element(own), container, int(0, 0, 0), this.name('None'), zeros(20), wrapper, only(release5 >= 36, int(0))];
  }

  private pin(node: number, { name, type, isOutput, to, object = 0 }: SamplePin): Bytes {
    return [
      [int(0, node), zeros(16), int(node), zeros(16), this.pinName(name), this.text(name)],
      [only(this.release.main >= 50, int(-1)), string('A tooltip'), byte(isOutput ? 1 : 0), this.pinType(type)],
      [string(''), string(''), int(object), this.text()],
      [counted(to ? [[int(0, to), zeros(16)]] : []), int(0, 1, 1), zeros(20)],
    ];
  }

  private node(nodes: number[], kind: string, properties: Bytes, pins: readonly SamplePin[]): number {
    const index = this.export(`K2Node_${kind}`, `K2Node_${kind}_${nodes.length}`, 1);
    nodes.push(index);
    return this.fill(index, properties, counted(pins.map((pin) => this.pin(index, pin))));
  }

  private reference(key: string, member: string, owner?: string): Bytes {
    const context = owner ? this.objectTag('MemberParent', this.import(owner)) : this.tag('bSelfContext', 'Bool', true);
    return this.structTag(key, [this.nameTag('MemberName', member), context]);
  }

  /** Writes the steps from last to first, and gives the pin that starts them. */
  private chain(nodes: number[], steps: readonly Step[]): SamplePin {
    const then = (to?: number): SamplePin => ({ name: 'then', type: 'exec', isOutput: true, to });
    return steps.reduceRight((next, step) => then(this.step(nodes, step, next)), then());
  }

  private step(nodes: number[], step: Step, next: SamplePin): number {
    const run = (kind: string, properties: Bytes, ...pins: SamplePin[]): number =>
      this.node(nodes, kind, properties, [{ name: 'execute', type: 'exec' }, next, ...pins]);
    if (step[0] === 'creates')
      return run('CreateWidget', [], { name: 'Class', type: 'class', object: this.import(step[1]) });
    if (step[0] === 'collapsed') {
      const inner: number[] = [];
      this.node(inner, 'Tunnel', [], [this.chain(inner, step[1])]);
      return run('Composite', this.objectTag('BoundGraph', this.graph('Collapsed', inner)));
    }
    const [kind, member, owner] = step;
    if (kind === 'calls') return run('CallFunction', this.reference('FunctionReference', member, owner));
    const variable = this.reference('VariableReference', member, owner);
    if (kind === 'writes') return run('VariableSet', variable);
    const getter = this.node(nodes, 'VariableGet', variable, [{ name: member, type: 'int', isOutput: true }]);
    const call = this.reference('FunctionReference', kind === 'adds' ? 'Array_Add' : 'PrintString', 'KismetLibrary');
    return run('CallFunction', call, { name: kind === 'adds' ? 'TargetArray' : 'Value', type: 'int', to: getter });
  }

  private graph(name: string, nodes: readonly number[]): number {
    return this.fill(this.export('EdGraph', name, 1), this.objectsTag('Nodes', nodes));
  }

  private event(nodes: number[], { name, kind = 'custom', rpc, params = {}, steps = [] }: SampleEvent): number[] {
    const outputs = Object.entries(params).map(([name, type]) => ({ name, type, isOutput: true }));
    const pins = [this.chain(nodes, steps), ...outputs];
    const flags = rpc ? this.tag('FunctionFlags', 'UInt32', int(RPC_FLAGS[rpc])) : [];
    if (kind === 'custom') this.node(nodes, 'CustomEvent', [this.nameTag('CustomFunctionName', name), flags], pins);
    if (kind === 'override') this.node(nodes, 'Event', this.reference('EventReference', name, 'Actor'), pins);
    if (kind === 'input') this.node(nodes, 'InputAction', this.nameTag('InputActionName', name), pins);
    if (kind === 'function') this.node(nodes, 'FunctionEntry', this.reference('FunctionReference', name), pins);
    return nodes;
  }

  private variable({ name, type = 'int', replicated, notify, condition, tooltip }: SampleVariable): Bytes {
    const metadata = [this.nameTag('DataKey', 'tooltip'), this.tag('DataValue', 'Str', string(tooltip ?? ''))];
    return [
      this.nameTag('VarName', name),
      this.tag('VarType', 'Struct', this.pinType(type), 'EdGraphPinType'),
      this.tag('Category', 'Text', this.text('Default')),
      this.tag('PropertyFlags', 'UInt64', int(replicated ? 0x10025 : 0x10005, notify ? 1 : 0)),
      this.nameTag('RepNotifyFunc', notify ?? 'None'),
      this.tag('ReplicationCondition', 'Byte', this.name(`COND_${condition ?? 'None'}`), 'ELifetimeCondition'),
      this.structsTag('MetaDataArray', tooltip ? [metadata] : []),
    ];
  }

  private values(values: Readonly<Record<string, SampleValue>> = {}): Bytes {
    return Object.entries(values).map(([key, value]) => {
      if (typeof value === 'boolean') return this.tag(key, 'Bool', value);
      if (typeof value === 'string') return this.tag(key, 'Str', string(value));
      if (typeof value === 'object') return this.objectTag(key, this.import(value.class));
      if (Number.isInteger(value)) return this.tag(key, 'Int', int(value));
      return this.tag(key, 'Float', Buffer.from(Float32Array.of(value).buffer));
    });
  }

  private constructionScript({ components = [] }: SampleBlueprint, generated: number): number {
    const nodes = components.map(({ name, class: type, switches }) => {
      const template = this.fill(this.export(type, `${name}_GEN_VARIABLE`, generated), this.values(switches));
      return this.fill(this.export('SCS_Node', 'SCS_Node_0', generated), [
        this.objectTag('ComponentClass', this.import(type)),
        this.objectTag('ComponentTemplate', template),
        this.nameTag('InternalVariableName', name),
      ]);
    });
    return this.fill(this.export('SimpleConstructionScript', 'Script', generated), this.objectsTag('RootNodes', nodes));
  }

  write(sample: SampleBlueprint): this {
    const { name, parent, variables = [], events = [], widgets = [] } = sample;
    const isWidget = parent.endsWith('UserWidget');
    const blueprint = this.export(isWidget ? 'WidgetBlueprint' : 'Blueprint', name);
    const generated = this.export('BlueprintGeneratedClass', `${name}_C`);
    this.fill(this.export(generated, `Default__${name}_C`, 0, 0x10), this.values(sample.defaults));
    const tree = isWidget ? this.export('WidgetTree', 'WidgetTree', blueprint) : 0;
    for (const widget of widgets) this.export(widget, 'Child', tree);
    const eventNodes: number[] = [];
    for (const event of events) if (event.kind !== 'function') this.event(eventNodes, event);
    const functions = events.filter(({ kind }) => kind === 'function');
    this.fill(blueprint, [
      this.objectTag('ParentClass', this.import(parent)),
      this.objectTag('SimpleConstructionScript', isWidget ? 0 : this.constructionScript(sample, generated)),
      this.objectsTag('UbergraphPages', [this.graph('EventGraph', eventNodes)]),
      this.objectsTag(
        'FunctionGraphs',
        functions.map((each) => this.graph(each.name, this.event([], each))),
      ),
      this.structsTag(
        'NewVariables',
        variables.map((each) => this.variable(each)),
      ),
      this.objectTag('GeneratedClass', generated),
    ]);
    return this;
  }
}

export function blueprintAsset(sample: SampleBlueprint, release: Release = '5.4', packageFlags = 0): Uint8Array {
  return new BlueprintWriter(release).write(sample).toBytes(packageFlags);
}

export function levelAsset(level: { mode?: string; sublevels?: string[] } = {}, release: Release = '5.4'): Uint8Array {
  const writer = new PackageWriter(release);
  const world = writer.export('World', 'World');
  writer.fill(writer.export('Model', 'Model_0', world), [], zeros(100_000));
  const mode = level.mode ? writer.objectTag('DefaultGameMode', writer.import(level.mode)) : [];
  writer.fill(writer.export('WorldSettings', 'WorldSettings', world), mode);
  for (const path of level.sublevels ?? []) {
    const streaming = writer.export('LevelStreamingDynamic', 'LevelStreamingDynamic_0', world);
    writer.fill(streaming, writer.tag('WorldAsset', 'SoftObject', writer.softPath(path)));
  }
  return writer.toBytes();
}

export function redirectorAsset(to: string, release: Release = '5.4'): Uint8Array {
  const writer = new PackageWriter(release);
  writer.fill(writer.export('ObjectRedirector', 'Old'), [], int(writer.import(to)));
  return writer.toBytes();
}

export function textureAsset(size: number, release: Release = '5.4'): Uint8Array {
  const writer = new PackageWriter(release);
  writer.fill(writer.export('Texture2D', 'T_Stone'), [], zeros(size));
  return writer.toBytes();
}

export const LFS_POINTER = 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n';

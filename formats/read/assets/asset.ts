import type { FunctionGraph, RpcSpecifier } from '../../../core/scan/scan';
import type { LinkKind } from '../../../schemas/link';
import type { ObjectPath } from './package-header';
import type { PinType } from './read-pins';
import type { Scalar } from './tagged-properties';

export type BlueprintType = PinType<ObjectPath>;

export interface BlueprintVariable {
  readonly name: string;
  readonly type: BlueprintType;
  readonly replicated: boolean;
  /** Without the `COND_` prefix. */
  readonly condition: string;
  readonly notify?: string;
  readonly category?: string;
  readonly tooltip?: string;
}

/** A variable that a graph gets or sets, or a function that it calls. */
export interface MemberReference {
  readonly kind: LinkKind;
  /** Absent for a member of the Blueprint itself or of one of its parents. */
  readonly owner?: ObjectPath;
  readonly name: string;
}

/** A function graph, or an event with the nodes that it runs. */
export interface BlueprintFunction {
  /** An event that the designer did not name has its node's title, such as `Event BeginPlay`. */
  readonly name: string;
  readonly kind: FunctionGraph['kind'];
  /** The function of a parent or of an interface that an event implements. */
  readonly overrides?: string;
  readonly rpc?: RpcSpecifier;
  readonly reliable?: boolean;
  readonly params: readonly { readonly name: string; readonly type: BlueprintType }[];
  readonly returns?: BlueprintType;
  readonly references: readonly MemberReference[];
  /** The classes of the widgets that it creates. */
  readonly widgets: readonly ObjectPath[];
}

export interface BlueprintComponent {
  readonly name: string;
  readonly class: ObjectPath;
  readonly attachedTo?: string;
}

/** A value that differs from the parent class's. It is absent if it is a struct, a container or an asset. */
export interface ClassDefault {
  /** The component that it is set on. */
  readonly component?: string;
  readonly field: string;
  readonly value?: Scalar | { readonly class: ObjectPath };
}

export interface Blueprint {
  readonly kind: 'blueprint';
  readonly name: string;
  readonly parent: ObjectPath;
  readonly isActor: boolean;
  readonly variables: readonly BlueprintVariable[];
  readonly functions: readonly BlueprintFunction[];
  readonly components: readonly BlueprintComponent[];
  /** The widget Blueprints in its layout. */
  readonly widgets: readonly ObjectPath[];
  readonly defaults: readonly ClassDefault[];
}

export interface Level {
  readonly kind: 'level';
  /** The GameMode Override in its World Settings. */
  readonly mode?: ObjectPath;
  /** The packages of the levels that it streams in or has instances of. */
  readonly sublevels: readonly string[];
}

/** What the editor leaves behind when an asset is moved or renamed. */
export interface Redirector {
  readonly kind: 'redirector';
  readonly to: ObjectPath;
}

export type Asset = Blueprint | Level | Redirector;

/** One name in an expression such as `Hit.GetActor()->GetController()`. An element of a container is named `[]`. */
export interface PathPart {
  readonly name: string;
  /** The class before `::`. */
  readonly scope?: string;
  /** Only a call has one. It is empty if the call takes nothing. */
  readonly lastArgument?: string;
  /** The class that a cast, a template argument or a declaration gives the value. */
  readonly type?: string;
  /** Absent for a member. A literal, and whatever the reader cannot follow, is `local`. */
  readonly origin?: 'parameter' | 'local';
}

/** The way to an object, with local variables replaced by their values. The empty path is `this`. */
export type ObjectPath = readonly PathPart[];

/** What the conditions around a step, and the early returns before it, say about where it runs. */
export interface Guard {
  /** It is `unclear` after a test of the role or the net mode that proves neither. */
  readonly side?: 'server' | 'client' | 'unclear';
  /** This object belongs to the player at this machine. */
  readonly isLocal?: boolean;
  /** Some other test singles out a player, such as `Other->IsLocallyControlled()` or `Other == Mine`. */
  readonly picksPlayer?: boolean;
}

/** A call, or a change to a member, in a function's body. */
export interface Step extends Pick<PathPart, 'name' | 'scope'> {
  /** A `command` is a call whose result is dropped, a `test` is a call in a condition, and a `query` is any other. */
  readonly kind: 'command' | 'test' | 'query' | 'write';
  readonly receiver: ObjectPath;
  /** A call's arguments, or the value of a plain assignment. */
  readonly values: readonly ObjectPath[];
  readonly guard: Guard;
  readonly line: number;
}

/** Any of these names may check which machine is running, so the code after one counts as guarded. */
export const NET_ROLE_CHECK = /Authority(?!GameMode)|^ROLE_|^NM_|NetMode|^b?Is\w*(?:Server|Host|Standalone|Client)/;
export const LOCAL_PLAYER_CHECK = /^b?Is\w*Local/;

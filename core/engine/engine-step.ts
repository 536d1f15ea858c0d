import type { Role } from './roles';

/** `leave` detaches an object from its player without destroying it. `copy` fills the new object from the old one. */
export type Change = 'spawn' | 'destroy' | 'leave' | 'reset' | 'copy';

/** The player's own machine, and the engine, act without being classes of the project. */
export type Party = Role | 'player' | 'engine';

/** One thing that the engine does, in a sequence. */
export interface EngineStep<Id extends string = string> {
  readonly id: Id;
  /** The function that a programmer would look for. */
  readonly call: string;
  readonly by: Party;
  readonly on: Party;
  /** What becomes of `on`, and of the roles in `also`. */
  readonly change?: Change;
  readonly also?: readonly Role[];
}

export function step<const Id extends string>(
  id: Id,
  by: Party,
  call: string,
  on: Party,
  change?: Change,
  ...also: Role[]
): EngineStep<Id> {
  return { id, by, call, on, change, also };
}

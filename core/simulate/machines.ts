import type { Base } from '../../schemas/base';
import type { Game } from '../../schemas/game';
import type { GameMap } from '../../schemas/maps';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { sortedBy } from '../collections';
import { factsOf, isAi } from '../project/class-facts';
import { classesOn, gameOn } from '../project/maps';
import { type Facts, isServerOnly, isUnconnected } from '../unreal/facts';
import { instanceCount, isPerPlayer, remoteClients } from '../unreal/instances';
import { isConstant, isPublic, isShared, normalised } from '../unreal/needs';

/** The simulation follows one player, whose client is `owner`. A standalone game has only the `server`. */
export const MACHINES = ['server', 'owner', 'other'] as const;
export type Machine = (typeof MACHINES)[number];

/** `separate` means that the machine has its own instance of the class, unrelated to the followed player's. */
export type Presence = 'original' | 'copy' | 'separate' | 'absent';

export function machinesOf(game: Game): Machine[] {
  return MACHINES.slice(0, remoteClients(game) + 1);
}

export function classPresence({ existsOn, specialty }: Facts, machine: Machine, game: Game): Presence {
  if (remoteClients(game) === 0) return 'original';
  if (specialty === 'cue' && machine === 'server' && game.net === 'dedicated') return 'absent';
  if (existsOn === 'eachMachine') return 'separate';
  if (existsOn === 'local') {
    if (machine === 'owner') return 'original';
    return machine === 'server' && game.net === 'dedicated' ? 'absent' : 'separate';
  }
  if (machine === 'server') return 'original';
  if (existsOn === 'server') return 'absent';
  return existsOn === 'serverAndOwner' && machine === 'other' ? 'separate' : 'copy';
}

/** How many objects of a class one machine holds. */
export function countOn(facts: Facts, machine: Machine, game: Game): number {
  if (classPresence(facts, machine, game) === 'absent') return 0;
  if (isServerOnly(facts)) return 1;
  const localPlayers = machine === 'server' ? game.players - remoteClients(game) : 1;
  if (facts.existsOn === 'local' || (facts.existsOn === 'serverAndOwner' && machine !== 'server')) return localPlayers;
  return isPerPlayer(facts) ? game.players : 1;
}

/** Whether a machine has what a card describes. A client's copy of an object has only what is replicated to it. */
export function cardPresence(given: Needs, facts: Facts, machine: Machine, game: Game): Presence {
  const needs = normalised(given);
  const presence = classPresence(facts, machine, game);
  if (presence === 'separate') return facts.existsOn === 'eachMachine' ? 'separate' : 'absent';
  if (remoteClients(game) === 0 || isServerOnly(facts) || isUnconnected(facts) || isConstant(needs)) return presence;
  if (staysWithPlayer(needs)) return machine === 'owner' ? 'original' : 'absent';
  if (machine === 'server') return 'original';
  if (needs.kind === 'rule' || needs.seenBy === 'server') return 'absent';
  if (facts.isAi && needs.seenBy === 'owner') return 'absent';
  // GameState has no owning connection, so it cannot replicate to the owner only.
  return machine === 'other' && needs.seenBy === 'owner' && facts.family !== 'GameState' ? 'absent' : 'copy';
}

function staysWithPlayer({ kind, seenBy }: Needs): boolean {
  if (kind === 'display') return seenBy !== 'everyone';
  return kind === 'input' || (kind !== 'rule' && seenBy === 'local');
}

/** Whether the player on this machine needs to see the value or event but never receives it. */
export function isMissedOn(given: Needs, facts: Facts, machine: Machine, game: Game): boolean {
  const needs = normalised(given);
  if ((needs.kind !== 'data' && needs.kind !== 'event') || isConstant(needs) || machine === 'server') return false;
  // An event for a team is sent through each member's own controller.
  if (needs.kind === 'event' && needs.seenBy === 'team' && facts.existsOn === 'serverAndOwner') return false;
  const presence = cardPresence(needs, facts, machine, game);
  if (machine === 'other') return isPublic(needs) && presence !== 'copy';
  return isShared(needs) ? presence !== 'copy' : needs.seenBy === 'local' && presence === 'absent';
}

/** For each base, counts the instances of one such class across all machines. A player's body stands for its base. */
export function instanceCountsByBase(
  project: Pick<Project, 'classes' | 'maps' | 'game'>,
  map?: GameMap,
): Partial<Record<Base, number>> {
  const counts: Partial<Record<Base, number>> = {};
  for (const each of sortedBy(classesOn(project, map), (one) => Number(isAi(project, one)))) {
    counts[each.base] ??= instanceCount(factsOf(project, each), gameOn(project, map));
  }
  return counts;
}

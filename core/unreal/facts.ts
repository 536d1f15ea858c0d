import type { Base } from '../../schemas/base';
import { memoize, memoizeBy } from '../memoize';

/** The classes that the decision tree and the rules know. Every other base is judged as one of these. */
export type Family = Extract<
  Base,
  | 'GameMode'
  | 'GameState'
  | 'PlayerState'
  | 'PlayerController'
  | 'Pawn'
  | 'Character'
  | 'HUD'
  | 'UserWidget'
  | 'GameInstance'
  | 'SaveGame'
  | 'Actor'
  | 'AIController'
  | 'DataAsset'
  | 'Backend'
>;

/** `local` means only the player's own machine. `local` and `eachMachine` classes never replicate. */
export type ExistsOn = 'server' | 'all' | 'inRange' | 'serverAndOwner' | 'local' | 'eachMachine';
export type OnePer = 'match' | 'player' | 'body' | 'machine' | 'thing' | 'asset' | 'service';
export type Lifetime = 'body' | 'level' | 'process' | 'disk' | 'always';

/** What Unreal Engine 5 does with a class, at stock defaults and with classic replication. */
export interface Facts {
  readonly family: Family;
  readonly existsOn: ExistsOn;
  readonly onePer: OnePer;
  readonly lifetime: Lifetime;
  /** Only a class that a client owns can receive that client's Server RPCs. */
  readonly clientOwned: boolean;
  readonly takesInput: boolean;
  /** The default NetUpdateFrequency of a replicated class. */
  readonly hz?: number;
  /** It is judged like its family's class, but the decision tree never suggests it. */
  readonly auxiliary?: boolean;
  /** It exists where, and for as long as, the class that it is attached to does. */
  readonly livesWithOwner?: boolean;
  /** `SetOwner` can give it a player's connection. */
  readonly ownable?: boolean;
  /** It is an AI's body or controller, so it belongs to the world and to no player. */
  readonly isAi?: boolean;
  /** The one job that the Gameplay Ability System gives it. */
  readonly specialty?: 'abilitySystem' | 'attributes' | 'ability' | 'effect' | 'cue';
  /** The first letter of its C++ name: A for actors, U for other objects, F for a table's row struct. */
  readonly prefix: 'A' | 'U' | 'F' | '';
}

function row(family: Family, existsOn: ExistsOn, onePer: OnePer, lifetime: Lifetime, more?: Partial<Facts>): Facts {
  return { family, existsOn, onePer, lifetime, clientOwned: false, takesInput: false, prefix: 'A', ...more };
}

const possessed = { clientOwned: true, takesInput: true, hz: 100 };

const GameMode = row('GameMode', 'server', 'match', 'level');
const GameState = row('GameState', 'all', 'match', 'level', { hz: 10 });
const PlayerController = row('PlayerController', 'serverAndOwner', 'player', 'level', possessed);
const Pawn = row('Pawn', 'inRange', 'body', 'body', possessed);
const GameInstance = row('GameInstance', 'eachMachine', 'machine', 'process', { prefix: 'U' });
const Actor = row('Actor', 'inRange', 'thing', 'level', { takesInput: true, hz: 100 });
const DataAsset = row('DataAsset', 'eachMachine', 'asset', 'always', { prefix: 'U' });

function auxiliaryTo(facts: Facts, more?: Partial<Facts>): Facts {
  return { ...facts, auxiliary: true, ...more };
}

const unconnected = { clientOwned: false, hz: undefined };

const ActorComponent = auxiliaryTo(Actor, { livesWithOwner: true, prefix: 'U' });

/** The one table that the tree, the rules, the duties and the simulator read. */
export const FACTS: Readonly<Record<Base, Facts>> = {
  GameMode,
  GameModeBase: GameMode,
  GameState,
  GameStateBase: GameState,
  PlayerState: row('PlayerState', 'all', 'player', 'level', { clientOwned: true, hz: 1 }),
  PlayerController,
  Pawn,
  Character: { ...Pawn, family: 'Character' },
  HUD: row('HUD', 'local', 'player', 'level', { takesInput: true }),
  UserWidget: row('UserWidget', 'local', 'player', 'level', { takesInput: true, prefix: 'U' }),
  GameInstance,
  SaveGame: row('SaveGame', 'eachMachine', 'machine', 'disk', { prefix: 'U' }),
  Actor: { ...Actor, ownable: true },
  AIController: row('AIController', 'server', 'body', 'body'),
  DataAsset,
  Backend: row('Backend', 'server', 'service', 'always', { prefix: '' }),
  GameSession: auxiliaryTo(GameMode),
  GameInstanceSubsystem: auxiliaryTo(GameInstance),
  LocalPlayer: auxiliaryTo(GameInstance),
  LevelScriptActor: auxiliaryTo(Actor),
  ActorComponent,
  PlayerCameraManager: auxiliaryTo(PlayerController, { ...unconnected, existsOn: 'local' }),
  SpectatorPawn: auxiliaryTo(Pawn, { ...unconnected, existsOn: 'local' }),
  WorldSubsystem: auxiliaryTo(Actor, { ...unconnected, existsOn: 'eachMachine', prefix: 'U' }),
  AbilitySystemComponent: { ...ActorComponent, specialty: 'abilitySystem' },
  AttributeSet: { ...ActorComponent, specialty: 'attributes' },
  // Abilities are granted to a body and run on the server and its owning client, wherever the ability system is.
  GameplayAbility: auxiliaryTo(Pawn, { existsOn: 'serverAndOwner', specialty: 'ability', prefix: 'U' }),
  GameplayEffect: auxiliaryTo(DataAsset, { specialty: 'effect' }),
  GameplayCue: auxiliaryTo(Actor, {
    ...unconnected,
    existsOn: 'eachMachine',
    takesInput: false,
    specialty: 'cue',
    prefix: 'U',
  }),
  DataTable: auxiliaryTo(DataAsset, { prefix: 'F' }),
};

// Equal facts are one object, because judgements are cached by it.

/** A body that an AIController possesses, its controller and its abilities are not touched by a player's respawn. */
export const runByAi = memoize(
  (facts: Facts): Facts => ({
    ...facts,
    existsOn: facts.existsOn === 'serverAndOwner' ? 'server' : facts.existsOn,
    onePer: 'thing',
    lifetime: 'level',
    clientOwned: false,
    takesInput: false,
    isAi: true,
  }),
);

export const ownedByClient = memoize((facts: Facts): Facts => ({ ...facts, clientOwned: true }));

/** A part has its owner's facts and its own specialty. Input reaches an ability system through the body. */
export const partOfOwner = memoizeBy(
  (part: Facts) => part,
  (owner: Facts, { specialty }): Facts =>
    specialty ? { ...owner, specialty, takesInput: specialty === 'abilitySystem' && owner.clientOwned } : owner,
);

export const isUnconnected = ({ existsOn }: Facts): boolean => existsOn === 'local' || existsOn === 'eachMachine';
export const isServerOnly = ({ existsOn }: Facts): boolean => existsOn === 'server';
export const isReplicated = (facts: Facts): boolean => !isServerOnly(facts) && !isUnconnected(facts);
export const isBody = ({ family }: Facts): boolean => family === 'Pawn' || family === 'Character';
export const isGameMode = ({ family, auxiliary }: Facts): boolean => family === 'GameMode' && !auxiliary;
export const isUi = ({ family }: Facts): boolean => family === 'HUD' || family === 'UserWidget';
export const outlivesLevel = ({ lifetime }: Facts): boolean => lifetime !== 'body' && lifetime !== 'level';

/** The board and its diagram group the classes in these lanes, by how long they live. */
export const LANES = ['level', 'body', 'lasting'] as const;
export type Lane = (typeof LANES)[number];
export const laneOf = ({ lifetime }: Facts): Lane =>
  lifetime === 'level' || lifetime === 'body' ? lifetime : 'lasting';

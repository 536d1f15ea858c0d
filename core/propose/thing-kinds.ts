import type { Base } from '../../schemas/base';

export interface KindFacts {
  readonly base: Base;
  readonly folder: string;
  /** What its class name ends with. */
  readonly suffix?: string;
  /** Whether an AIController possesses it. */
  readonly isRunByAi?: boolean;
}

export const KIND_NAMES = [
  'hero',
  'enemy',
  'npc',
  'unit',
  'vehicle',
  'weapon',
  'projectile',
  'pickup',
  'building',
  'hazard',
  'prop',
  'ability',
  'component',
  'manager',
  'service',
  'save',
  'screen',
  'table',
] as const;

/** What a design document's thing is to a programmer. */
export type ThingKind = (typeof KIND_NAMES)[number];

export const THING_KINDS: Readonly<Record<ThingKind, KindFacts>> = {
  enemy: { base: 'Character', folder: 'Enemies', isRunByAi: true },
  npc: { base: 'Character', folder: 'Characters', isRunByAi: true },
  unit: { base: 'Character', folder: 'Units', isRunByAi: true },
  hero: { base: 'Character', folder: 'Characters' },
  vehicle: { base: 'Pawn', folder: 'Vehicles' },
  weapon: { base: 'Actor', folder: 'Weapons' },
  projectile: { base: 'Actor', folder: 'Weapons' },
  pickup: { base: 'Actor', folder: 'Pickups' },
  building: { base: 'Actor', folder: 'Buildings' },
  hazard: { base: 'Actor', folder: 'World' },
  prop: { base: 'Actor', folder: 'World' },
  ability: { base: 'ActorComponent', folder: 'Abilities', suffix: 'Ability' },
  component: { base: 'ActorComponent', folder: 'Components', suffix: 'Component' },
  manager: { base: 'Actor', folder: 'Systems', suffix: 'Manager' },
  service: { base: 'GameInstanceSubsystem', folder: 'Systems', suffix: 'Subsystem' },
  save: { base: 'SaveGame', folder: 'Systems', suffix: 'Game' },
  screen: { base: 'UserWidget', folder: 'UI', suffix: 'Widget' },
  table: { base: 'DataTable', folder: 'Data', suffix: 'Row' },
};

/** Whether it stands in the level, as opposed to a system, a screen or a table. */
export const isPhysical = (kind: ThingKind): boolean => THING_KINDS[kind].suffix === undefined;

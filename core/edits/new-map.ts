import type { Base } from '../../schemas/base';
import type { Edit } from '../../schemas/edit';
import type { NetMode } from '../../schemas/game';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS, type RosterSlot } from '../../schemas/project-class';
import { unlessEmpty } from '../collections';
import { classNameKey, isReserved } from '../project/class-names';
import { classById } from '../project/classes';
import { inherited, lineageOf } from '../project/hierarchy';
import { randomId } from '../project/ids';
import { mapsOf } from '../project/maps';
import { plainName } from '../project/new-class';
import { gameModeOf, isOneMode, rosterClass, SLOT_BASES } from '../project/roster';
import { uniqueName } from '../text';
import { applyEdits } from './apply-edits';

export const MAP_PRESETS = ['menu', 'lobby', 'match'] as const;
export type MapPreset = (typeof MAP_PRESETS)[number];

/** A class that is made with the map, or one that the project has. */
export type ClassSource = 'new' | { readonly id: string };

export interface MapPlan {
  readonly name: string;
  /** Classes are named after it where the name, such as a Chinese one, has nothing that C++ accepts. */
  readonly preset: MapPreset;
  readonly net?: NetMode;
  readonly mode: ClassSource;
  /** The default classes of a new GameMode. A slot that is left out takes the engine's default. */
  readonly slots: Partial<Record<RosterSlot, ClassSource>>;
}

/** A lobby shares the match's PlayerState, because seamless travel copies only what both maps' classes hold. */
export function presetPlan(project: Project, preset: MapPreset): Omit<MapPlan, 'name'> {
  const shared = (slot: RosterSlot): ClassSource | undefined => {
    const existing = rosterClass(project, slot);
    return existing && { id: existing.id };
  };
  switch (preset) {
    case 'menu':
      return { preset, net: 'standalone', mode: 'new', slots: { PlayerControllerClass: 'new', HUDClass: 'new' } };
    case 'lobby':
      return {
        preset,
        net: project.game.net === 'standalone' ? 'listen' : undefined,
        mode: 'new',
        slots: {
          PlayerControllerClass: 'new',
          PlayerStateClass: shared('PlayerStateClass') ?? 'new',
          GameStateClass: 'new',
          HUDClass: 'new',
        },
      };
    case 'match':
      return {
        preset,
        mode: 'new',
        slots: {
          DefaultPawnClass: shared('DefaultPawnClass') ?? 'new',
          PlayerControllerClass: shared('PlayerControllerClass') ?? 'new',
          PlayerStateClass: shared('PlayerStateClass') ?? 'new',
          GameStateClass: gameModeOf(project) ? 'new' : (shared('GameStateClass') ?? 'new'),
          HUDClass: shared('HUDClass') ?? 'new',
          SpectatorClass: shared('SpectatorClass'),
        },
      };
  }
}

/** The maps as `writeOutMaps` lists them. The only map of a game takes the game's name. */
export function listedMaps(project: Project): readonly GameMap[] {
  const maps = mapsOf(project);
  return isOneMode(project) ? maps.map((map) => ({ ...map, name: project.name.trim() || map.name })) : maps;
}

/**
 * Writes out what a project only implies: its maps, its one GameMode's default classes, and whose its match flow is.
 * These edits go before any that changes the maps, which would otherwise change what is implied.
 */
export function writeOutMaps(project: Project): Edit[] {
  const edits: Edit[] = project.maps?.length ? [] : listedMaps(project).map((map) => ({ type: 'add-map', map }));
  const mode = gameModeOf(project);
  return mode ? [...edits, ...writeOutMode(project, mode)] : edits;
}

/**
 * A project's only GameMode need not name its default classes, so edits that give it a second must name them first.
 * They are named on its topmost parent, where a new sibling inherits them too.
 */
export function keepingDefaultClasses(project: Project, edits: readonly Edit[]): readonly Edit[] {
  const mode = gameModeOf(project);
  const changesClasses = edits.some(({ type }) => type === 'add-class' || type === 'change-class');
  if (!mode || !changesClasses || !isOneMode(project)) return edits;
  const after = applyEdits(project, edits);
  if (isOneMode(after) || after.maps?.length) return edits;
  const root = lineageOf(project, mode).find(({ parent }) => parent === undefined) ?? mode;
  return [...writeOutMode(project, mode, root), ...edits];
}

function writeOutMode(project: Project, mode: ProjectClass, holder = mode): Edit[] {
  const edits: Edit[] = [];
  if (isOneMode(project)) {
    const unnamed = ROSTER_SLOTS.flatMap((slot) => {
      const used = rosterClass(project, slot);
      const named = rosterClass({ ...project, maps: mapsOf(project).slice() }, slot, mode);
      return used && !named ? [[slot, used.id]] : [];
    });
    const roster = { ...holder.roster, ...Object.fromEntries(unnamed) };
    if (unnamed.length > 0) edits.push({ type: 'change-class', change: { id: holder.id, roster } });
  }
  if (project.matchFlow && !inherited(project, mode, 'matchFlow')) {
    edits.push(
      { type: 'change-class', change: { id: mode.id, matchFlow: project.matchFlow } },
      { type: 'change-settings', change: { matchFlow: null } },
    );
  }
  return edits;
}

/** The GameMode and default classes that a plan would make. They are named after the map. */
export function plannedClasses(project: Project, plan: MapPlan): Map<RosterSlot | 'mode', ProjectClass> {
  const made = new Map<RosterSlot | 'mode', ProjectClass>();
  if (plan.mode !== 'new') return made;
  const taken = new Set(project.classes.map(({ name }) => classNameKey(name)));
  const stem = /[A-Za-z]/.test(plan.name) ? plan.name : plan.preset;
  const make = (base: Base): ProjectClass => {
    const name = uniqueName(plainName(stem, base), (each) => taken.has(classNameKey(each)) || isReserved(each));
    taken.add(classNameKey(name));
    return { id: randomId(), base, name };
  };
  const isPlain = needsNoMatchStates(project, plan);
  made.set('mode', make(isPlain ? 'GameModeBase' : 'GameMode'));
  for (const slot of ROSTER_SLOTS) {
    const base = slot === 'GameStateClass' && isPlain ? 'GameStateBase' : SLOT_BASES[slot][0];
    if (base && plan.slots[slot] === 'new') made.set(slot, make(base));
  }
  return made;
}

/** AGameMode works only with AGameState. Where the choice is free, a map with a GameState follows the main map. */
function needsNoMatchStates(project: Project, { slots: { GameStateClass: state }, net }: MapPlan): boolean {
  if (typeof state === 'object') return classById(project, state.id)?.base === 'GameStateBase';
  return (state === undefined && net === 'standalone') || gameModeOf(project)?.base === 'GameModeBase';
}

/** Adds a map with its GameMode and default classes. */
export function newMap(project: Project, plan: MapPlan): { map: GameMap; edits: Edit[] } {
  const made = plannedClasses(project, plan);
  const idOf = (key: RosterSlot | 'mode', source: ClassSource | undefined): string | undefined =>
    source === 'new' ? made.get(key)?.id : source?.id;
  const named = ROSTER_SLOTS.map((slot) => [slot, idOf(slot, plan.slots[slot])]).filter(([, id]) => id !== undefined);
  const roster = unlessEmpty(Object.fromEntries(named));
  const mode = made.get('mode');
  const map = { id: randomId(), name: plan.name, mode: idOf('mode', plan.mode), ...(plan.net && { net: plan.net }) };
  const edits: Edit[] = [
    ...writeOutMaps(project),
    ...[...made.values()].map((each): Edit => ({ type: 'add-class', class: each })),
  ];
  if (mode && roster) edits.push({ type: 'change-class', change: { id: mode.id, roster } });
  return { map, edits: [...edits, { type: 'add-map', map }] };
}

/** Unreal opens a map by its name, in any letter case. */
export function isMapNameTaken(project: Project, name: string, except?: string): boolean {
  return listedMaps(project).some((map) => map.id !== except && map.name.toLowerCase() === name.toLowerCase());
}

import type { Edit } from '../../schemas/edit';
import type { NetMode } from '../../schemas/game';
import { blockText } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import { patched } from '../collections';
import { applyEdits } from '../edits/apply-edits';
import { renameDefaultClasses } from '../edits/class-edits';
import { isMapNameTaken, type MapPreset, newMap, presetPlan } from '../edits/new-map';
import { gameModeOf } from '../project/roster';
import { addState, storedFlowOf } from '../simulate/match-flow-edits';

/** A value with the words that state it. There are none where it follows from what the documents never mention. */
export interface Stated<Value> {
  readonly value: Value;
  readonly quote?: string;
}

export interface ProposedMap {
  readonly name: string;
  readonly preset: MapPreset;
  readonly quote?: string;
}

export interface ProposedGame {
  readonly name?: Stated<string>;
  /** What class names start with, where the name will not do, as a Chinese one does not. */
  readonly prefix?: string;
  readonly net?: Stated<NetMode>;
  readonly players?: Stated<number>;
  readonly maps: readonly ProposedMap[];
  /** In the order that a match passes through them, without the engine's own. */
  readonly matchStates: readonly Stated<string>[];
}

/** The game as the project's documents state it. */
export function proposeGame({ documents }: Project): ProposedGame {
  const texts = documents.flatMap(({ blocks }) => blocks.map(blockText));
  const quote = texts.find((text) => /multi-?player|online|server|多人|联机|服务器/i.test(text));
  const isSolo = texts.length > 0 && quote === undefined;
  return { ...(isSolo && { net: { value: 'standalone' }, players: { value: 1 } }), maps: [], matchStates: [] };
}

export function gameEdits(project: Project, game: ProposedGame): Edit[] {
  const edits: Edit[] = [];
  let current = project;
  const add = (more: readonly Edit[]): void => {
    edits.push(...more);
    current = applyEdits(current, more);
  };
  const name = game.name?.value.trim() || project.name;
  const settings = patched(project.game, {
    net: game.net?.value ?? project.game.net,
    players: game.players?.value ?? project.game.players,
  });
  if (name !== project.name || settings !== project.game)
    add([{ type: 'change-settings', change: { name, game: settings } }]);
  add(renameDefaultClasses({ ...current, name: game.prefix?.trim() || name }, project.name));
  for (const { value } of game.matchStates) {
    const flow = storedFlowOf(current, gameModeOf(current));
    if (flow) add([addState(flow, value)]);
  }
  for (const map of game.maps) {
    if (!isMapNameTaken(current, map.name))
      add(newMap(current, { ...presetPlan(current, map.preset), name: map.name }).edits);
  }
  return edits;
}

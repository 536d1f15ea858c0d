import type { Edit } from '../../schemas/edit';
import type { NetMode } from '../../schemas/game';
import type { Project } from '../../schemas/project';
import { groupBy, patched } from '../collections';
import { hasIdeographs, runInLabelOf, titleOf, withoutColon, withoutParentheses } from '../document/prose';
import { applyEdits } from '../edits/apply-edits';
import { renameDefaultClasses } from '../edits/class-edits';
import { isMapNameTaken, type MapPreset, newMap, presetPlan } from '../edits/new-map';
import { setAside } from '../edits/place';
import { withEnglishTerms } from '../naming/name-words';
import { stemOf } from '../project/new-class';
import { gameModeOf } from '../project/roster';
import { addState, type StoredFlow, setTransition, storedFlowOf } from '../simulate/match-flow-edits';
import { isEngineState, matchFlowOf } from '../unreal/match-states';
import { nameStatedIn } from './game-name';
import { networkStatedIn } from './game-network';
import { gameStatementsOf } from './game-statements';
import { type Passage, passagesOf, type Stated } from './passages';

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
export function proposeGame(project: Project): ProposedGame {
  const [first] = project.documents;
  if (!first) return { maps: [], matchStates: [] };
  const passages = passagesOf(project.documents);
  const name = nameStatedIn(passages, first);
  const network = networkStatedIn(passages);
  return {
    name,
    prefix: name && hasIdeographs(name.value) ? pascalCase(withEnglishTerms(name.value)) || undefined : undefined,
    ...network,
    maps: mapsStatedIn(passages, network.net.value).filter((map) => !isMapNameTaken(project, map.name)),
    matchStates: phasesStatedIn(passages),
  };
}

const pascalCase = (text: string): string => (/[A-Za-z]/.test(text) ? stemOf(text) : '');

const LOBBY = /\blobb(?:y|ies)\b|\bwaiting room\b|(?:游戏|匹配|联机)大厅|等待房间|房间界面/i;
const MENU = /\b(?:main|start) menu\b|\btitle screen\b|主菜单|开始界面|标题界面/i;
const MENU_MAP = /\bmenu (?:map|level|scene)\b|(?:主菜单|开始界面)(?:场景|关卡|地图)/i;

/** A menu is only a widget until the document gives it a map, or the game has a lobby to travel to. */
function mapsStatedIn(passages: readonly Passage[], net: NetMode): ProposedMap[] {
  const saying = (pattern: RegExp): Passage[] => passages.filter(({ text }) => pattern.test(text));
  const lobbies = net === 'standalone' ? [] : saying(LOBBY);
  const lobby = lobbies.find(({ isHeading }) => isHeading) ?? lobbies[2];
  const [menu] = saying(lobby ? MENU : MENU_MAP);
  return [
    ...(menu ? [{ name: 'Menu', preset: 'menu', quote: menu.text } as const] : []),
    ...(lobby ? [{ name: 'Lobby', preset: 'lobby', quote: lobby.text } as const] : []),
  ];
}

const PHASE =
  /^(?:the )?([a-z][a-z -]{2,24}) phase$|^phase \d\s*[:.–—-]\s*([a-z][a-z -]{2,24})$|^(?!第)(\p{sc=Han}{2,4})阶段$/iu;
/** A schedule, a boss and a player's life have phases too. */
const NOT_OF_THE_MATCH =
  /boss|enem|alive|downed|dead|eliminated|develop|product|schedule|milestone|roadmap|timeline|test|prototyp|alpha|beta|polish|release|首领|怪物|敌人|开发|制作|计划|测试|上线|运营/i;

/** More than this are the steps of something else, such as a campaign. */
const MOST_PHASES = 12;

/** The phases that have a heading or a label of their own. */
function phasesStatedIn(passages: readonly Passage[]): Stated<string>[] {
  const phases = passages.flatMap(({ text, isHeading, headings }) => {
    const label = withoutParentheses(isHeading ? titleOf(text) : (runInLabelOf(text) ?? withoutColon(text)));
    const words = PHASE.exec(label)?.slice(1).join('').trim();
    if (!words || NOT_OF_THE_MATCH.test([...headings, words].join(' '))) return [];
    const value = pascalCase(withEnglishTerms(words)) || words;
    return isEngineState(value) ? [] : [{ value, quote: text }];
  });
  const distinct = [...groupBy(phases, ({ value }) => value).values()].flatMap(([first]) => first ?? []);
  return distinct.length > 1 && distinct.length <= MOST_PHASES ? distinct : [];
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
  const statements = gameStatementsOf(project, name).map(({ id }) => id);
  if (statements.length > 0) add([setAside(statements)]);
  const changeFlow = (change: (flow: StoredFlow) => Edit): void => {
    const flow = storedFlowOf(current, gameModeOf(current));
    if (flow) add([change(flow)]);
  };
  const states = game.matchStates.map(({ value }) => value);
  const known = matchFlowOf({ ...project, matchFlow: storedFlowOf(project, gameModeOf(project))?.matchFlow }).states;
  for (const [at, state] of states.entries()) {
    if (known.includes(state)) continue;
    changeFlow((flow) => addState(flow, state));
    changeFlow((flow) => setTransition(flow, { from: states[at - 1] ?? 'InProgress', to: state }, []));
    if (at === states.length - 1)
      changeFlow((flow) => setTransition(flow, { from: state, to: 'WaitingPostMatch' }, []));
  }
  for (const map of game.maps) {
    if (!isMapNameTaken(current, map.name))
      add(newMap(current, { ...presetPlan(current, map.preset), name: map.name }).edits);
  }
  return edits;
}

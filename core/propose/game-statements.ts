import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { isUnplaced } from '../project/classes';
import { foldCase } from '../text';

const NETWORK =
  /\b(?:single|multi).?player\b|\bco-?op(?:erative)?\b|\b(?:on|off)line\b|\b(?:lan|pvp|split.?screen)\b|\b(?:dedicated|listen) servers?\b|单人|单机|多人|联机|联网|在线|局域网|合作|专用服务器/g;
const PLAYERS =
  /\b(?:\d+|one|two|three|four|five|six|eight)[ -]players?\b|\b\d+(?: ?vs? ?\d+)+\b|^(?:number of players|player count|players|(?:玩家|游戏)?人数)\s*[:：]|[\d一二两三四五六八]+ ?(?:[名个位]玩家|人)/g;
const FILLER =
  /\b(?:a|an|the|this|our|it|is|will|be|game|title|name|called|mode|for|of|on|or|and|with|up|to|only|local|played|runs|supports)\b|本?游戏|本作|名称|模式|[是为]一[款个]|支持|最多|[是为的或和至到]|[^\p{L}]/gu;

/** The subject of "Grave Shift is a co-op game" is the name, even if the project has since been given another. */
const INTRODUCED_NAME = /^(?:[\p{Lu}\d][\p{L}\d'’!:-]* ){1,5}(?=(?:is|will be) an? .*\bgame\b)|《[^《》]+》/u;

/** Whether a sentence says nothing but the game's name, its network or its number of players. */
export function onlyStatesGame(text: string, name: string): boolean {
  const rest = foldCase(text.replace(INTRODUCED_NAME, ''))
    .replace(foldCase(name), ' ')
    .replace(PLAYERS, ' ')
    .replace(NETWORK, ' ');
  return rest !== foldCase(text) && rest.replace(FILLER, '') === '';
}

/** The cards still to place that the game's settings make needless. */
export function gameStatementsOf(project: Project, name: string): Requirement[] {
  return [...project.requirements.values()].filter(
    (card) => isUnplaced(project, card) && onlyStatesGame(card.text, name),
  );
}

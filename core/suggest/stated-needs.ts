import type { Audience, Duration } from '../../schemas/needs';
import { patched } from '../collections';
import { lastsAtLeast, normalised } from '../unreal/needs';
import { type Reading, WEIGHT_OF_CONTRADICTION } from './readings';

/** The values that a text allows a need. The first is taken where the guess has none of them. */
export interface StatedNeeds {
  readonly lasts?: readonly Duration[];
  readonly seenBy?: readonly Audience[];
}

interface Statement<Value> {
  /** Every match of `words` has one of these. `words` takes a millisecond to compile, which most projects are spared. */
  readonly hint: RegExp;
  readonly words: RegExp;
  readonly means: readonly Value[];
  /** What the words mean after a "not". Without this, they then mean nothing. */
  readonly negated?: readonly Value[];
}

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

const KEPT = String.raw`\b(?:(?:keeps?|retains?|carr(?:y|ies)) .{1,40}?|(?:kept|retained|preserved|saved|remembered|stays?|remains?|persists?|carried|carr(?:y|ies)) (?:over |even )?)`;
const RESET = String.raw`\b(?:resets?|lost|cleared|wiped|refill(?:s|ed)) (?:to \w+ )?`;
const DEATH = String.raw`(?:[\w'’]+ ){0,2}(?:respawn\w*|deaths?|dying|dies?|lives)\b`;
const MAP = String.raw`(?:maps?|levels?|matches|missions?)\b`;
const PHASE = String.raw`(?:[\w-]+ ){0,5}(?:rounds?|phases?|turns?|waves?|mini-?games?|heats?|halves)\b`;
const SEES = String.raw`(?: (?:can|may|must|should|will|(?:needs?|has|have) to))?(?: be able to)? (?:see|know)s?\b`;
const VISIBLE = String.raw`\b(?:visible|known|replicated|synced) `;
const EVERYONE =
  '(?:every(?:one|body)(?: else)?|(?:all|other|the other) (?:players|clients)|every (?:player|client)|(?:the )?others)';
const OWNER = String.raw`(?:the|that|its|their) (?:owner|owning (?:player|client)|player\b)`;
const TEAM = '(?:(?:the|their|its|your) )?(?:own )?(?:team-?mates|allies|team)';

const KEPT_ZH = '.{0,12}?(?:保留|保持|继承|还在)';
const DEATH_ZH = '(?:重生|复活|死亡|阵亡|死)(?:之?后|时)';
const OTHERS_ZH = '(?:其他玩家|其他人|别人|对手|敌人|敌方|所有人)';
const SEES_ZH = '.{0,4}?(?:可见|看到|看见|看得到|知道)';

const HINT_OF_DEATH = /respawn|death|dying|die|lives|重生|复活|死|阵亡/i;
const HINT_OF_ONLY = /only|[只仅]/i;

const PAST_DEATH: readonly Duration[] = ['match', 'travel', 'forever'];
const PRIVATE: readonly Audience[] = ['owner', 'team', 'server', 'local'];

/** The longest time comes first: what is kept after a respawn and between sessions lasts forever. */
const DURATIONS: readonly Statement<Duration>[] = [
  {
    hint: /sessions|launches|quitting|the game|disk|游戏|下次|永久/i,
    words: anyOf(
      `${KEPT}(?:(?:between|across) (?:play |game )?(?:sessions|launches)|after (?:quitting|(?:closing|restarting) the game)|to disk)`,
      `(?:退出|重启|关闭)游戏之?后${KEPT_ZH}|下次(?:启动|登录|打开)${KEPT_ZH}|永久(?:保存|保留)`,
    ),
    means: ['forever'],
  },
  {
    hint: /map|level|matches|mission|[图关张局]/i,
    words: anyOf(
      `${KEPT}(?:between|across|(?:in)?to the next|from one) ${MAP}`,
      String.raw`\bsurvives? (?:a |the )?(?:map|level) (?:change|load|transition)`,
      `(?:切换?(?:地图|关卡|图)|换地?图|跨(?:地图|关卡))${KEPT_ZH}|带[到入进]下一(?:关|张|局)`,
    ),
    means: ['travel', 'forever'],
  },
  {
    hint: HINT_OF_DEATH,
    words: anyOf(
      `${KEPT}(?:after|across|between|through|on|when) ${DEATH}`,
      String.raw`\bsurvives? ${DEATH}`,
      DEATH_ZH + KEPT_ZH,
    ),
    means: PAST_DEATH,
    negated: ['body'],
  },
  {
    hint: /round|phase|turn|wave|game|heat|halves|回合|游戏|阶段|波/i,
    words: anyOf(
      `${KEPT}(?:between|across|(?:in)?to the next|from) ${PHASE}`,
      `(?:回合|小游戏|阶段|波次)之?间${KEPT_ZH}|(?:带|保留|累[计积])[到入进至]下一?个?(?:回合|小游戏|阶段|波)`,
    ),
    means: ['match'],
  },
  {
    hint: HINT_OF_DEATH,
    words: anyOf(`${RESET}(?:on|upon|at|after|when|with) ${DEATH}`, `${DEATH_ZH}.{0,8}?(?:清零|清空|重置|丢失|回满)`),
    means: ['body'],
    negated: PAST_DEATH,
  },
];

const AUDIENCES: readonly Statement<Audience>[] = [
  {
    hint: /server|服务/i,
    words: anyOf(String.raw`\bonly the server${SEES}|\bserver[- ]only\b`, `(?:只有|仅)服务[器端]${SEES_ZH}`),
    means: ['server'],
  },
  {
    hint: HINT_OF_ONLY,
    words: anyOf(
      String.raw`\bonly ${TEAM}${SEES}|${VISIBLE}only to ${TEAM}|\bonly ${VISIBLE}to ${TEAM}`,
      `(?:只有|仅|只)对?(?:队友|本队|己方)${SEES_ZH}`,
    ),
    means: ['team'],
  },
  {
    hint: HINT_OF_ONLY,
    words: anyOf(
      String.raw`\bonly (?:${OWNER}|they|you)${SEES}|${VISIBLE}only to ${OWNER}|\bonly ${VISIBLE}to ${OWNER}`,
      `(?:只有|仅|只).{0,4}?(?:自己|本人)${SEES_ZH}`,
    ),
    means: ['owner', 'local'],
  },
  {
    hint: /hidden|隐藏|保密/i,
    words: anyOf(String.raw`\bhidden from (?:${EVERYONE}|opponents)`, `对${OTHERS_ZH}(?:隐藏|保密)`),
    means: PRIVATE,
  },
  { hint: /公开/, words: anyOf(`[对向]${OTHERS_ZH}不?公开`), means: ['everyone'], negated: PRIVATE },
  {
    hint: /see|know|visible|replicated|synced|[见看知]/i,
    words: anyOf(
      String.raw`\b${EVERYONE}${SEES}|${VISIBLE}to (?:${EVERYONE}|all\b)`,
      `(?:所有(?:人|玩家|客户端)|其他(?:人|玩家)|别人|大家|全员|每个人)${SEES_ZH}`,
    ),
    means: ['everyone'],
    negated: PRIVATE,
  },
];

/** Most texts have none of these, which spares them the statements. */
const MAY_STATE =
  /ke(?:pt|ep)|retain|carr|preserv|saved|rememb|stay|remain|persist|surviv|reset|lost|cleared|wiped|refill|see|know|visible|replicated|synced|only|hidden|[保继还带清重丢满见看知隐公]/i;
const CLAUSE_END = /[,;，；。]|\b(?:and|but)\b|但/;
/** "No matter", 不同 (different), 不管 (regardless) and the like deny nothing. */
const NEGATION = /\b(?:not(?! only)|never|cannot|no(?! matter)|nobody|nothing)\b|n['’]t\b|不(?![同管论断仅但])|无法/i;

/** The needs that a text states in so many words, such as "kept after respawning" or "everyone sees". */
export function statedNeeds(text: string): StatedNeeds | undefined {
  if (!MAY_STATE.test(text)) return undefined;
  const [lasts, seenBy] = [firstStated(DURATIONS, text), firstStated(AUDIENCES, text)];
  return (lasts || seenBy) && { lasts, seenBy };
}

function firstStated<Value>(statements: readonly Statement<Value>[], text: string): readonly Value[] | undefined {
  for (const { hint, words, means, negated } of statements) {
    const found = hint.test(text) && words.exec(text);
    if (!found) continue;
    const clause = text
      .slice(0, found.index + found[0].length)
      .split(CLAUSE_END)
      .at(-1);
    const values = NEGATION.test(clause ?? '') ? negated : means;
    if (values) return values;
  }
  return undefined;
}

/** The model has read the same words, so a reading that they do not quite fit loses only a little more. */
const WEIGHT_OF_MISFIT = 0.4;

/**
 * A reading once the text's statements are applied. A value takes them on. Only a value has a lifetime, but other kinds
 * have an audience: "everyone sees the scoreboard" is still a display.
 */
export function asStated({ needs, chance }: Reading, { lasts, seenBy }: StatedNeeds): Reading {
  if (needs.kind !== 'data') {
    const isRuledOut = lasts !== undefined || needs.kind === undefined;
    return { needs, chance: chance * (isRuledOut ? WEIGHT_OF_CONTRADICTION : WEIGHT_OF_MISFIT) };
  }
  const lifetime = allowed(needs.lasts, lasts);
  // What is carried between maps is local only because GameInstance is. Carried between rounds, it is a standing.
  const isStanding = needs.about === 'player' && lastsAtLeast(needs, 'travel') && lifetime === 'match';
  const taken = { lasts: lifetime, seenBy: allowed(isStanding ? 'everyone' : needs.seenBy, seenBy) };
  // A value with a stated lifetime or audience is state, not tuning.
  const reconnect = taken.lasts === 'body' ? undefined : needs.reconnect;
  const stated = patched(needs, normalised({ ...needs, ...taken, changedBy: undefined, reconnect }));
  const canTake = stated.lasts === taken.lasts && stated.seenBy === taken.seenBy;
  const fits = stated === needs && (!lasts || needs.lasts === lasts[0]) && (!seenBy || needs.seenBy === seenBy[0]);
  return { needs: stated, chance: chance * (fits ? 1 : canTake ? WEIGHT_OF_MISFIT : WEIGHT_OF_CONTRADICTION ** 2) };
}

function allowed<Value>(value: Value | undefined, values?: readonly Value[]): Value | undefined {
  return !values || values.some((each) => each === value) ? value : values[0];
}

import type { PlainId } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import { PROFILES } from '../profiles';

export type ValueName = Extract<PlainId, `guess.value.${string}`>;

/** A value that many games hold. Its phrases are comma-separated; `a + b` requires both, and `0` is any number. */
export interface KnownValue {
  readonly name: ValueName;
  readonly needs: Needs;
  /** Names of the value. A data card that contains one of them holds the value. */
  readonly called: string;
  /** What a rule or a display says when it uses the value without naming it. */
  readonly impliedBy?: string;
  /** What a rule says when it changes the value without naming it. */
  readonly setBy?: string;
  /** A narrower value: a card that uses that one does not mean this one. */
  readonly yieldsTo?: ValueName;
}

const { matchFact, teamFact, worldFact } = PROFILES;

/** What belongs to the match, to a team or to the world. */
export const MATCH_VALUES: readonly KnownValue[] = [
  {
    name: 'guess.value.team-score',
    needs: teamFact,
    called: `team score, team points, squad score, victory points, tickets, team + score, team + goals, 队伍得分, 队伍分数,
      队伍积分, 团队得分, 阵营得分, 阵营积分, 比分, 胜利点数, 胜利点, 两队 + 分数, 双方 + 分数, 双方 + 得分, 队伍 + 得分, 队伍 + 分数`,
    impliedBy: `both scores, score limit, first to 0, team + 0 points, team + a point, team + one point, team + more points,
      team + most points, side + score, first team to, 率先 + 分, 先 + 0分, 获胜进度, 一方 + 分数, 一方 + 得分, 队伍 + 0分, 分数 + 获胜`,
  },
  {
    name: 'guess.value.time-left',
    needs: matchFact,
    called: `time left, time remaining, remaining time, match timer, round timer, match clock, game timer, game clock, match time,
      round time, countdown, 剩余时间, 倒计时, 比赛时间, 对局时间, 回合时间, 计时器`,
    impliedBy: `time limit, time runs out, time is up, timer, time expires, clock, match + 0 minutes, round + 0 minutes,
      round + 0 seconds, 时间限制, 时间耗尽, 时间用完, 比赛 + 时间结束, 对局 + 时间结束, 比赛 + 0分钟, 对局 + 0分钟, 每局 + 0分钟`,
  },
  {
    name: 'guess.value.phase',
    needs: matchFact,
    called: `match state, match phase, game phase, round phase, current phase, 比赛阶段, 对局阶段, 游戏阶段, 比赛状态, 对局状态, 当前阶段`,
    impliedBy:
      'warmup, warm up, overtime, sudden death, buy phase, build phase, 热身, 加时, 准备阶段, 购买阶段, 结算阶段',
    setBy: `match starts, match ends, match begins, start the match, end the match, state transition, 比赛开始, 比赛结束,
      对局开始, 对局结束, 进行结算, 触发结算, 进入结算`,
  },
  {
    name: 'guess.value.winner',
    needs: matchFact,
    called: 'winner, winning team, winning side, match result, 获胜方, 胜利方, 获胜队伍, 胜者, 比赛结果, 对局结果',
    impliedBy: 'victory screen, defeat screen, victory banner, results screen, who won, 结算界面, 胜利界面, 失败界面',
    setBy:
      'first to 0 + wins, first team to + wins, last team + wins, last squad + wins, last player + wins, team + wins, side + wins, first + wins, last + wins, most + wins, highest + wins, 获胜, 判胜, 判负',
  },
  {
    name: 'guess.value.round',
    needs: matchFact,
    called: 'round number, current round, round count, round counter, 回合数, 当前回合, 轮次',
    impliedBy: 'round 0, 0 rounds, final round, last round, 0回合, 0个回合, 最后一回合',
    setBy: 'next round, 下一回合',
  },
  {
    name: 'guess.value.rounds-won',
    needs: teamFact,
    called: 'rounds won, round wins, 回合胜场, 获胜回合数, 小局比分',
    impliedBy: 'best of, win 0 rounds, 局两胜, 局三胜, 赢下 + 回合',
  },
  {
    name: 'guess.value.wave',
    needs: matchFact,
    called: 'wave number, current wave, wave count, wave counter, 波次, 波数',
    impliedBy: 'wave 0, 0 waves, final wave, last wave, 0波, 最后一波',
    setBy: 'next wave, 下一波',
  },
  {
    name: 'guess.value.enemies-left',
    needs: matchFact,
    called: 'enemies left, enemies remaining, remaining enemies, enemy count, 剩余敌人, 剩余怪物, 敌人数量, 怪物数量',
    impliedBy: 'all enemies + dead, all enemies + defeated, all enemies + killed, 消灭所有, 清空怪物',
  },
  {
    name: 'guess.value.turn',
    needs: matchFact,
    called: 'whose turn, current turn, turn order, 轮到谁, 行动顺序, 当前行动方',
    impliedBy: 'their turn, your turn, turn indicator, 自己的回合',
    setBy: 'take turns, turn passes, turn ends, 轮流',
  },
  {
    name: 'guess.value.survivors',
    needs: matchFact,
    called: `players alive, players left, players remaining, remaining players, alive count, teams left, teams remaining,
      teams alive, squads left, squads remaining, 存活人数, 剩余人数, 剩余玩家, 剩余队伍, 存活队伍`,
    impliedBy: `last team, last squad, last player, last one standing, last man standing, team remains, last 0 players,
      all players eliminated, final player, 最后存活, 最后一支, 仅剩 + 队, 只剩 + 队, 只剩 + 玩家`,
  },
  {
    name: 'guess.value.safe-zone',
    needs: matchFact,
    called: 'safe zone, gas circle, storm circle, current circle, play zone, 安全区, 毒圈',
    impliedBy: 'circle 0, the storm, gas damage, outside the circle, outside the zone, 圈外',
    setBy: 'circle + shrinks, circle + contraction, circle + closes, zone + shrinks, gas moves, 缩圈',
  },
  { name: 'guess.value.flight-path', needs: matchFact, called: 'flight path, flight route, drop path, 航线' },
  {
    name: 'guess.value.objective',
    needs: matchFact,
    called: 'current objective, objective progress, mission progress, active objective, 当前目标, 任务目标, 目标进度',
    impliedBy: 'objective tracker, objective marker, objective list, objectives are complete, 任务追踪, 目标完成',
  },
  {
    name: 'guess.value.contract',
    needs: teamFact,
    called: 'contract progress, active contract, bounty progress, 合约进度, 悬赏进度',
  },
  {
    name: 'guess.value.team-placing',
    needs: teamFact,
    called: 'squad rank, team rank, squad placement, team placement, 队伍排名, 小队排名, 队伍名次',
  },
  {
    name: 'guess.value.time-of-day',
    needs: matchFact,
    called: 'time of day, day night cycle, day and night, 昼夜, 游戏内时间',
    impliedBy: 'at night, at dawn, at dusk, nightfall, 夜晚, 夜间, 天亮, 天黑',
  },
  { name: 'guess.value.weather', needs: matchFact, called: 'weather, 天气' },
  { name: 'guess.value.votes', needs: matchFact, called: 'vote count, vote tally, votes, 票数, 投票' },
  {
    name: 'guess.value.point-owner',
    needs: worldFact,
    called: `capture point + owner, control point + owner, point ownership, 占领点 + 归属, 据点 + 归属, 归属方, 占领状态, 占领情况`,
    impliedBy: `capture point + holds, capture point + owns, control point + holds, control point + owns, capture point + colour,
      capture point + color, captured point, held point, 已占领, 中立状态, 我方点位, 敌方点位, 中立点位, 据点 + 颜色`,
  },
  {
    name: 'guess.value.capture-progress',
    needs: worldFact,
    called: 'capture progress, 占领进度',
    impliedBy: 'capture bar, capture meter, capture time, 占领时间, 正在占领, 点位进度',
    setBy: 'starts capturing, capture pauses, contested, 开始占领, 占领将暂停, 占领暂停',
  },
  {
    name: 'guess.value.flag',
    needs: worldFact,
    called: 'flag state, flag status, flag carrier, 旗帜状态, 持旗者, 旗手',
    impliedBy: 'flag + at base, flag + dropped, flag + carried, 旗帜 + 掉落',
  },
  {
    name: 'guess.value.boss-health',
    needs: worldFact,
    called: 'boss health, boss hp, boss血量, boss血条, 首领血量, 首领血条',
  },
  {
    name: 'guess.value.enemy-health',
    needs: worldFact,
    called: 'enemy health, enemy hp, monster health, 敌人血量, 敌人血条, 怪物血量, 怪物血条',
  },
  {
    name: 'guess.value.base-health',
    needs: teamFact,
    called: 'core health, castle health, nexus health, 基地血量, 基地生命, 水晶血量',
  },
];

const { playerFact, playerHolding, bodyFact } = PROFILES;
const bodySecret: Needs = { ...bodyFact, seenBy: 'owner' };

/** What belongs to one player, or to their body. */
export const PLAYER_VALUES: readonly KnownValue[] = [
  {
    name: 'guess.value.player-score',
    needs: playerFact,
    called: 'player score, personal score, score, 个人得分, 个人积分, 玩家得分, 得分, 分数, 积分',
    impliedBy: 'most points, 0 points, player + points',
    yieldsTo: 'guess.value.team-score',
  },
  {
    name: 'guess.value.kills',
    needs: playerFact,
    called:
      'kill count, number of kills, kills + deaths, frags, kda, k d, 击杀数, 击杀次数, 杀敌数, 人头数, 击杀 + 助攻',
    impliedBy: `0 kills, most kills, kill counter, kill limit, stats + kills, scoreboard + kills, leaderboard + kills,
      their kills, 0次击杀, 0杀, 击杀最多, 计分板 + 击杀`,
  },
  {
    name: 'guess.value.deaths',
    needs: playerFact,
    called: 'death count, number of deaths, kills + deaths, kda, k d, 死亡次数, 死亡数, 阵亡次数, 死亡 + 助攻',
    impliedBy: '0 deaths, fewest deaths, death counter, scoreboard + deaths, 计分板 + 死亡',
  },
  { name: 'guess.value.assists', needs: playerFact, called: 'assists, kda, 助攻' },
  { name: 'guess.value.streak', needs: playerFact, called: 'streak, killstreak, kills in a row, 连杀, 连续击杀' },
  {
    name: 'guess.value.damage-dealt',
    needs: playerFact,
    called: 'damage dealt, total damage, damage done, 总伤害, 伤害量, 伤害统计',
    impliedBy: 'stats + damage, most damage, 伤害最高',
  },
  { name: 'guess.value.survival-time', needs: playerFact, called: 'survival time, time survived, 存活时间, 生存时间' },
  {
    name: 'guess.value.player-name',
    needs: playerFact,
    called: 'player name, nickname, display name, username, gamertag, 玩家名, 昵称, 玩家姓名',
    impliedBy: 'teammate names, nameplate, name tag, their names, scoreboard + names, 队友名, 头顶 + 名字',
  },
  {
    name: 'guess.value.team',
    needs: playerFact,
    called:
      'team id, team index, which team, player team, team assignment, squad id, faction, 所属队伍, 所属阵营, 队伍编号',
    impliedBy: `teammate, squadmate, friendly fire, enemy team, opposing team, same team, team colour, team color, 队友, 友军,
      敌对队伍, 敌对玩家, 我方玩家, 敌方玩家, 其他队伍, 同队, 队伍颜色`,
    setBy: 'assigned + team, balance + teams, split + teams, switch teams, 分队, 分配 + 队伍, 分配 + 阵营, 分为两队',
  },
  {
    name: 'guess.value.ready',
    needs: playerFact,
    called: 'ready flag, ready state, ready status, is ready, 准备状态, 是否准备, 是否已准备',
    impliedBy: 'ready up, are ready, ready button, ready check, 已准备, 准备就绪, 准备按钮, 全员准备, 都准备, 准备完毕',
  },
  {
    name: 'guess.value.standing',
    needs: playerFact,
    called:
      'alive or dead, player status, teammate status, elimination status, is eliminated, 存活状态, 是否存活, 队友状态',
    impliedBy: 'living member, dead players, eliminated + squad, eliminated + team, team wipe, 团灭, 全灭, 全员阵亡',
    setBy: 'eliminate players, player elimination, knocked out, bleed out, 淘汰, 出局',
  },
  {
    name: 'guess.value.lives',
    needs: playerFact,
    called: 'lives left, remaining lives, extra life, 0 lives, out of lives, 剩余命数, 条命, 复活次数',
  },
  {
    name: 'guess.value.respawn-time',
    needs: playerFact,
    called: 'respawn timer, respawn countdown, time until respawn, 复活倒计时, 重生倒计时, 复活等待时间',
  },
  {
    name: 'guess.value.hero',
    needs: playerFact,
    called:
      'chosen hero, selected hero, chosen character, selected character, chosen class, selected class, operator, 所选英雄, 所选角色, 所选职业',
    impliedBy: 'hero portrait, character portrait, 英雄头像',
  },
  { name: 'guess.value.loadout', needs: playerFact, called: 'loadout, 配装, 装备方案' },
  {
    name: 'guess.value.level',
    needs: playerFact,
    called: 'player level, hero level, character level, 玩家等级, 角色等级, 英雄等级',
    setBy: 'level up, 升一级',
  },
  {
    name: 'guess.value.experience',
    needs: playerFact,
    called: 'xp, exp, experience points, experience bar, 经验值, 经验条',
    setBy: 'gain experience, earn experience, 0 experience, 获得经验, 0点经验',
  },
  {
    name: 'guess.value.lap',
    needs: playerFact,
    called: 'current lap, lap count, lap counter, lap number, 0 laps, final lap, 圈数',
  },
  {
    name: 'guess.value.race-position',
    needs: playerFact,
    called: 'race position, current position + race, 当前名次, 实时名次',
  },
  { name: 'guess.value.ping', needs: playerFact, called: 'latency, ping + scoreboard, ping + ms, 网络延迟, ping值' },
  {
    name: 'guess.value.money',
    needs: playerHolding,
    called: 'money, gold, cash, currency, coins, 金币, 金钱, 货币',
    impliedBy: 'afford, 余额',
  },
  {
    name: 'guess.value.health',
    needs: bodyFact,
    called: 'health, hp, hit points, hitpoints, 生命值, 生命, 血量',
    impliedBy: 'healthbar, life bar, 血条, 生命条, 残血',
    setBy: 'takes damage, fall damage, heal, damages players, 扣血, 掉血, 回血, 受到伤害',
  },
  { name: 'guess.value.armour', needs: bodyFact, called: 'armor, armour, 护甲' },
  { name: 'guess.value.shield', needs: bodyFact, called: 'shield, 护盾' },
  {
    name: 'guess.value.weapon',
    needs: bodyFact,
    called: 'equipped weapon, current weapon, weapon equipped, active weapon, 当前武器',
  },
  {
    name: 'guess.value.effects',
    needs: bodyFact,
    called: 'status effects, active buffs, buff icons, 状态效果, buff图标, 异常状态',
  },
  { name: 'guess.value.stamina', needs: bodySecret, called: 'stamina, 体力, 耐力' },
  { name: 'guess.value.mana', needs: bodySecret, called: 'mana, mp, 法力, 魔法值, 蓝量', impliedBy: '蓝条' },
  { name: 'guess.value.ammo', needs: bodySecret, called: 'ammo, ammunition, bullets left, 弹药, 子弹数, 剩余子弹' },
  { name: 'guess.value.cooldowns', needs: bodySecret, called: 'cooldown, cooldown timer, 冷却, 冷却倒计时, 技能cd' },
  {
    name: 'guess.value.inventory',
    needs: bodySecret,
    called: 'inventory, backpack, 背包, 物品栏',
    impliedBy: 'hotbar',
  },
  { name: 'guess.value.hunger', needs: bodySecret, called: 'hunger, 饥饿, 饱食度' },
  { name: 'guess.value.oxygen', needs: bodySecret, called: 'oxygen, 氧气' },
  { name: 'guess.value.fuel', needs: bodySecret, called: 'fuel, 燃料, 油量' },
];

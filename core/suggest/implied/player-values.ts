import type { Needs } from '../../../schemas/needs';
import { PROFILES } from '../profiles';
import type { KnownValue } from './known-value';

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
    called: 'health, hp, hit points, hitpoints, 生命值, 血量',
    impliedBy: 'healthbar, life bar, 血条, 残血',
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

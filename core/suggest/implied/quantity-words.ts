/** A plain wording shows by itself that a noun is a value, and a hint needs others. The rest only use a value. */
export type Strength = 'plain' | 'hint' | 'nothing';

/** Words that show that the noun beside them is a value. */
export interface Signal {
  /** Comma-separated. */
  readonly words: string;
  /** Where they stand: before the name, or after it. */
  readonly stands: 'before' | 'after';
  /** A stock is earned and spent, and a level rises and falls. */
  readonly sort: 'stock' | 'level';
  readonly use: 'reads' | 'writes';
  /** What they show with a figure ("earns 5 favour") and without one ("earns favour"). */
  readonly withFigure: Strength;
  readonly alone: Strength;
}

const STOCK_CHANGES = { stands: 'before', sort: 'stock', use: 'writes', withFigure: 'plain' } as const;
const STOCK_IS_READ = { stands: 'before', sort: 'stock', use: 'reads', withFigure: 'plain' } as const;
const LEVEL = { sort: 'level', withFigure: 'plain', alone: 'hint' } as const;

export const SIGNALS: readonly Signal[] = [
  { ...STOCK_CHANGES, alone: 'plain', words: 'spend, spent, use up, 花费, 花掉, 赚取' },
  {
    ...STOCK_CHANGES,
    alone: 'hint',
    words: `cost, earn, gain, lose, collect, consume, gather, harvest, refund, award, paid in, paid with,
      bought with, in exchange for, 消耗, 支付, 获得, 扣除, 失去, 收集, 返还, 产出, 积累, 积攒`,
  },
  {
    ...STOCK_CHANGES,
    alone: 'nothing',
    words: `pay, give, grant, yield, receive, reward, deduct, worth, steal, sell for, sold for, start with, drop,
      奖励, 得到, 给予, 掉落, 售价, 花`,
  },
  { ...STOCK_CHANGES, withFigure: 'hint', alone: 'nothing', words: 'for, use, pick up, 使用, 用, 拾取' },
  {
    ...STOCK_IS_READ,
    alone: 'nothing',
    words: 'need, require, unlock at, open at, first to, 需要, 集齐, 持有, 携带',
  },
  { ...STOCK_IS_READ, withFigure: 'hint', alone: 'nothing', words: 'hold, carry, has, have, at, with, reach, 拥有' },
  {
    ...STOCK_IS_READ,
    alone: 'hint',
    words: 'number of, amount of, how many, how much, current, enough, run out of, 足够',
  },
  {
    ...STOCK_IS_READ,
    stands: 'after',
    alone: 'plain',
    words: 'held, collected, carried, earned so far, balance, 余额, 总额, 不足',
  },
  { ...STOCK_IS_READ, stands: 'after', alone: 'hint', words: 'count, remaining, 数量, 总数' },
  {
    ...STOCK_CHANGES,
    stands: 'after',
    alone: 'plain',
    words: `is spent, are spent, can be spent, is earned, are earned, is used to buy, are used to buy, can be used to buy,
      can be traded for, can be exchanged for, 可用于购买, 用于购买, 可兑换, 可以兑换`,
  },
  {
    ...LEVEL,
    stands: 'before',
    use: 'writes',
    words: `raise, lower, increase, decrease, reduce, drain, restore, refill, build up,
      增加, 减少, 降低, 提升, 提高, 恢复, 回复`,
  },
  { ...LEVEL, stands: 'before', use: 'writes', alone: 'nothing', words: 'add, remove, generate, burn' },
  {
    ...LEVEL,
    stands: 'after',
    use: 'writes',
    words: `rise, fall, drop, grow, go up, go down, goes up, goes down, increase, decrease, fill, build up, reset,
      增加, 减少, 上升, 下降, 降低, 提升, 恢复, 回复, 清零, 降到, 降至, 降为`,
  },
  { ...LEVEL, stands: 'after', use: 'writes', alone: 'plain', words: 'drain, deplete, decay, regenerate, 衰减' },
  {
    ...LEVEL,
    stands: 'after',
    use: 'reads',
    words: `reach, exceed, run out, is full, is empty, is above, is below, 达到, 低于, 高于`,
  },
  { ...LEVEL, stands: 'after', use: 'reads', alone: 'plain', words: '归零, 耗尽, 攒满' },
  { ...LEVEL, stands: 'after', use: 'reads', withFigure: 'hint', words: '超过, 已满, 满' },
];

/** Words that may stand between a name and its verb. */
export const ADVERBS =
  'level, will, slowly, quickly, steadily, gradually, 会, 将, 自动, 逐渐, 持续, 缓慢, 快速, 立即, 不断';

/** Words that are no part of a name, and so end one. */
export const NOT_IN_NAMES = `show, display, get, make, take, which, who, what, where, whenever, as, over, under, between,
  during, through, about, only, again, instead, back, off, down, now, just, still, both, other, such, less, most, many,
  outside, inside, near, nearest, away, faster, slower, twice, together, anybody, anyone, few, every, long, much, new, same, own, based, depending, either, very, first, last, next, upon, against, without, within, plus,
  显示, 展示, 可以, 才, 来, 用于, 进行, 购买, 兑换, 升级, 解锁, 建造, 召唤, 开启, 打开, 释放, 若, 如果, 但, 内, 中, 所, 到, 至, 越,
  随, 同时, 最多, 最大, 上限, 对应, 相应, 指定, 更, 无, 没, 未, 已, 次, 名, 种, 位, 只, 使, 让, 给, 先`;

/** What texts count, spend or raise, and no class would hold as a value of that name. */
export const NO_QUANTITY = `time, experience, bpm, fps, minute, litre, liter, right, answer, day, week, month, year, turn, step, move, action, attempt, try, chance, rate, range, radius,
  size, length, height, width, distance, duration, amount, number, value, level, stage, type, kind, way, thing, object,
  item, slot, option, choice, reward, bonus, boost, upgrade, benefit, advantage, access, control, attention, effort, sight,
  track, interest, difficulty, quality, capacity, cost, price, limit, stat, version, part, area, room, tile, cell, line,
  target, shot, blow, use, game, player, nothing, something, anything, everything, half, third, percentage, multiplier,
  probability, visibility, accuracy, pressure, information, knowledge, feedback, performance, memory, state, effect, power up,
  时间, 回合, 次数, 概率, 几率, 范围, 距离, 难度, 高度, 长度, 程度, 速度, 角度, 数值, 效果, 能力, 属性, 奖励, 道具, 物品, 资格, 机会,
  胜利, 游戏, 加成, 收益, 等级, 状态, 信息, 体验, 性能, 效率, 字段, 配置, 目标, 条件, 系统, 功能, 数字, 数据, 位置, 方式, 行为, 操作,
  强度, 关卡, 表现, 分比, 价值, 相差`;

/** What a data card says around the name of its value. */
export const COUNTING_WORDS = new RegExp(
  [
    '^(?:the )?(?:(?:current|total|shared|team|global) )*(?:(?:number|amount) of )?',
    String.raw`(?: (?:count|level|value|amount|total|charge|balance|collected|carried|held|owned|left|remaining))?(?: (?:in|of) the [a-z]+)?\.?$`,
    '^(?:当前|剩余|现有|持有|队伍|全局)的?|(?<=..)(?:数量|余量|余额|总数|[值数量])?。?$',
  ].join('|'),
  'gi',
);

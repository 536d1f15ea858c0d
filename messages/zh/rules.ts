import type { rules as english } from '../en/rules';
import type { Translation } from '../translation';
import { framework } from './framework';
import { conventionRules } from './rules-convention';
import { lifetimeRules } from './rules-lifetime';
import { networkRules } from './rules-network';
import { projectRules } from './rules-project';
import { rigRules } from './rules-rig';

export const rules: Translation<typeof english> = {
  ...lifetimeRules,
  ...networkRules,
  ...conventionRules,
  ...projectRules,
  ...rigRules,
  'seen.only-online': '只在联网时才有影响：',
  'seen.probably': '这里很可能有问题：',
  'seen.rule-dies': '这条规则会在玩家死亡时停止，但它必须在死后继续运行。',
  'seen.event-unheard': '这个事件只留在服务器上，联网的玩家永远收不到，最多只有房主能收到。',
  'seen.client-reads-server-only': ({ to }) => `联网时它从 ${to} 什么也读不到，因为后者只留在服务器上。`,
  'seen.reads-others-private-data': ({ to }) => `它只能显示观看者自己的 ${to}，其他玩家都是空白。`,
  'seen.reads-out-of-range': ({ to }) => `对于距离太远或已死亡的玩家，它读不到 ${to}。`,
  'seen.rpc-without-owner': ({ to }) => `玩家操作后毫无反应：请求根本到不了 ${to}。`,
  'seen.server-touches-ui': ({ to }) => `它运行在服务器上，碰不到联网玩家界面上的 ${to}。`,
  'seen.ui-is-pushed': ({ to }) => `如果 ${to} 在变化之后才打开，就会显示旧值或什么都不显示。`,
  'seen.logic-reads-ui': ({ to }) => `它从界面读取 ${to}，界面关闭时，它的行为就不一样了。`,
  'seen.duplicate': ({ first }) => `它与 ${first} 内容相同，可能被实现两次。`,
  'seen.stale-waiver': ({ rule }) => `它对 ${rule} 的豁免已不再需要；若问题再次出现，反而会被掩盖。`,
  'seen.unchecked': ({ question }) => `回答这个问题后才能检查：${framework[`need.${question}`]}`,
  'seen.missing-state': ({ value }) => `它用到了“${value}”，但没有任何卡片保存这个数值。`,
  'seen.over-budget': ({ cost, budget, costliest }) =>
    `满员时别人会卡顿、数值会延迟：每位玩家约需接收 ${cost.toLocaleString('en-US')} B/s，而预算是 ${budget.toLocaleString('en-US')}。开销最大的是 ${costliest}。`,
  'because.connection-full': '超出预算后，服务器会推迟这条连接的更新。估算不含包头，也未考虑相关性和休眠。',
  'seen.duplicate-class': ({ name, first }) =>
    `${name === first ? `有两个类都叫 ${name}` : `${name} 和 ${first} 在 Unreal 看来是同一个名称`}，游戏无法编译。`,
  'seen.class-name.empty': ({ base }) => `有一个 ${base} 类没有名称。`,
  'seen.class-name.characters': ({ name }) =>
    `Unreal 不接受“${name}”作为类名。请只用英文字母、数字和下划线，并以字母开头。`,
  'seen.class-name.prefix': ({ name, base, prefix }) => `${name} 派生自 ${base}，名称必须以 ${prefix} 开头。`,
  'seen.class-name.engine': ({ name }) => `引擎已经使用了 ${name} 这个名称。`,
  'seen.attachment-cycle': ({ names }) =>
    `${names.join('、')} ${names.length > 1 ? '互相附加' : '附加到了自身'}，不属于任何 Actor，在游戏里根本不会存在。`,
  'seen.roster': ({ bases }) => `项目中没有 ${bases.join('、')}，玩家得到的将是引擎自带的类。`,

  'because.ui': ({ base }) => `${base} 只存在于一位玩家的机器上，并随界面创建和销毁。`,
  'because.dies-with-body': ({ base }) => `重生会销毁 ${base}，再按默认值生成一个新的。`,
  'because.dies-with-level': ({ base }) => `加载地图时，${base} 会随整个世界一起销毁。`,
  'because.outlives-body': ({ base }) => `重生只替换身体，${base} 的数值会原样保留。`,
  'because.outlives-level': ({ base }) => `${base} 会跨越所有地图，没有什么会重置它。`,
  'because.server-only': ({ base }) => `${base} 只存在于服务器，客户端去取只会得到空值。`,
  'because.unconnected': ({ base }) => `每台机器各自创建 ${base}，它从不通过网络复制。`,
  'because.sent-to-all': ({ base }) => `${base} 会发送给每一个客户端。`,
  'because.one-each': ({ base }) => `每位玩家或每个身体各有一个 ${base}，同一个数值就会有许多份。`,
  'because.one-for-all': ({ base }) => `全场只有一个 ${base}，只能手动维护一张按玩家索引的列表。`,
  'because.no-input': ({ base }) => `输入只会传给玩家的控制器、身体和控件，不会传给 ${base}。`,
  'because.expected-in': ({ base, best }) => `它的要求指向 ${best}，而 ${base} 不属于常见的替代位置。`,
  'because.mismatched': ({ mode, state }) => `${mode} 不能搭配 ${state}：两者要么都是 Base 类，要么都不是。`,
  'seen.left-behind': ({ from, to }) => `玩家从 ${from} 前往 ${to} 时会失去它。`,
  'because.left-behind': ({ from, to }) => `${to} 的 PlayerState 没有继承 ${from} 上保存它的那个类，因此无处可复制。`,
  'seen.not-on-this-map': ({ to, maps }) => `在 ${maps.join('、')} 上它拿不到 ${to}：那个类只在别的地图上。`,
  'seen.reaches-other-player': ({ to }) => `它需要另一名玩家的 ${to}，而这名玩家的机器上没有。`,
  'seen.against-convention': ({ name }) => `团队约定把这类卡片放在 ${name}。`,
  'because.team': ({ reason }) => `团队的理由：${reason}`,
  'seen.never-spawned': ({ names }) =>
    `没有任何 GameMode 把 ${names.join('、')} 设为默认类，玩家得到的是引擎自带的类。`,
  'because.ability': '技能只在服务器和所属客户端上运行，从不在其他玩家那里运行。',
  'because.run-by-ai': '这个身体由 AIController 控制，没有玩家拥有它，也收不到输入。',
};

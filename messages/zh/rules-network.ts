import type { networkRules as english } from '../en/rules-network';
import type { Translation } from '../translation';

export const networkRules: Translation<typeof english> = {
  'rule.not-on-clients.title': '玩家收不到',
  'rule.not-on-clients.problem': '它只存在于服务器，联网的玩家永远看不到它，最多只有房主能看到。',
  'rule.not-on-clients.reason': 'GameMode、AIController 和后端服务只存在于服务器，客户端去取只会得到空值。',
  'rule.not-on-clients.fix': '由服务器做决定，把结果放在玩家看得到的地方：比赛的放 GameState，玩家的放 PlayerState。',
  'rule.not-on-clients.otherwise': '只供规则使用的数据（如出生队列）放在这里正合适：把它设为仅服务器可见。',

  'rule.hidden-from-others.title': '别人看不到',
  'rule.hidden-from-others.problem': '其他玩家也需要看到它，但它只会复制给拥有者。',
  'rule.hidden-from-others.reason': '客户端只有自己的 PlayerController，其他玩家的控制器从不发送给它。',
  'rule.hidden-from-others.fix': '移到 PlayerState；若它随一条命结束，则移到身体上。',
  'rule.hidden-from-others.otherwise': '为了只让队友知道，有些游戏会手动把它发给每位队友的控制器。',

  'rule.not-replicated.title': '不会网络复制',
  'rule.not-replicated.problem': '它不会通过网络复制，每台机器各有一份，玩家们看到的各不相同。',
  'rule.not-replicated.reason': 'GameInstance、存档和子系统在每台机器上各自创建，从不通过网络复制。',
  'rule.not-replicated.fix': '移到会网络复制的类中。若它还要跨关卡保留，就拆成一张负责保存、一张负责展示的卡片。',
  'rule.not-replicated.otherwise': '如果每台机器都自行从在线服务获取，就不需要网络复制：把它设为“仅本机”。',

  'rule.no-owner.title': '没有所属玩家',
  'rule.no-owner.problem': '它本该只给一位玩家，但这个类不属于任何玩家，结果要么人人都收到，要么谁也收不到。',
  'rule.no-owner.reason': 'GameState 不属于任何客户端，它上面的仅拥有者属性和 Client RPC 谁也到不了。',
  'rule.no-owner.fix': '移到只发给本人的 PlayerController。',
  'rule.no-owner.otherwise': '如果它并不保密，可以发给所有人，由各自的界面挑出自己的那份。',

  'rule.private-data-broadcast.title': '所有人都会收到',
  'rule.private-data-broadcast.problem': '它是私有的，却也会复制给对手，外挂就能把它显示出来。',
  'rule.private-data-broadcast.reason':
    '除非给属性加上复制条件，否则 GameState 和每个 PlayerState 都会发给所有客户端。',
  'rule.private-data-broadcast.fix': '玩家的秘密移到 PlayerController，队伍的秘密移到只与该队相关的 Actor。',
  'rule.private-data-broadcast.otherwise':
    '用 COND_OwnerOnly 把背包放在 PlayerState 很常见，尤其是机器人也需要背包时。',

  'rule.shared-fact-on-player.title': '每人各存一份',
  'rule.shared-fact-on-player.problem': '它是共享的，却由每位玩家各存一份：各份可能对不上，玩家一走，他那份就没了。',
  'rule.shared-fact-on-player.reason': '这个类每位玩家或每个身体各有一个，同一个数值就会有许多份。',
  'rule.shared-fact-on-player.fix': '移到全场只有一个的 GameState。',
  'rule.shared-fact-on-player.otherwise':
    '队伍总分可以在显示时由队员的分数相加得到。这时卡片指的是各人的那一份：把它设为属于玩家。',

  'rule.player-data-on-match.title': '全场只有一份',
  'rule.player-data-on-match.problem':
    '每位玩家都需要自己的一份，放在这里却会共用一个值，或者在有人进出时拿到别人的值。',
  'rule.player-data-on-match.reason': '这个类全场只有一个，只能手动维护一张按玩家索引的列表。',
  'rule.player-data-on-match.fix': '移到 PlayerState。GameState 的 PlayerArray 已经列出了所有玩家。',
  'rule.player-data-on-match.otherwise': '需要保留已离开玩家的结算表，放在 GameState 是合理的。',

  'rule.client-decides.title': '玩家可以作弊',
  'rule.client-decides.problem': '它由客户端决定，修改过游戏的玩家可以借此作弊。',
  'rule.client-decides.reason': '客户端运行在玩家的机器上，服务器分不清它报告的是真是假。',
  'rule.client-decides.fix': '让客户端发出请求，由服务器决定。',
  'rule.client-decides.otherwise': '好友合作游戏常常信任客户端；射击游戏会让客户端申报命中，再由服务器校验。',

  'rule.no-screen-on-server.title': '服务器没有屏幕',
  'rule.no-screen-on-server.problem': '它只在服务器上运行，联网的玩家看不到也听不到它，最多只有房主能看到。',
  'rule.no-screen-on-server.reason': '这个类只存在于服务器，而服务器不会为别人绘制任何东西。',
  'rule.no-screen-on-server.fix': '移到 HUD 或控件，由它读取已复制的属性或监听事件。',
  'rule.no-screen-on-server.otherwise': '只给房主看的调试信息可以留在这里。',

  'rule.client-reads-server-only.title': '客户端读到空值',
  'rule.client-reads-server-only.problem': '它读取的数值只留在服务器上，联网时什么也读不到。',
  'rule.client-reads-server-only.reason': '只存在于服务器或只供服务器使用的东西，在客户端上是空值或默认值。',
  'rule.client-reads-server-only.fix': '把数值移到能到达客户端的类，或由服务器往那里写一份副本。',
  'rule.client-reads-server-only.otherwise': '只给监听服务器房主使用的面板可以读取 GameMode。',

  'rule.reads-others-private-data.title': '读取仅拥有者的数据',
  'rule.reads-others-private-data.problem': '它读取的数值只复制给拥有者，因此只能显示观看者自己的，其他玩家都是空白。',
  'rule.reads-others-private-data.reason': '客户端收不到其他玩家的控制器，也收不到他们的仅拥有者数值。',
  'rule.reads-others-private-data.fix': '把数值公开并放到 PlayerState，或在那里发布一份副本。',
  'rule.reads-others-private-data.otherwise': '如果界面只显示观看者自己的数值，就把它设为属于玩家，而不是比赛。',

  'rule.reads-out-of-range.title': '远处玩家会缺失',
  'rule.reads-out-of-range.problem': '它从其他玩家的身体上读取数值，距离太远或已死亡的玩家会缺失。',
  'rule.reads-out-of-range.reason': '客户端只有 150 米内的身体，而 PlayerState 无论多远都能收到。',
  'rule.reads-out-of-range.fix': '在 PlayerState 上保留一份副本，改为读取它。',
  'rule.reads-out-of-range.otherwise': '地图很小，或身体被标记为始终相关时，所有活着的身体都在。',

  'rule.rpc-without-owner.title': '请求会被丢弃',
  'rule.rpc-without-owner.problem': '它的请求到不了服务器，除房主外，玩家操作后毫无反应。',
  'rule.rpc-without-owner.reason':
    '客户端只能通过自己拥有的 Actor 上“在服务器上运行”的事件（Server RPC）联系服务器，其他调用都会被丢弃。',
  'rule.rpc-without-owner.fix': '在 PlayerController 上添加一个请求，由它在服务器上校验后转交。',
  'rule.rpc-without-owner.otherwise': '通过 SetOwner 交给玩家的 Actor（如手持的武器）可以自己接收 RPC。',

  'rule.server-touches-ui.title': '服务器没有控件',
  'rule.server-touches-ui.problem': '它从服务器修改界面，联网的玩家看不到任何变化，最多只有房主能看到。',
  'rule.server-touches-ui.reason': 'HUD 和控件只存在于玩家自己的机器上，服务器碰不到它们。',
  'rule.server-touches-ui.fix': '让界面读取已复制的属性，或监听服务器发出的事件。',
  'rule.server-touches-ui.otherwise': '只为监听服务器房主运行的代码可以这样做。',

  'rule.reaches-other-player.title': '只有本人才有',
  'rule.reaches-other-player.problem': '它用到了另一名玩家独有的对象，结果只会得到空值或自己的那一份。',
  'rule.reaches-other-player.reason': '客户端只有自己的 PlayerController、技能、界面和 GameInstance，没有其他玩家的。',
  'rule.reaches-other-player.fix': '通过自己的 PlayerController 请求服务器，或从对方的 PlayerState 读取。',
  'rule.reaches-other-player.otherwise': '分屏时所有玩家在同一台机器上，这样做是可行的。',
};

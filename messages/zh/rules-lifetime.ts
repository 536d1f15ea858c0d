import type { lifetimeRules as english } from '../en/rules-lifetime';
import type { Translation } from '../translation';

export const lifetimeRules: Translation<typeof english> = {
  'rule.ui-holds-logic.title': '界面只负责显示',
  'rule.ui-holds-logic.problem': '它放在界面里，界面一关就会丢失，其他玩家也收不到。',
  'rule.ui-holds-logic.reason': 'HUD 和控件只存在于一位玩家的机器上，并随界面的开关而创建、销毁。',
  'rule.ui-holds-logic.fix': '把它移到真正拥有这个数值或决定的类中，让控件从那里读取。',
  'rule.ui-holds-logic.otherwise': '只有界面关心的状态可以留在控件里，例如选中的页签或滚动位置。',

  'rule.asset-is-read-only.title': '资产不会改变',
  'rule.asset-is-read-only.problem':
    '它会在游戏中改变，但资产是只读的：改动会波及所有使用该资产的对象，既不会复制，也不会保存。',
  'rule.asset-is-read-only.reason': '每台机器只加载一份资产供各处共用，它既不通过网络复制也不存档。',
  'rule.asset-is-read-only.fix': '把配置数值留在资产里，把会变化的值移到 Gameplay 类中。',
  'rule.asset-is-read-only.otherwise': '由策划调整、游戏只读的数值正该放在这里：把“谁来修改它”设为“不变”。',

  'rule.lost-on-respawn.title': '重生后丢失',
  'rule.lost-on-respawn.problem': '玩家每死一次，它就回到初始值。',
  'rule.lost-on-respawn.reason': '重生会销毁身体，再按默认值生成一个新的。',
  'rule.lost-on-respawn.fix':
    '规则移到 GameMode，比赛或队伍的数值移到 GameState，玩家的数值移到 PlayerState，私有的则移到 PlayerController。',
  'rule.lost-on-respawn.otherwise':
    '有些游戏从不销毁身体，只是隐藏后传送。如果你的游戏如此，且从不更换身体，可以豁免。',

  'rule.lost-on-travel.title': '换图后丢失',
  'rule.lost-on-travel.problem': '下一张地图一加载，玩家就会失去它。',
  'rule.lost-on-travel.reason': '加载地图会销毁整个世界及其中的 Actor，只有 GameInstance 留下。',
  'rule.lost-on-travel.fix':
    '移到 GameInstance。若其他机器也要看到，就拆成两张卡片，或放在 PlayerState 并使用无缝切图：这需要用 ServerTravel（而非 Open Level），在 PIE 中还要设置 net.AllowPIESeamlessTravel=1。若两张地图的 PlayerState 类不同，就放在它们共同的父类中。',
  'rule.lost-on-travel.otherwise': '把所有关卡流送进同一张持久地图的游戏从不切图，此时选“整场比赛”就够了。',

  'rule.lost-on-quit.title': '退出后丢失',
  'rule.lost-on-quit.problem': '它能跟着玩家换图，但下次启动游戏时就没了。',
  'rule.lost-on-quit.reason': '无缝切图只在内存中拷贝 PlayerState，不会把它写入磁盘。',
  'rule.lost-on-quit.fix': '把它保存在存档或后端，PlayerState 只在比赛中展示一份副本。',
  'rule.lost-on-quit.otherwise': '如果已有服务在登录时加载并保存每次改动，这张卡片就只是副本：把它设为“跨地图”。',

  'rule.lost-on-reconnect.title': '重连后丢失',
  'rule.lost-on-reconnect.problem': '玩家掉线重连后，会发现它被重置了。',
  'rule.lost-on-reconnect.reason':
    '重连的玩家会得到新的 PlayerController。GameMode 会把其 PlayerState 的副本保留 300 秒，GameModeBase 则不会。',
  'rule.lost-on-reconnect.fix': '放到 PlayerState，使用 GameMode 和 GameState，并在 CopyProperties 中拷贝它。',
  'rule.lost-on-reconnect.otherwise': '自建会话服务的团队会在登录时从服务恢复玩家数据，因此豁免此项。',

  'rule.outlives-body.title': '死后仍残留',
  'rule.outlives-body.problem': '它不会在死亡时重置，玩家重生后还带着上一条命的值。',
  'rule.outlives-body.reason': '重生只替换身体，其他类的数值都原样保留。',
  'rule.outlives-body.fix': '移到身体上，让每条命都重新开始；或者在每次重生时手动重置。',
  'rule.outlives-body.otherwise':
    'Lyra 把生命值和技能系统一起放在 PlayerState，并在每次重生时重置。如果你也这样做，可以豁免。',

  'rule.outlives-match.title': '残留到下一场',
  'rule.outlives-match.problem': '它不会被重置，下一场比赛开始时还带着上一场的值。',
  'rule.outlives-match.reason': 'GameInstance、存档和服务会跨越所有地图，没有什么会重置它们。',
  'rule.outlives-match.fix': '移到随关卡结束的类中，或在比赛开始时手动清除。',
  'rule.outlives-match.otherwise': '位于另一张地图的结算界面需要上一场的数据。可以有意带过去，展示后再清除。',

  'rule.input-dies-with-body.title': '死后无法操作',
  'rule.input-dies-with-body.problem': '玩家死亡、观战或乘坐载具时，这个操作就失灵了。',
  'rule.input-dies-with-body.reason': '身体上的输入绑定只在它被控制时才有效。',
  'rule.input-dies-with-body.fix': '把它绑定在整个关卡都存在的 PlayerController 上。',
  'rule.input-dies-with-body.otherwise':
    '引擎模板把镜头转动绑定在 Character 上。如果死后不需要操控镜头，这样做没有问题。',

  'rule.cue-holds-logic.title': 'Cue 只负责表现',
  'rule.cue-holds-logic.problem': '它放在 Gameplay Cue 里，可能被丢弃，在专用服务器上也从不执行。',
  'rule.cue-holds-logic.reason': 'Gameplay Cue 以不可靠的方式发送，由每个客户端各自播放。',
  'rule.cue-holds-logic.fix': '把它移到触发这个 Cue 的技能、效果或类里，这里只留音效和特效。',
  'rule.cue-holds-logic.otherwise': '如果它只是显示或播放一些东西，请标为“显示”。',

  'rule.not-on-this-map.title': '不在这张地图上',
  'rule.not-on-this-map.problem': '它用到了所在地图没有的类，只会得到空值。',
  'rule.not-on-this-map.reason': '每张地图只会生成自己的 GameMode 及其默认类。',
  'rule.not-on-this-map.fix': '把它用到的卡片移到两张地图的类共有的父类，或移到这张地图上的类。',
  'rule.not-on-this-map.otherwise': '出现在多张地图上的类可以先判断所在地图再转换类型。如果你们这样做，可以豁免。',
};

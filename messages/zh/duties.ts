import type { duties as english } from '../en/duties';
import type { Translation } from '../translation';

export const duties: Translation<typeof english> = {
  'duty.clear-on-respawn': '每次重生时手动重置它。',
  'duty.clear-on-new-match': '每场比赛开始时手动重置它。',
  'duty.save-to-slot': '把它写入存档槽；保存 ID，不要保存 Actor 指针。',
  'duty.copy-properties': '在 CopyProperties 中拷贝它，否则新的 PlayerState 不会带上它。',
  'duty.server-travel':
    '开启 bUseSeamlessTravel，并用 ServerTravel 切换地图：Open Level 会丢失它。在编辑器中运行（PIE）时，还要设置 net.AllowPIESeamlessTravel=1。',
  'duty.rebind-on-possess': '玩家的身体每次更换时都要重新绑定。',
  'duty.replicate':
    '把属性设为 Replicated（复制），不要用组播，否则中途加入者收不到。在 C++ 中，服务器上也要调用其 RepNotify，否则房主的界面不会更新。倒计时只需发送一次结束时间。',
  'duty.owner-only': '用 COND_OwnerOnly 复制；若是 Actor，拾取和丢弃时还要调用 SetOwner。',
  'duty.team-only': '引擎没有按队伍复制的条件：把它放在只与该队相关的 Actor 上。',
  'duty.keep-unreplicated': '不要通过网络复制它：不能让客户端知道。',
  'duty.always-relevant': '为该 Actor 设置 bAlwaysRelevant，否则超出范围后界面不再更新。',
  'duty.multicast': '用组播发送，只有不能丢失时才设为可靠。中途加入者收不到它。',
  'duty.client-rpc':
    '用 Client RPC 发送，只有不能丢失时才设为可靠。发给队伍，或从不属于任何客户端的类发出时，要经由每位接收者的 PlayerController。',
  'duty.clear-in-reset': '在 Reset 中清除它，否则无缝切图会把它带进下一场比赛。',
  'duty.raise-update-rate': '提高 NetUpdateFrequency：PlayerState 默认每秒只发送一次。',
  'duty.server-rpc': '使用“在服务器上运行”的事件（Server RPC）并校验请求；在 Pawn 上，它只在被控制时有效。',
  'duty.request-via-controller': '把 Server RPC 放在 PlayerController 上：客户端并不拥有这个 Actor。',
  'duty.authority-only': '只在 HasAuthority 为真的一端运行。',
  'duty.local-only': '只为本地玩家运行。',
  'duty.wait-for-arrival': '它读取的内容可能在控件创建之后才到达：请在其 RepNotify 中更新控件。',
  'duty.init-ability-actor-info':
    '每次控制身体时都要调用 InitAbilityActorInfo：服务器在 PossessedBy 里，客户端在 OnRep_PlayerState 里。',
  'duty.find-the-player':
    '通过引用找到那名玩家：发起者、目标或 PlayerArray 中的一项。不要用 0 号玩家，在服务器或分屏时那是别人。',
};

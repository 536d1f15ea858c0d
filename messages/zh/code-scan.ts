import type { codeScan as english } from '../en/code-scan';
import type { Translation } from '../translation';

export const codeScan: Translation<typeof english> = {
  'code.scan.summary': '列出 Unreal 项目 C++ 和蓝图中的框架类，以及它们本身的问题',
  'code.option.project': '同时用这些类生成 Septet 项目，每个玩法属性一张卡片',
  'code.option.force': '项目文件已存在时覆盖它',
  'code.option.strict': '代码有问题时以状态 1 退出',
  'code.not-a-folder': ({ path }) => `${path} 不是文件夹。请指定 .uproject 文件所在的文件夹。`,
  'code.no-source': ({ path }) => `${path} 中没有 C++ 代码，也没有蓝图。请选择 .uproject 文件所在的文件夹。`,
  'code.no-classes': ({ name, skipped }) =>
    `${name} 中没有自己的框架类，无法生成项目。${skipped ? `有文件被跳过，例如 ${skipped.file}。${skipped.reason}` : ''}`,
  'code.project-exists': ({ path }) => `${path} 已存在。请换一个文件名，或用 --force 覆盖。`,
  'code.project-saved': ({ path, classes, cards }) => `已保存 ${path}，共 ${classes} 个类、${cards} 张卡片。`,
  'code.progress': ({ done, total }) => `已读取 ${done} / ${total} 个文件…`,
  'code.scanned': ({ files, classes, findings, skipped }) =>
    `已读取 ${files} 个文件${skipped > 0 ? `，跳过 ${skipped} 个` : ''}：${classes} 个框架类，${findings} 处代码问题。`,

  'code.framework-classes': '框架类',
  'code.other-classes': '其他联网的类',
  'code.orphans': '父类不在此文件夹中的 Actor',
  'code.findings': '代码问题',
  'code.fact': ({ label, values }) => `${label}：${values.join('、')}`,
  'code.fact.replicated': '复制属性',
  'code.fact.server': '在服务器上运行',
  'code.fact.client': '在拥有的客户端上运行',
  'code.fact.multicast': '组播',
  'code.fact.copied': '已拷贝',
  'code.fact.roster': '默认类',

  'code.skipped': ({ file, reason }) => `已跳过 ${file}。${reason}`,
  'code.skipped.link': '这是链接，扫描不会跟随链接。',
  'code.skipped.unreadable': '无法打开这个文件夹。',
  'code.skipped.too-large': ({ megabytes }) => `文件超过 ${megabytes} MB。`,
  'code.skipped.changed': '选择文件夹之后它被改动过，浏览器无法再次读取。请重新选择文件夹。',
  'code.skipped.binary': '不是文本文件。',
  'code.skipped.unbalanced': '花括号不配对，可能有内容没有读到。',

  'code.finding.never-sent': ({ className, member }) => `${className}::${member} 标记了复制，但其他机器永远收不到它。`,
  'code.finding.never-sent.reason': ({ base }) =>
    `引擎从不通过网络发送 ${base}。请把这个值放到 GameState 或 PlayerState 上。`,
  'code.finding.never-sent.by-default': ({ base }) =>
    `引擎默认不通过网络发送 ${base}。请把这个值放到 Pawn 或 PlayerState 上。`,
  'code.finding.unregistered': ({ className, member }) =>
    `${className}::${member} 标记了复制，但没有在 GetLifetimeReplicatedProps 中注册。`,
  'code.finding.unregistered.reason': '视引擎版本和设置而定，它要么从不发送，要么发给所有人。请补上 DOREPLIFETIME。',
  'code.finding.no-owner': ({ className, member }) =>
    `${className}::${member} 是 Server RPC，但客户端的调用永远到不了服务器。`,
  'code.finding.no-owner.reason': ({ base }) =>
    `只有拥有 Actor 的客户端才能调用它的 Server RPC，而 ${base} 不归任何客户端所有。请把它移到 PlayerController。`,
  'code.finding.needless-rpc': ({ className, member }) =>
    `${className}::${member} 是 Server RPC，但 C++ 中只有服务器调用它，因此它等同于普通函数。`,
  'code.finding.needless-rpc.reason': ({ base }) =>
    `${base} 不归任何客户端所有，客户端的调用会被丢弃。建议去掉 Server 说明符。`,
  'code.finding.mismatched': ({ mode, modeBase, state, stateBase }) =>
    `${mode} 继承自 ${modeBase}，但它的 GameStateClass（${state}）继承自 ${stateBase}。`,
  'code.finding.mismatched.reason':
    'GameMode 要配 GameState，GameModeBase 要配 GameStateBase。混用时，比赛在客户端无法正常开始。',
  'code.finding.game-mode': ({ className, member, entry }) =>
    `${className}::${member} 未经检查就使用 GameMode，而它会${entry ? `经由 ${entry} ` : ''}在客户端运行。`,
  'code.finding.game-mode.reason': '只有服务器上才有 GameMode。在客户端它是空指针，游戏会崩溃。请改为读取 GameState。',
  'code.finding.game-mode.offline': '这里没有任何网络复制，目前没有问题。一旦改为联机，它在每个客户端都是空指针。',
  'code.finding.player-zero': ({ className, member, lookup }) =>
    `${className}::${member} 无论为哪个玩家运行，都通过 ${lookup} 取 0 号玩家。`,
  'code.finding.player-zero.server':
    '在服务器上，0 号玩家是主机或最先加入的人，本该作用于其他玩家的效果都会落到这个人身上。请改用 Owner、Instigator 或传入的 Actor，或遍历所有玩家。',
  'code.finding.player-zero.everywhere':
    '0 号玩家是运行这段代码的机器上的第一个玩家，因此玩家会受到本该作用于别人的效果。请改用这个 Actor 自己的控制器或传入的 Actor，或先检查 IsLocallyControlled。',
  'code.finding.player-zero.unproven':
    '只为本机唯一的玩家运行时没有问题。一旦为第二个玩家运行，它控制的仍是第一个玩家。请改用所属 Pawn 的控制器。',
  'code.finding.other-player': ({ className, member, rpc }) =>
    `${className}::${member} 在客户端运行，却对另一个玩家调用 Server RPC ${rpc}。`,
  'code.finding.other-player.reason':
    '客户端上没有其他玩家的控制器，对他们的 Pawn 或 PlayerState 的调用也会被丢弃。主机上一切正常，客户端却毫无反应或直接崩溃。请在玩家自己的 Pawn 或控制器上调用 Server RPC，并把目标作为参数传入。',
  'code.finding.input-write': ({ className, member, handler }) =>
    `输入处理函数 ${handler} 修改了复制属性 ${className}::${member}，却没有通知服务器。`,
  'code.finding.input-write.reason':
    '属性只会从服务器向外复制。主机上一切正常，但客户端的改动只有自己看得到，之后还会被服务器覆盖。请在 Server RPC 中修改。',
  'code.finding.host-notify': ({ className, member, writer, notify }) =>
    `${writer} 修改了 ${className}::${member}，但主机不会为此运行 ${notify}。`,
  'code.finding.host-notify.reason': ({ notify }) =>
    `C++ 的 RepNotify 只在客户端运行。客户端看得到效果，监听服务器的主机和单机玩家却看不到。请在修改之后调用 ${notify}。`,
};

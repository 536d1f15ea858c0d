import type { codeDrift as english } from '../en/code-drift';
import type { Translation } from '../translation';

export const codeDrift: Translation<typeof english> = {
  'code.option.code': '同时按契约检查此文件夹中的 Unreal C++ 代码',
  'code.standings': ({ kept, drifted, unchecked }) =>
    `代码与 ${kept} 张卡片一致，与 ${drifted} 张不一致；${unchecked} 张未检查。`,
  'code.fix': '修改代码，或在编辑器的“代码”视图中采纳代码的做法。',
  'code.did-you-mean': ({ members }) => `如果它是 ${members.join(' 或 ')}，请填写卡片的成员名。`,

  'code.class-missing': ({ name }) => `代码中没有 ${name} 这个类。`,
  'code.class-missing.reason': '请编写这个类、把类名改成代码中的名字，或把它标记为蓝图。',
  'code.other-base': ({ name, base, found }) => `${name} 在代码中继承自 ${found}，在契约中却是 ${base}。`,
  'code.other-base.reason': '父类决定一个类存在于哪里、存活多久，因此它的卡片是按另一种类来判断的。',
  'code.other-roster': ({ slot, agreed, found }) => `代码把 ${slot} 设为 ${found}，契约中却是 ${agreed}。`,
  'code.other-roster.reason': '无论卡片放在哪个类里，GameMode 都只生成它所指定的类。',
  'code.member-missing': ({ member, className }) => `${className} 中没有成员 ${member}。`,
  'code.member-missing.reason': '请编写这个成员，或把卡片的成员名改成代码中的名字。',
  'code.unmatched': ({ member, className }) => `这张卡片没有指定成员，${className} 中也没有 ${member}。`,
  'code.unmatched.reason': '指定成员之后，才会检查它的职责。',
  'code.member-elsewhere': ({ member, className, found }) => `${member} 在 ${found} 中，契约却把它放在 ${className}。`,
  'code.member-elsewhere.reason': '请移动这个成员；或者移动卡片，看看会出什么问题。',
  'code.unaccounted': ({ member }) => `${member} 会被复制，但没有对应的卡片。`,
  'code.unaccounted.reason': '还没有人评审过谁该看到它、它该持续多久。',

  'code.unreplicated': ({ member }) => `${member} 没有复制，玩家看不到它的变化。`,
  'code.unregistered': ({ member }) => `${member} 没有在 GetLifetimeReplicatedProps 中注册复制。`,
  'code.too-narrow': ({ member }) => `${member} 只复制给所属玩家，但所有人都需要看到它。`,
  'code.not-owner-only': ({ member }) => `${member} 没有限定只发给所属玩家，其他玩家也会收到。`,
  'code.secret-replicated': ({ member }) => `${member} 只该让服务器知道，却复制给了客户端。`,
  'code.not-copied': ({ member }) => `${member} 没有在 CopyProperties 中拷贝。`,
  'code.not-reset': ({ member }) => `${member} 没有在 Reset 中清除。`,
  'code.not-rpc': ({ member, kind }) =>
    `${member} 不是 ${kind} RPC，也没有经由这样的 RPC 调用，只会在调用它的机器上运行。`,

  'code.accept.base': ({ base }) => `改为 ${base}`,
  'code.accept.roster': ({ slot, name }) => `把 ${slot} 设为 ${name}`,
  'code.accept.rename': ({ name }) => `它就是 ${name}`,
  'code.accept.blueprint': '它是蓝图',
  'code.accept.remove-class': '删除这个类',
  'code.accept.match': ({ member }) => `它就是 ${member}`,
  'code.accept.move': ({ member }) => `把卡片移到 ${member}`,
  'code.accept.set-aside': '搁置这张卡片',
  'code.accept.add-card': '为它添加卡片',
  'code.accept.seen-by.server': '只有服务器需要它',
  'code.accept.seen-by.local': '只有本机需要它',
  'code.accept.seen-by.owner': '所属玩家可见',
  'code.accept.seen-by.everyone': '所有人可见',
  'code.accept.by-server': '由服务器发起',
  'code.accept.carried': '它跨地图保留',
  'code.accept.not-kept': '它不需要保留',
  'code.accept.waive': '豁免这项职责',
  'code.accept.waiver-reason': '以代码的现状为准。',
};

import type { blueprints as english } from '../en/blueprints';
import type { Translation } from '../translation';

export const blueprints: Translation<typeof english> = {
  'code.option.stock': '在项目和问题中保留引擎自带内容和商城内容',
  'code.maps': '地图',
  'code.stock.mark': '自带或商城内容',
  'code.stock.left-out': ({ names }) => `以下自带或商城内容未包含在内：${names.join('、')}。用 --stock 可以保留。`,
  'code.stock.title': '自带内容和商城内容',
  'code.stock.hint': '这些文件夹看起来是外来内容，勾选后才会加入项目。游戏用到的类总会保留。',
  'code.stock.pack': ({ name, classes, maps }) =>
    `${name}（${[classes ? `${classes} 个类` : [], maps ? `${maps} 张地图` : []].flat().join('、')}）`,
  'code.stock.continue': '生成项目',

  'code.skipped.more': ({ count }) => `另有 ${count} 个文件被跳过。“septet scan --json”会全部列出。`,
  'code.skipped.cooked': '这是烘焙后的资产，图表已不存在。请扫描编辑器打开的那个项目。',
  'code.skipped.too-old': '它由 Unreal 4.13 之前的版本保存。请在编辑器中重新保存。',
  'code.skipped.too-new': '它由更新的引擎保存，Septet 最高只能读取 Unreal 5.7。',
  'code.skipped.lfs-pointer': '这是 Git LFS 指针。请运行“git lfs pull”获取资产。',
  'code.skipped.own-ancestor': '它的父类中包含它自己。',
  'code.skipped.damaged': '文件已损坏，或者不是 Unreal 资产。',
  'code.skipped.asset-too-large': ({ megabytes }) => `需要读取的对象超过 ${megabytes} MB，或者图表大到无法分析。`,

  'code.finding.dead-flags': ({ className, members }) => `${className} 中，${members.join('、')} 的复制设置不起作用。`,
  'code.finding.dead-flags.never-sent': ({ base }) =>
    `引擎不会通过网络发送这个 ${base}。只要其他机器不需要它们，就没有影响。`,
  'code.finding.dead-flags.no-owner': ({ base }) =>
    `${base} 不归任何客户端所有，“在服务器上运行”只有服务器自己调用时才有效。只要客户端不调用，就没有影响。`,
  'code.finding.host-only': ({ className, members }) =>
    `${className} 在 ${members.join('、')} 中使用了 GameMode，这只对房主有效。`,
  'code.finding.host-only.reason':
    '客户端没有 GameMode。如果只有房主会执行到这里，就没有影响；否则请改用 GameState 或 PlayerController。',
  'code.waiver.host-only': '按现状记录。它只对监听服务器的房主有效，请确认客户端不需要它。',
  'code.waiver.other-map': '按现状记录。在其他地图上类型转换会失败，请确认图表已考虑这一点。',
  'code.no-roster': ({ name, slot, agreed }) => `${name} 的 ${slot} 仍是引擎默认值，契约中却是 ${agreed}。`,
  'code.accept.no-roster': ({ slot }) => `不设置 ${slot}`,
  'code.not-copied.blueprint': ({ member }) => `事件 CopyProperties 没有拷贝 ${member}。`,
  'code.not-reset.blueprint': ({ member }) => `事件 OnReset 没有清除 ${member}。`,

  'blueprint.parent': ({ name }) => `父类：${name}`,
  'blueprint.variables': '变量',
  'blueprint.functions': '函数和事件',
  'blueprint.class-defaults': '类默认值',
  'blueprint.replicated': '复制',
  'blueprint.rep-notify': 'RepNotify',
  'blueprint.reliable': '可靠',

  'blueprint.checklist': '蓝图编辑器操作清单',
  'blueprint.class-settings': '类设置',
  'blueprint.variable': '变量',
  'blueprint.function': '函数',
  'blueprint.custom-event': '自定义事件',
  'blueprint.node': '节点',
  'blueprint.component': '组件',
  'blueprint.variable-type': ({ type }) => `变量类型：${type}`,
  'blueprint.default-value': ({ value }) => `默认值：${value}`,
  'blueprint.inputs': ({ inputs }) => `输入：${inputs}`,
  'blueprint.output': ({ type }) => `输出：${type}`,
  'blueprint.replicates': '复制（Replicates）：勾选',
  'blueprint.component-replicates': '组件复制（Component Replicates）：勾选',
  'blueprint.seamless-travel': '使用无缝漫游（Use Seamless Travel）：勾选',
  'blueprint.step.replicate': '复制：RepNotify',
  'blueprint.step.owner-only': '复制条件：Owner Only',
  'blueprint.step.keep-unreplicated': '复制：None',
  'blueprint.step.always-relevant': '在类默认值中勾选 Always Relevant',
  'blueprint.step.raise-update-rate': '在类默认值中调高 Net Update Frequency',
  'blueprint.step.copy-properties': '在事件 CopyProperties 中把它设置到 New Player State 上',
  'blueprint.step.clear-in-reset': '在事件 OnReset 中清除它',
  'blueprint.step.server-rpc': '复制：在服务器上运行，可靠',
  'blueprint.step.client-rpc': '复制：在拥有的客户端上运行',
  'blueprint.step.multicast': '复制：组播',
  'blueprint.step.authority-only': '以 Switch Has Authority 开头',
  'blueprint.step.through-server-event': '通过一个“在服务器上运行、可靠”的自定义事件发给服务器',
};

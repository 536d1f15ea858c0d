import type { rulesView as english } from '../en/rules-view';
import type { Translation } from '../translation';
import { links } from './links';
import { walk } from './walk';

export const rulesView: Translation<typeof english> = {
  ...links,
  ...walk,
  'rules.title': '规则',
  'rules.open': '规则说明…',
  'rules.about': '关于这条规则',
  'rules.group.placement': '类中的卡片',
  'rules.group.link': '关联',
  'rules.group.project': '整个项目',
  'rules.group.card': '卡片本身',
  'rules.part.problem': '会出什么问题',
  'rules.part.reason': '原因',
  'rules.part.fix': '如何修复',
  'rules.part.otherwise': '何时可以例外',
  'rules.online-only': '在单机游戏中这只是一条提示：现在没问题，联网的那一天就会出错。',
  'rules.severity': '在本项目中的级别',
  'rules.severity.usual': ({ severity }) => `默认（${severity}）`,
  'rules.severity.off': '关闭',
  'rules.found': ({ count }) => `${count === 0 ? '它在本项目中没有报告待处理的问题。' : `本项目中有 ${count} 处。`}`,

  'waiver.add': '豁免…',
  'waiver.title': ({ id }) => `为 ${id} 豁免此问题`,
  'waiver.reason': '为什么保持现状是对的？',
  'waiver.hint': '豁免会留在卡片和契约中，并同时确认这张卡片的各项要求。',
  'waiver.confirm': '豁免',
  'waiver.list': '已豁免',
  'waiver.stale': '已不再需要',
  'waiver.withdraw': '撤回',

  'duties.title': '程序员须知',
  'split.command': '拆成关联的卡片',

  'roster.title': '默认类',
  'roster.pair': '引擎类组合',
  'roster.pair.GameMode': '搭配 GameState。带有比赛状态，并会为重连保留掉线玩家的 PlayerState。',
  'roster.pair.GameModeBase': '搭配 GameStateBase。用于没有比赛流程的游戏：没有比赛状态，重连后从头开始。',
  'roster.first': ({ name }) => `${name}（自动）`,
  'roster.stock': '引擎默认',
  'roster.new': ({ base }) => `新建 ${base}`,
};

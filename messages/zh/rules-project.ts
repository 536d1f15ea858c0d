import type { projectRules as english } from '../en/rules-project';
import type { Translation } from '../translation';

export const projectRules: Translation<typeof english> = {
  'rule.mismatched-game-state.title': 'GameMode 与 GameState 不配对',
  'rule.mismatched-game-state.problem': 'GameMode 和 GameState 的父类不配对，比赛无法正常开始。',
  'rule.mismatched-game-state.reason': 'GameMode 只能搭配 GameState，GameModeBase 只能搭配 GameStateBase。',
  'rule.mismatched-game-state.fix': '有比赛流程的游戏用 GameMode 和 GameState，否则用 GameModeBase 和 GameStateBase。',
  'rule.mismatched-game-state.otherwise': '没有理由混用它们。',

  'rule.match-flow-needs-game-mode.title': '没有比赛状态',
  'rule.match-flow-needs-game-mode.problem': '设计需要比赛状态，而 GameModeBase 没有，比赛不会进入下一个阶段。',
  'rule.match-flow-needs-game-mode.reason':
    'GameModeBase 没有比赛状态。只有 GameMode 会运行它们，也只有 GameState 会把它们发给玩家。',
  'rule.match-flow-needs-game-mode.fix': '切换为 GameMode 和 GameState。',
  'rule.match-flow-needs-game-mode.otherwise':
    'Lyra 使用 GameModeBase 并自行实现阶段。如果你也如此，可以关闭这条规则。',

  'rule.incomplete-roster.title': '缺少默认类',
  'rule.incomplete-roster.problem': 'GameMode 缺少某个默认类，玩家得到的将是引擎自带的类，例如 Pawn 会是一个飞行的球。',
  'rule.incomplete-roster.reason': 'GameMode 会生成它的各个默认类，未设置的则使用引擎自带的类。',
  'rule.incomplete-roster.fix': '添加缺少的类，或把已有的类设为 GameMode 的默认类。',
  'rule.incomplete-roster.otherwise': '如果游戏对某个类没有任何要求，用引擎自带的即可，例如由控制器创建控件时的 HUD。',

  'rule.duplicate-class-name.title': '类名重复',
  'rule.duplicate-class-name.problem': '两个类同名，游戏无法编译，也分不清卡片放在哪一个里。',
  'rule.duplicate-class-name.reason': 'Unreal 按名称识别类，且不区分前缀和大小写。',
  'rule.duplicate-class-name.fix': '如果它们是同一个东西就合并，否则给其中一个改名。',
  'rule.duplicate-class-name.otherwise': '蓝图可以同名，只要契约为它们指定了不同的文件夹。',

  'rule.invalid-class-name.title': '类名不合法',
  'rule.invalid-class-name.problem': 'Unreal 不接受这个类名，代码里的名称会与契约不一致。',
  'rule.invalid-class-name.reason':
    'C++ 类名只能包含 ASCII 字母、数字和下划线，Actor 以 A 开头，其他对象以 U 开头，且不能与引擎的类同名。',
  'rule.invalid-class-name.fix': '给这个类改名。',
  'rule.invalid-class-name.otherwise': '纯蓝图类可以用任何语言命名，但不能有空格或标点。前缀可以省略。',

  'rule.attachment-cycle.title': '组件互相附加',
  'rule.attachment-cycle.problem': '组件互相附加，没有任何 Actor 拥有它们，它们在游戏里根本不会存在。',
  'rule.attachment-cycle.reason': '组件随拥有它的 Actor 一起创建、复制和销毁。',
  'rule.attachment-cycle.fix': '解除其中一个的附加，再把它附加到某个 Actor 上。',
  'rule.attachment-cycle.otherwise': '如果组件只是互相使用，把它们都附加到同一个 Actor 上即可。',

  'rule.bandwidth-budget.title': '超出带宽预算',
  'rule.bandwidth-budget.problem': '网络复制的数据太多：满员时别人会卡顿，数值也会延迟。',
  'rule.bandwidth-budget.reason': '每条连接默认每秒传输 100,000 字节，超出后服务器会推迟更新。',
  'rule.bandwidth-budget.fix': '降低开销最大的数值的发送频率、减少接收者，或提高预算。',
  'rule.bandwidth-budget.otherwise': '估算没有考虑相关性和休眠。在玩家分散的大地图上，实际开销要低得多。',

  'rule.duplicate-requirement.title': '需求重复',
  'rule.duplicate-requirement.problem': '另一张卡片内容相同，它可能被实现两次，或者改了一处而漏了另一处。',
  'rule.duplicate-requirement.reason': '每条需求只应属于一个类，而这两张卡片的文字相同。',
  'rule.duplicate-requirement.fix': '合并两张卡片，或改写其中一张以说明区别。',
  'rule.duplicate-requirement.otherwise':
    '游戏自己的两个类（例如两种陷阱）可以各有一张相同的卡片，请把它们分别放入各自的类。',

  'rule.missing-state.title': '数值无处保存',
  'rule.missing-state.problem': '它用到的数值没有任何卡片保存，因此没有人会去实现这个数值。',
  'rule.missing-state.reason': '规则负责决定，界面负责显示；数值本身需要一张卡片，放在能保存并通过网络复制它的类中。',
  'rule.missing-state.fix': '为这个数值添加一张卡片，并关联到使用它的卡片上。',
  'rule.missing-state.otherwise': '有些数值引擎已经自带，例如玩家的名字和延迟。',

  'rule.vague-requirement.title': '太模糊，无法归类',
  'rule.vague-requirement.problem': '太模糊，无法实现：其中没有可以测试的内容。',
  'rule.vague-requirement.reason': '它没有说出任何可以由某个类承担的数值、决定、输入或显示。',
  'rule.vague-requirement.fix': '把它改写成玩家做什么、看到什么，或者将它搁置。',
  'rule.vague-requirement.otherwise': '设计理念本来就是宽泛的。搁置之后，它们仍保留在项目中。',

  'rule.compound-requirement.title': '一句包含多条需求',
  'rule.compound-requirement.problem': '这张卡片包含多条需求，可能只实现了一条而遗漏其余的。',
  'rule.compound-requirement.reason': '这句话提出了好几件事，它们可能属于不同的类。',
  'rule.compound-requirement.fix': '把它拆成互相关联的卡片，再分别放置。',
  'rule.compound-requirement.otherwise': '如果每一部分都属于同一个类，一张卡片就够了。',

  'rule.passage-gone.title': '原文已消失',
  'rule.passage-gone.problem': '它的原文已不在策划案里，可能会做出已经没人要的东西。',
  'rule.passage-gone.reason': '新版文档删掉了这段原文，而导入不会擅自删除卡片。',
  'rule.passage-gone.fix': '保留这张没有原文的卡片，或者搁置、删除它。',
  'rule.passage-gone.otherwise': '如果原文只是改写了，请重新导入文档，并在预览里把两者配对。',

  'rule.unplaced.title': '未放置',
  'rule.unplaced.problem': '它还不在任何类中，因此没有人会去实现它。',
  'rule.unplaced.reason': '契约按类把工作分给各自的负责人。',
  'rule.unplaced.fix': '把它拖到一个类上，或者将它搁置。',
  'rule.unplaced.otherwise': '剧情、美术和排期不需要类，搁置即可。',

  'rule.unchecked.title': '未检查',
  'rule.unchecked.problem': '它尚未检查：已知的信息还不足以判断这个类是否合适。',
  'rule.unchecked.reason': '这个类是否合适取决于某项要求，而它既没有人设置，也无法从文字中确定。',
  'rule.unchecked.fix': '回答卡片上的那个问题，或确认现有的推测。',
  'rule.unchecked.otherwise': '第一遍粗排时，可以把它们留到评审再处理。',

  'rule.stale-waiver.title': '豁免已过期',
  'rule.stale-waiver.problem': '它的豁免已不再需要；若问题再次出现，反而会被掩盖。',
  'rule.stale-waiver.reason': '这条豁免所针对的问题已经不存在了。',
  'rule.stale-waiver.fix': '删除这条豁免。',
  'rule.stale-waiver.otherwise': '如果只是暂时把卡片放到别的类里试试，可以先留着。',
};

import type { conventionRules as english } from '../en/rules-convention';
import type { Translation } from '../translation';

export const conventionRules: Translation<typeof english> = {
  'rule.rule-outside-game-mode.title': '规则应在 GameMode',
  'rule.rule-outside-game-mode.problem': '这条规则不在 GameMode 中，可能同时在多台机器上运行，各自得出不同的结果。',
  'rule.rule-outside-game-mode.reason':
    'GameMode 只在服务器上存在一份。比赛规则放在别处就需要检查权威，换玩法时也难以替换。',
  'rule.rule-outside-game-mode.fix': '把决定移到 GameMode，把结果留在玩家看得到的地方。',
  'rule.rule-outside-game-mode.otherwise':
    '一个系统自己的规则可以放在它的 Actor、组件或子系统里。模块化的游戏（如 Lyra）连胜负和重生规则也放在 GameState 的组件里，并且只在权威端运行。',

  'rule.takes-no-input.title': '不接收输入',
  'rule.takes-no-input.problem': '这个类收不到输入，玩家按下按键后什么也不会发生。',
  'rule.takes-no-input.reason': '输入只会传给玩家的控制器、身体、控件，以及主动启用了输入的 Actor。',
  'rule.takes-no-input.fix': '移动和战斗绑定在身体上，其余绑定在 PlayerController 上。',
  'rule.takes-no-input.otherwise': '如果卡片说的是按键的效果而不是按键本身，就把它设为动作或规则。',

  'rule.body-input-on-controller.title': '放在身体上更好',
  'rule.body-input-on-controller.problem': '可以运行，但玩家换了身体或没有身体时，这个按键仍然绑定着。',
  'rule.body-input-on-controller.reason': '控制器比身体存活得更久，因此它得知道如何驱动每一种身体。',
  'rule.body-input-on-controller.fix': '绑定在身体上，让载具或观战者自带各自的操作。',
  'rule.body-input-on-controller.otherwise': '点击移动的游戏和策略游戏，所有指令都由控制器发出。',

  'rule.needs-character.title': 'Pawn 不会行走',
  'rule.needs-character.problem':
    '它需要行走移动，而普通的 Pawn 没有：身体不会上台阶，也不会下落，联网时移动还会滞后。',
  'rule.needs-character.reason': '只有 Character 带有可由客户端预测的行走移动。',
  'rule.needs-character.fix': '移到 Character，或让这个类继承 Character。',
  'rule.needs-character.otherwise': '自研移动或使用 Mover 插件的团队，会用 Pawn 来做行走的角色。',

  'rule.needless-character.title': '它并不行走',
  'rule.needless-character.problem': '这个身体并不行走，Character 自带的直立胶囊体和行走移动却会干扰它。',
  'rule.needless-character.reason': 'Character 总是带着胶囊体和行走移动，汽车或球只能想办法绕开它们。',
  'rule.needless-character.fix': '移到 Pawn，或让这个类继承 Pawn。',
  'rule.needless-character.otherwise': '飞行或游泳的单位常常仍用 Character，以利用可预测的飞行和游泳模式。',

  'rule.display-outside-ui.title': '应放在界面上',
  'rule.display-outside-ui.problem':
    '它由界面之外的类显示，可能重复显示、显示给错误的玩家，或随所在的 Actor 一起消失。',
  'rule.display-outside-ui.reason': '只有 HUD 和 PlayerController 为每位本地玩家各建一个，并在整个关卡中存在。',
  'rule.display-outside-ui.fix': '移到 HUD 或控件，让它读取要显示的内容。',
  'rule.display-outside-ui.otherwise': '名牌或受击闪光属于它所依附的物体；加载画面属于 GameInstance。',

  'rule.off-the-tree.title': '位置不合惯例',
  'rule.off-the-tree.problem': '它通常不放在这个类中。暂时不会出错，但下一位程序员不会到这里来找它。',
  'rule.off-the-tree.reason': '它的要求指向另一个类，而这里也不属于常见的替代位置。',
  'rule.off-the-tree.fix': '移到建议的类，或更正它是什么、属于谁。',
  'rule.off-the-tree.otherwise': '用管理器 Actor 或子系统把一个功能集中在一起是合理的选择，豁免并写明原因即可。',

  'rule.ui-is-pushed.title': '界面应主动读取',
  'rule.ui-is-pushed.problem': '它把数值推送给界面，稍后才打开的界面会显示旧值，或什么都不显示。',
  'rule.ui-is-pushed.reason': '推送数值时还不存在的控件，永远收不到这个值。',
  'rule.ui-is-pushed.fix': '把关联反过来：控件在打开时读取数值，收到变化通知时再读一次。',
  'rule.ui-is-pushed.otherwise': '伤害飘字这类一闪而过的内容事后无值可读，可以直接推送。',

  'rule.logic-reads-ui.title': '逻辑依赖界面',
  'rule.logic-reads-ui.problem': '它从控件读取数值，界面关闭时，游戏的行为就不一样了。',
  'rule.logic-reads-ui.reason': '被读取时控件可能已关闭或尚未创建，机器人则根本没有控件。',
  'rule.logic-reads-ui.fix': '把数值放在界面之外，或让控件在玩家确认时主动提交。',
  'rule.logic-reads-ui.otherwise': '对话框可以在关闭时由打开它的代码读取一次。',

  'rule.against-convention.title': '违反团队约定',
  'rule.against-convention.problem': '团队约定把这类卡片放在另一个类里。',
  'rule.against-convention.reason': '本项目有一条约定规定了这类卡片的位置，好让程序员只需在一处查找。',
  'rule.against-convention.fix': '把它移到约定的类或其子类。',
  'rule.against-convention.otherwise': '确属例外时可以豁免；如果约定匹配得太宽，请收紧它。',
};

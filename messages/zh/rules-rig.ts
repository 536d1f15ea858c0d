import type { rigRules as english } from '../en/rules-rig';
import type { Translation } from '../translation';

export const rigRules: Translation<typeof english> = {
  'rule.yaw-fights-movement.title': '两处争夺身体朝向',
  'rule.yaw-fights-movement.problem': '控制器偏航和朝向移动方向同时开启，角色跑动时会抖动。',
  'rule.yaw-fights-movement.reason': '每一帧身体都先对齐控制器的偏航，移动组件又把它转回前进方向。',
  'rule.yaw-fights-movement.fix': '要横移就保留控制器偏航，要自由奔跑就保留朝向移动方向，不要同时开启。',
  'rule.yaw-fights-movement.otherwise':
    '在瞄准与自由奔跑之间切换的游戏会在运行时改变这两个开关，这里只需描述常用的姿态。',

  'rule.desired-rotation-ignored.title': '平滑转向无效',
  'rule.desired-rotation-ignored.problem': '期望旋转被其他设置覆盖，角色不会平滑地转向镜头方向。',
  'rule.desired-rotation-ignored.reason': '控制器偏航和朝向移动方向都会盖过期望旋转。',
  'rule.desired-rotation-ignored.fix': '关闭期望旋转，或把另外两个都关闭。',
  'rule.desired-rotation-ignored.otherwise': '可以让它保持开启，作为游戏关闭另外两个开关后接管的姿态。',

  'rule.pitch-tilts-walker.title': '整个身体会倾斜',
  'rule.pitch-tilts-walker.problem': '控制器俯仰已开启，抬头时角色会整个向后仰倒。',
  'rule.pitch-tilts-walker.reason': '控制器俯仰会转动整个胶囊体，而行走移动要求它保持直立。',
  'rule.pitch-tilts-walker.fix': '关闭控制器俯仰，让弹簧臂或摄像机跟随视角。',
  'rule.pitch-tilts-walker.otherwise': '只飞行或游泳的 Character 可以俯仰。',

  'rule.camera-bypasses-arm.title': '摄像机绕过弹簧臂',
  'rule.camera-bypasses-arm.problem': '摄像机覆盖了弹簧臂的旋转，弹簧臂的旋转延迟和锁定的轴都不起作用。',
  'rule.camera-bypasses-arm.reason': '跟随控制器旋转的摄像机，会覆盖弹簧臂算出的结果。',
  'rule.camera-bypasses-arm.fix': '为弹簧臂开启“使用Pawn控制旋转”，并为摄像机关闭它。',
  'rule.camera-bypasses-arm.otherwise': '没有延迟也没有锁定轴时，两者一致，看不出区别。',

  'rule.camera-swivels.title': '原地转动，不会环绕',
  'rule.camera-swivels.problem': '转动视角时摄像机只在原地打转，角色会滑出画面。',
  'rule.camera-swivels.reason': '摄像机跟随控制器旋转，而它的弹簧臂一动不动。',
  'rule.camera-swivels.fix': '改由弹簧臂跟随；若是第一人称，就去掉弹簧臂。',
  'rule.camera-swivels.otherwise': '长度为零、只为取得延迟效果的弹簧臂，其实就是第一人称摄像机。',

  'rule.cannot-look.title': '无法抬头低头',
  'rule.cannot-look.problem': '摄像机不跟随控制器旋转，玩家无法抬头或低头。',
  'rule.cannot-look.reason': '弹簧臂和摄像机都不跟随控制器旋转。',
  'rule.cannot-look.fix': '让弹簧臂或摄像机跟随，或者有意固定弹簧臂的俯仰。',
  'rule.cannot-look.otherwise': '只跟随载具的追尾镜头不需要视角输入。',

  'rule.no-movement-component.title': '缺少角色移动组件',
  'rule.no-movement-component.problem': '这些旋转设置需要 Character，这个 Pawn 不会转向前进的方向。',
  'rule.no-movement-component.reason': '朝向移动方向和期望旋转属于 CharacterMovement，而普通的 Pawn 没有这个组件。',
  'rule.no-movement-component.fix': '关闭它们并在自己的移动代码中转向，或者改用 Character。',
  'rule.no-movement-component.otherwise': '团队自研的移动组件可能提供同样的开关。',
};

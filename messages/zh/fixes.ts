import { type Rig, rigSchema } from '../../schemas/project-class';
import type { fixes as english } from '../en/fixes';
import type { Translation } from '../translation';
import { framework } from './framework';

const SWITCHES: Readonly<Record<keyof Rig, string>> = {
  controllerYaw: '控制器偏航',
  controllerPitch: '控制器俯仰',
  controllerRoll: '控制器翻滚',
  orientToMovement: '朝向移动方向',
  desiredRotation: '期望旋转',
  arm: '弹簧臂',
  armFollows: '弹簧臂跟随',
  inheritPitch: '继承俯仰',
  inheritYaw: '继承偏航',
  inheritRoll: '继承翻滚',
  cameraFollows: '摄像机跟随',
};

export const fixes: Translation<typeof english> = {
  'fix.move': ({ best }) => `移到 ${best}`,
  'fix.place': ({ best }) => `放入 ${best}`,
  'fix.move-other': ({ id, best }) => `把 ${id} 移到 ${best}`,
  'fix.seamless': '改用无缝切图（须用 ServerTravel）',
  'fix.change-base': ({ name, base }) => `让 ${name} 继承 ${base}`,
  'fix.switch-pair': ({ mode, state }) => `改用 ${mode} 和 ${state}`,
  'fix.add-classes': ({ bases }) => `添加${bases.length > 2 ? '缺少的类' : ` ${bases.join(' 和 ')}`}`,
  'fix.request': '在 PlayerController 上添加请求',
  'fix.copy': ({ best }) => `改读 ${best} 上的副本`,
  'fix.notice': ({ best }) => `改由 ${best} 发出通知`,
  'fix.turn-around': ({ from, to, kind }) => `反转：${from} ${framework[`link.${kind}`]} ${to}`,
  'fix.show-to-everyone': ({ id }) => `让所有人看到 ${id}`,
  'fix.unlink': '删除关联',
  'fix.split-kept-and-shown': '拆分为保存与展示',
  'fix.split-in-parts': ({ count }) => `拆成 ${count} 张`,
  'fix.add-value': ({ value }) => `添加“${value}”`,
  'fix.send-less': ({ id, hz }) => `把 ${id} 降到 ${hz} Hz`,
  'fix.raise-budget': ({ budget }) => `把预算提高到 ${budget.toLocaleString('en-US')} B/s`,
  'fix.set-switches': (rig) =>
    rigSchema
      .keyof()
      .options.filter((name) => name in rig)
      .map((name) => `${rig[name] ? '开启' : '关闭'}${SWITCHES[name]}`)
      .join('，'),
  'fix.set-aside': '搁置',
  'fix.confirm': '确认推测',
  'fix.merge': ({ first }) => `合并到 ${first}`,
  'fix.withdraw': '删除豁免',

  'new-card.request': ({ text }) => `向服务器请求：${text}`,
  'new-card.copy': ({ text }) => `同步给玩家的副本：${text}`,
  'new-card.notice': ({ text }) => `发出通知：${text}`,
  'new-card.shown': ({ text }) => `比赛中展示：${text}`,

  'correction.kind.rule': '它是规则',
  'correction.kind.data': '它是数据',
  'correction.kind.input': '它是输入',
  'correction.kind.action': '它是动作',
  'correction.kind.event': '它是事件',
  'correction.kind.display': '它只负责显示',
  'correction.about.match': '它属于比赛',
  'correction.about.team': '它属于队伍',
  'correction.about.player': '它属于玩家',
  'correction.about.body': '它属于身体',
  'correction.about.world': '它属于世界',
  'correction.about.app': '它属于应用',
  'correction.seenBy.server': '仅服务器可见',
  'correction.seenBy.owner': '仅拥有者可见',
  'correction.seenBy.everyone': '所有人都可以看到',
  'correction.seenBy.local': '仅本机可见',
  'correction.lasts.body': '它只持续一条命',
  'correction.lasts.match': '它持续整场比赛',
  'correction.lasts.travel': '它跨地图保留',
  'correction.lasts.forever': '它永久保留',
  'correction.changedBy.server': '由服务器决定',
  'correction.changedBy.nobody': '它从不改变',
  'correction.walks.true': '它会行走',
  'correction.walks.false': '它不行走',
  'correction.reconnect.true': '重连后必须保留',
  'correction.reconnect.false': '重连后可以重置',
};

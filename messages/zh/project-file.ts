import type { projectFile as english, Field, Place } from '../en/project-file';
import type { Translation } from '../translation';

const TYPES: Readonly<Record<string, string>> = {
  string: '带引号的文本',
  number: '数字',
  int: '整数',
  boolean: ' true 或 false',
  array: '列表',
  tuple: '列表',
};

const at = ({ name, line, column }: Place): string => `${name} 第 ${line} 行第 ${column} 列`;
const about = (field: Field, problem: string): string =>
  `${at(field)}：${field.path} ${problem}。${field.others > 0 ? `另有 ${field.others} 处取值有误。` : ''}`;

export const projectFile: Translation<typeof english> = {
  'project-file.empty': ({ name }) => `${name} 是空文件。`,
  'project-file.not-a-project': ({ name }) =>
    `${name} 不是 Septet 项目（项目是含有 "septet": 1 的 JSON 对象）。如果它是策划案，请改用导入。`,
  'project-file.newer': ({ name, version, known }) =>
    `${name} 由更新的 Septet 保存，格式版本为 ${version}；当前版本最高只能读取 ${known}。请升级 Septet。文件没有改动。`,
  'project-file.conflict-markers': ({ name, line }) =>
    `${name} 第 ${line} 行：文件里有按行合并留下的冲突标记。请改由 Septet 合并：在它所在的文件夹运行“septet setup-git”，再运行“git checkout --merge 文件名”。如果用的是 Perforce，请把合并工具设为“septet merge”后重新解决。`,
  'project-file.cut-short': (place) => `${at(place)}：文件提前结束，JSON 不完整。请从版本控制或备份中恢复。`,
  'project-file.bad-json': (place) => `${at(place)}：“${place.found}”处不是合法的 JSON。`,
  'project-file.no-comma': (place) => `${at(place)}：不是合法的 JSON，“${place.found}”前面少了逗号。`,
  'project-file.repeated-key': (place) =>
    `${at(place)}："${place.key}" 在同一个对象里出现了两次，其中一个会丢失。请删掉一个，或把对象拆成两个。`,
  'project-file.too-deep': (place) => `${at(place)}：嵌套超过了 Septet 能读取的上限（${place.limit} 层）。`,
  'project-file.too-many': ({ name, list, count, limit }) =>
    `${name} 的 ${list} 有 ${count} 项，超过了 Septet 能读取的上限（${limit} 项）。`,
  'project-file.missing': (field) => about(field, '缺失'),
  'project-file.blank': (field) => about(field, '不能为空'),
  'project-file.wrong-type': (field) => about(field, `应为${TYPES[field.expected] ?? '对象'}，而不是 ${field.found}`),
  'project-file.wrong-choice': (field) => about(field, `是 ${field.found}，但只能是 ${field.choices.join('、')}`),
  'project-file.too-small': (field) =>
    about(field, `必须${field.inclusive ? '不小于' : '大于'} ${field.least}，而不是 ${field.found}`),
  'project-file.wrong-value': (field) => about(field, `不能是 ${field.found}`),

  'project-file.not-unicode': ({ name, line }) =>
    `${name} 第 ${line} 行：内容既不是 UTF-8，也不是带字节顺序标记的 UTF-16。请用文本编辑器把文件另存为 UTF-8。`,
  'project-file.rounded': ({ line, found }) => `第 ${line} 行的数字 ${found} 太长，保存时会被舍入。请给它加上引号。`,
  'project-file.repeated-id': ({ id, fresh }) => `编号 ${id} 用了两次，靠后的一个已改为 ${fresh}。`,
  'project-file.unknown-class': ({ id, target }) => `${id} 所在的类“${target}”不存在，卡片已退回待放置列表。`,
  'project-file.unknown-document': ({ id, target }) => `${id} 引用的文档“${target}”不在项目里。卡片保留，但没有原文。`,
  'project-file.reference.missing': ({ id, field, target }) => `${id} 的 ${field} 指向不存在的类“${target}”，已清空。`,
  'project-file.reference.other-base': ({ id, target }) => `${id} 的父类“${target}”基类不同，已清空。`,
  'project-file.reference.not-a-controller': ({ id, target }) => `控制 ${id} 的“${target}”不是控制器，已清空。`,
  'project-file.reference.circle': ({ id, field, target }) => `${id} 的 ${field} 指向“${target}”，形成了循环，已清空。`,
  'project-file.unknown-mode': ({ id, target }) => `地图 ${id} 指向的“${target}”不是项目里的 GameMode，已清空。`,
  'project-file.unknown-map': ({ id, target }) => `${id} 所在的地图“${target}”不存在，该引用已移除。`,
  'project-file.unknown-in-convention': ({ target }) => `一条约定指向不存在的类“${target}”，该约定已移除。`,
  'project-file.unknown-travel-end': ({ from, to, target }) =>
    `地图“${target}”不存在，从“${from}”到“${to}”的切换已移除。`,
  'project-file.repeated-travel': ({ from, to }) => `从“${from}”到“${to}”的切换重复了，只保留第一条。`,
  'project-file.unknown-link-end': ({ from, to, target }) => `${target} 不存在，从 ${from} 到 ${to} 的关联已移除。`,
  'project-file.link-to-itself': ({ id }) => `${id} 指向自身的关联已移除。`,
  'project-file.repeated-link': ({ from, to }) => `从 ${from} 到 ${to} 的关联重复了，只保留一条。`,
  'project-file.unknown-in-transition': ({ from, to, target }) =>
    `从 ${from} 到 ${to} 的状态转换引用了不存在的需求 ${target}，该引用已移除。`,
  'project-file.more-repairs': ({ count }) => `另有 ${count} 处修复。`,

  'example.arena.title': '竞技场',
  'example.arena.summary': '团队射击游戏。留了几处经典错误等你发现和修正，还有几张卡片待放置。',
  'example.echo-canyon.title': '回响峡谷',
  'example.echo-canyon.summary': '单人冒险游戏，每条需求都已各就各位。',
  'example.last-lantern.title': '最后的灯塔',
  'example.last-lantern.summary': '完整的合作游戏：三张地图，有敌人、武器和技能，藏着七处错误。',
  'project-file.unknown-main-card': ({ id, target }) =>
    `${id} 所属的卡片 ${target} 不存在或又指回它，已改为独立的卡片。`,
};

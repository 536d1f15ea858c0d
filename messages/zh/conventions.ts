import type { conventions as english } from '../en/conventions';
import type { Translation } from '../translation';

export const conventions: Translation<typeof english> = {
  'conventions.make': '这类卡片总是放在这里…',
  'conventions.always': '这类卡片总是放在这里',
  'conventions.open': '团队约定…',
  'conventions.tag': '属于这个功能的卡片',
  'conventions.any': '不限',
  'conventions.words': '包含以下所有词语的卡片',
  'conventions.needs': ({ needs }) => `要求相同的卡片：${needs.join(' · ')}`,
  'conventions.class': '应放在这个类或它的子类中',
  'conventions.reason': '理由（可选）',
  'conventions.reach': ({ count, elsewhere }) =>
    `目前匹配 ${count} 张卡片。${elsewhere > 0 ? `其中 ${elsewhere} 张在别的类中，将收到警告。` : ''}`,
  'conventions.no-condition': '请说明它针对哪些卡片。',
  'conventions.hint': '约定决定 Septet 的建议，并优先于它关于惯例的提醒，但不会隐藏任何错误。',
  'conventions.none': '这个项目还没有约定。选中一张已放置的卡片，再选择“这类卡片总是放在这里”。',
  'conventions.save': '保存约定',
  'conventions.edit': '编辑约定',
  'conventions.remove': '删除约定',
  'conventions.copy': '从另一个项目复制…',
  'conventions.copied': ({ count, name }) => `已从 ${name} 复制 ${count} 条约定。`,
  'conventions.not-copied': ({ names }) => `这个项目没有与 ${names.join('、')} 对应的类，因此没有复制指向它们的约定。`,
};

import type { edits as english } from '../en/edits';
import type { Translation } from '../translation';

const NOUNS = {
  card: '卡片',
  class: '类',
  map: '地图',
  document: '文档',
  review: '评审',
  comment: '评论',
  signature: '签名',
};

export const edits: Translation<typeof english> = {
  'edit.missing': ({ kind, id }) => `未做任何更改：项目中没有${NOUNS[kind]}“${id}”。`,
  'edit.id-taken': ({ kind, id }) => `未做任何更改：项目中已有${NOUNS[kind]}“${id}”。`,
  'edit.missing-link': ({ from, to }) => `未做任何更改：项目中没有这条从 ${from} 到 ${to} 的关联。`,
  'edit.missing-travel': ({ from, to }) => `未做任何更改：项目中没有从“${from}”到“${to}”的地图切换。`,
  'edit.missing-convention': '未做任何更改：项目中没有这条约定。',
  'edit.not-a-game-mode': ({ name }) => `未做任何更改：${name} 不是 GameMode。`,
  'edit.other-base': ({ name, target }) => `未做任何更改：${target} 属于另一种引擎类，${name} 不能继承它。`,
  'edit.not-a-controller': ({ name, target }) => `未做任何更改：${target} 不是控制器，不能控制 ${name}。`,
  'edit.circle': ({ name, field }) => `未做任何更改：${name} 会成为自己的${field === 'parent' ? '父类' : '所有者'}。`,
  'edit.link-to-itself': ({ id }) => `未做任何更改：${id} 不能关联到自身。`,
  'edit.detail-of-detail': ({ id, partOf }) => `未做任何更改：${partOf} 本身是细节，${id} 不能作为它的细节。`,
};

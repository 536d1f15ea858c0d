import type { edits as english } from '../en/edits';
import type { Translation } from '../translation';

const NOUNS = { card: '卡片', class: '类', document: '文档', review: '评审', signature: '签名' };

export const edits: Translation<typeof english> = {
  'edit.missing': ({ kind, id }) => `未做任何更改：项目中没有${NOUNS[kind]}“${id}”。`,
  'edit.id-taken': ({ kind, id }) => `未做任何更改：项目中已有${NOUNS[kind]}“${id}”。`,
  'edit.missing-link': ({ from, to }) => `未做任何更改：项目中没有这条从 ${from} 到 ${to} 的关联。`,
  'edit.link-to-itself': ({ id }) => `未做任何更改：${id} 不能关联到自身。`,
};

import type { links as english } from '../en/links';
import type { Translation } from '../translation';

export const links: Translation<typeof english> = {
  'links.title': '关联',
  'links.add': '关联到另一张卡片…',
  'links.add.short': '关联…',
  'links.none': '说明这张卡片读取、写入或调用了什么，Septet 会检查是否可行。把它右侧的圆点拖到另一张卡片上即可。',
  'links.handle': '拖到另一张卡片上以建立关联',
  'links.from': ({ id }) => `为 ${id} 添加关联`,
  'links.kind': '它对另一张卡片做什么',
  'links.kind-of': ({ from, to }) => `${from} 对 ${to} 做什么`,
  'links.remove': ({ from, to }) => `删除从 ${from} 到 ${to} 的关联`,
  'links.search': '查找另一张卡片',
  'links.no-match': '没有匹配的卡片，或已经这样关联了。',
  'links.outgoing': '这张卡片',
  'links.incoming': '用到它的卡片',
  'links.more': ({ count }) => `显示更多（还有 ${count} 条）`,
  'links.drop-hint': '放到一张卡片上',
  'links.keys-hint': 'R 读取 · W 写入 · C 调用',
  'links.other-player': ({ from, to }) => `${from} 指的是另一名玩家的 ${to}`,
};

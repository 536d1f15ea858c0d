import type { guess as english } from '../en/guess';
import type { Translation } from '../translation';
import { guessValues } from './guess-values';

const added = ({ cards, links }: { cards: number; links: number }): string =>
  cards > 0 ? `${cards} 张卡片和 ${links} 条关联` : `${links} 条关联`;

export const guess: Translation<typeof english> = {
  ...guessValues,
  'guess.implied.command': '查找隐含的数据…',
  'guess.implied.title': '设计中隐含的数据',
  'guess.implied.lead':
    '这些规则和显示用到了尚未与之关联的数据。勾选的每项数据会在所示的类中生成一张卡片并建立关联；已有卡片的只建立关联。',
  'guess.implied.all': '全选',
  'guess.implied.later': '暂不添加',
  'guess.implied.add': (tally) => (tally.links > 0 ? `添加 ${added(tally)}` : '添加'),
  'guess.implied.held': ({ id }) => `仅关联：已有 ${id}`,
  'guess.implied.own-held': ({ name }) => `持有的${name}`,
  'guess.implied.reads': ({ id }) => `${id} 读取：`,
  'guess.implied.writes': ({ id }) => `${id} 写入：`,
  'guess.implied.more': ({ count }) => `另有 ${count} 张`,
  'guess.implied.done': (tally) => `已添加 ${added(tally)}。`,
  'guess.implied.none': '没有发现规则或显示用到却未关联的数据。',
};

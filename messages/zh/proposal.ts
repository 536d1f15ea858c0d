import type { proposal as english } from '../en/proposal';
import type { Translation } from '../translation';

const FORM = '提案是一个 JSON 对象，可以包含 "game"、"maps"、"travels"、"classes"、"requirements" 和 "links"。';

export const proposal: Translation<typeof english> = {
  'proposal.empty': '未做任何更改：回答是空的。',
  'proposal.no-json': `未做任何更改：回答中没有 JSON。${FORM}`,
  'proposal.is-brief': '未做任何更改：这是任务说明本身。请把它交给 AI 助手，再把回答带回来。',
  'proposal.cut-short': ({ text }) => `未做任何更改：回答在第一个完整条目之前就中断了：${text}`,
  'proposal.unreadable': ({ text }) => `未做任何更改：这段 JSON 无法修复：${text}`,
  'proposal.no-fields': ({ text }) => `未做任何更改：${text} 不是提案。${FORM}`,
  'proposal.too-long': ({ limit }) => `未做任何更改：回答超过了 ${limit} 个字符。请分几部分询问。`,
  'proposal.too-deep': ({ limit }) => `未做任何更改：回答的嵌套超过了 ${limit} 层。`,
  'proposal.too-many-pieces': ({ limit }) => `未做任何更改：回答中有超过 ${limit} 段独立的 JSON。`,
  'proposal.too-many': ({ list, count, limit }) =>
    `未做任何更改：回答的 "${list}" 有 ${count} 个条目，上限是 ${limit}。请分几部分询问。`,
  'proposal.project-full': ({ list, limit }) => `未做任何更改：项目的 "${list}" 会超过 ${limit} 个条目的上限。`,
  'proposal.mended': '回答的 JSON 有小错误（如多余的逗号），已经修复。',
  'proposal.new-class': ({ base }) => `新的 ${base}`,
  'proposal.new-map': '新地图',
  'proposal.new-card': ({ id, text }) => `${id}（新增）${text}`,
  'proposal.nothing-breaks': '放在这里不会出错',
  'proposal.doubt.aside': 'Septet 认为这是一条需求。',
  'proposal.doubt.needs': '按助手的理解没有问题。按 Septet 原先的理解：',
  'proposal.held': '它会改动已同意或已签署的内容，只能由人来决定。',
  'proposal.blocked': '它依赖的另一项改动没有被采用。',

  'left-out.cut-off': ({ text }) => `回答中断了，只读到最后一个完整的条目${text ? `，不含 ${text}` : '。'}`,
  'left-out.block': ({ text }) => `这不是提案：${text}`,
  'left-out.outside-fence': ({ text }) => `这段内容在代码块之外：${text}`,
  'left-out.key': ({ field }) => `提案不能设置 "${field}"。`,
  'left-out.entry': ({ subject, text }) => `${subject}：${text} 不是对象。`,
  'left-out.nameless': '有一个条目没有 id、名称或文字。',
  'left-out.field': ({ subject, field }) => `${subject}：提案不能在这里设置 "${field}"。`,
  'left-out.value': ({ subject, field, text, choices }) =>
    `${subject}："${field}" 不能是 ${text}。${choices.length > 0 ? `可选的值：${choices.join('、')}。` : ''}`,
  'left-out.too-long': ({ subject, field, limit }) => `${subject}："${field}" 超过了 ${limit} 个字符。`,
  'left-out.twice': ({ subject, field, text }) => `${subject}："${field}" 起先是 ${text}，已被后面的条目取代。`,
  'left-out.no-base': ({ subject, base }) =>
    `${subject}：${base ? `Septet 不认识引擎类“${base}”` : '新的类需要 "base"'}，所以没有创建这个类。`,
  'left-out.unknown': ({ subject, field, target }) => `${subject}："${field}" 写的是“${target}”，但没有这个类。`,
  'left-out.unclear': ({ subject, field, target, names }) =>
    `${subject}："${field}" 写的是“${target}”，可能指 ${names.join('、')} 中的任何一个。`,
  'left-out.misfit': ({ subject, field, target, base }) =>
    `${subject}："${field}" 不能是 ${target}（${base}）。两者的引擎类不匹配，或者会形成循环。`,
  'left-out.unknown-map': ({ subject, field, target }) => `${subject}："${field}" 写的是“${target}”，但没有这张地图。`,
  'left-out.unknown-card': ({ subject }) => `${subject}：没有这张卡片，而新卡片需要 "text"。`,
  'left-out.unknown-end': ({ subject, field, target }) => `${subject}："${field}" 写的是“${target}”，但没有这张卡片。`,
  'left-out.quoted': ({ subject, field }) => `${subject} 引自文档，所以它的 "${field}" 保持不变。`,
  'left-out.two-places': ({ subject, target }) => `${subject} 已搁置或是细节，所以不再放入 ${target}。`,
  'left-out.circle': ({ subject, target }) => `${subject} 不能作为 ${target} 的细节，否则会绕回它自己。`,
  'left-out.link-to-itself': ({ subject }) => `${subject}：卡片不能关联到自身。`,
  'left-out.link-without-kind': ({ subject }) => `${subject}：关联需要 "kind"：reads、writes 或 calls。`,
};

import { own } from '../../schemas/json';
import type { merge as english } from '../en/merge';
import type { Translation } from '../translation';
import { fieldNames } from './field-names';

export const merge: Translation<typeof english> = {
  'merge.summary': '把项目的两个版本合并到 OURS，可用作 git 的合并驱动或 Perforce 的合并工具',
  'merge.option.result': '把结果写入这个文件，OURS 保持不变',
  'merge.option.name': '项目的路径；三个文件都是临时文件时，提示信息用它来称呼项目',
  'merge.option.perforce': '按 P4MERGE 的顺序接收四个文件：base、theirs、yours、结果',
  'merge.four-files': '请给出三个文件（BASE OURS THEIRS）；使用 --perforce 时给出四个：base、theirs、yours 和结果。',
  'merge.base': '共同祖先',
  'merge.ours': '我方',
  'merge.theirs': '对方',
  'merge.invalid': ({ name, field }) =>
    `这样会让${name ? ` ${name} ` : '项目'}的“${own(fieldNames, `field.${field}`) ?? field}”得到不合法的值，因此没有做任何改动。`,
  'merge.renumbered': ({ id, fresh, side, text }) =>
    `双方都新增了 ${id}。${side === 'ours' ? '我方' : '对方'}的“${text}”已改为 ${fresh}，它的关联也随之更新。`,
  'merge.followed': ({ id, fresh }) => `原来的 ${id} 在一方已改为 ${fresh}，另一方对它的修改也随之转到 ${fresh}。`,
  'merge.one-class': ({ name }) => `双方都新增了 ${name}，现已合为一个类，双方的卡片都在其中。`,
  'merge.one-map': ({ name }) => `双方都新增了地图 ${name}，现已合为一张地图，双方的切图都保留。`,
  'merge.proposed-again': ({ id }) => `一方同意了 ${id}，另一方却修改了它，因此它需要重新评审。`,
  'merge.our-layout': ({ name }) => `双方都在看板上移动了 ${name}，现采用我方的位置。`,
  'merge.our-order': '双方都调整了卡片顺序，现采用我方的顺序。',
  'merge.conflict': ({ subject, question, ours, theirs }) =>
    `合并冲突：${subject}。${question}我方：${ours}。对方：${theirs}。`,
  'merge.two-places': '它被移到了两个不同的地方。',
  'merge.two-values': ({ name }) => `双方都修改了“${name}”。`,
  'merge.removed': '一方删除了它，另一方却修改或用到了它。',
  'merge.class-removed': '一方删除了它，另一方却往里放了卡片或修改了它。',
  'merge.since-removed': ({ name }) => `${name}（此后已被删除）`,
  'merge.remove': '删除',
  'merge.keep': '保留',
  'merge.settle-in-app': ({ name, count }) =>
    `${name} 仍是合法的项目，其中记录了 ${count} 处冲突。请在 Septet 里打开、解决并保存；在此之前“septet check”不会通过。`,
  'merge.why-unsettled': '合并时记下了双方的选择，还没有人做决定。',
  'merge.how-to-settle': '在 Septet 里打开项目，解决冲突并保存。',

  'setup-git.summary': '让 git 用 Septet 来合并这个仓库里的项目',
  'setup-git.no-git': '没有安装 git，或者它不在 PATH 里。',
  'setup-git.failed': ({ folder, said }) => `无法在 ${folder} 配置 git，请在仓库里运行。git 的提示：${said}`,
  'setup-git.done': ({ root }) => `git 现在会用 Septet 合并 ${root} 里的项目。`,
  'setup-git.commit': '请提交 .gitattributes。每位同事需在自己的克隆里运行一次“septet setup-git”。',

  'merge.settle': '解决合并冲突…',
  'merge.banner': ({ count }) => `合并留下了 ${count} 处冲突待解决。`,
  'merge.open': '去解决…',
  'merge.title': '合并冲突',
  'merge.hint': '两个人改了同一处。请选择保留哪一方。“我方”是执行合并的一方。',
  'merge.choice.ours': '我方',
  'merge.choice.theirs': '对方',
  'merge.choice.neither': '保持现状',
  'merge.all.ours': '全部用我方',
  'merge.all.theirs': '全部用对方',
  'merge.apply': ({ chosen, count }) => (count > 1 ? `解决 ${count} 处中的 ${chosen} 处` : '解决'),
  'merge.mark': '冲突',
  'merge.settled': '冲突已全部解决，保存项目即可完成。',
  'merge.with-disk': '合并磁盘上的改动…',
  'merge.preview': '把文件里的改动与你的改动合并',
  'merge.in-file': ({ summary }) => `文件里的改动：${summary}`,
  'merge.no-conflicts': '它们与你未保存的修改没有冲突。',
  'merge.will-conflict': ({ count }) => `其中 ${count} 处与你未保存的修改冲突，合并后由你来决定。`,
  'merge.confirm': '合并',
  'merge.done': '已合并。保存后结果才会写入文件。',
};

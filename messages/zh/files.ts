import type { files as english } from '../en/files';
import type { Translation } from '../translation';
import { desktop } from './desktop';
import { disk } from './disk';

export const files: Translation<typeof english> = {
  ...disk,
  ...desktop,
  'files.open': '打开…',
  'files.open-recent': '打开最近的项目…',
  'files.save': '保存',
  'files.save-as': '另存为…',
  'files.close': '关闭项目',
  'files.new-window': '新建窗口',
  'files.drop': '松开即可导入策划案，或打开项目',
  'files.untitled': '未命名',
  'files.recent': '最近的项目',
  'files.recent.none': '打开或保存过的项目会列在这里。',
  'files.forget': ({ name }) => `从列表中移除 ${name}`,

  'files.unsaved': ({ name }) => `要保存对 ${name} 的修改吗？`,
  'files.unsaved.hint': '不保存的话，这些修改会丢失。',
  'files.dont-save': '不保存',

  'files.reloaded': ({ name }) => `磁盘上的 ${name} 有改动，已重新载入。`,
  'files.changed': ({ name }) => `磁盘上的 ${name} 有改动`,
  'files.changed.saving': '这个文件在本窗口之外被修改过。如果替换它，那些修改会丢失。',
  'files.changed.editing': ({ name }) => `磁盘上的 ${name} 有改动，而你也有尚未保存的修改。`,
  'files.merge': '合并…',
  'files.take-theirs': '重新载入',
  'files.take-theirs.question': '要重新载入文件吗？',
  'files.take-theirs.hint': '你尚未保存的修改会丢失。',
  'files.missing': ({ name }) => `${name} 已被移走或删除。项目还在这个窗口里，保存即可留住它。`,
  'files.unreadable': ({ name, reason }) => `磁盘上的 ${name} 有改动且无法读取，本窗口仍保留自己的版本。${reason}`,

  'files.recoverable': ({ name, time }) => `Septet 在保存 ${name} 之前退出了。截至 ${time} 的修改已保留。`,
  'files.restore': '恢复',
  'files.discard': '丢弃',
  'files.discard.question': ({ name }) => `要丢弃 ${name} 尚未保存的修改吗？`,
  'files.discard.hint': '丢弃后无法找回。',
  'files.journal-failed': 'Septet 无法写入恢复副本，一旦崩溃，尚未保存的修改会丢失。磁盘可能已满，请勤保存。',

  'files.serve.summary': '在本机浏览器里使用编辑器',
  'files.serve.port': '127.0.0.1 上的端口；0 表示任选一个空闲端口',
  'files.serve.running': ({ url }) => `Septet 已在 ${url} 运行（按 Ctrl+C 停止）`,
  'files.serve.bad-port': ({ port }) => `--port 需要 0 到 65535 之间的整数，而不是“${port}”。`,
  'files.serve.port-refused': ({ port, code }) =>
    `端口 ${port} ${code === 'EADDRINUSE' ? '已被占用' : `无法使用（${code}）`}。请用 --port 另选一个。`,
  'files.serve.not-built': '编辑器还没有构建。请运行：npm run build',
};

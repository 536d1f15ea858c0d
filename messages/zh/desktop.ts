import type { desktop as english } from '../en/desktop';
import type { Translation } from '../translation';

export const desktop: Translation<typeof english> = {
  'files.menu.cut': '剪切',
  'files.menu.copy': '复制',
  'files.menu.paste': '粘贴',
  'files.menu.quit': '退出',
  'files.menu.window': '窗口',
  'files.menu.zoomIn': '放大文字',
  'files.menu.zoomOut': '缩小文字',
  'files.menu.resetZoom': '默认文字大小',
  'files.menu.togglefullscreen': '全屏',
  'files.all-files': '所有文件',
  'files.project-files': 'Septet 项目',
  'files.replace-question': ({ count }) => `那里已有 ${count} 个同名文件。要替换吗？`,
  'files.replace': '替换',
  'files.cancel': '取消',
  'files.open-elsewhere': ({ name }) => `${name} 已在另一个窗口中打开。请在那个窗口里编辑，或先在那里关闭它。`,
};

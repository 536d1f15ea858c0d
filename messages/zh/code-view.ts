import type { codeView as english } from '../en/code-view';
import type { Translation } from '../translation';

export const codeView: Translation<typeof english> = {
  'code.view': '代码',
  'code.start': '从 Unreal 项目开始',
  'code.start.command': '从 Unreal 项目开始…',
  'code.start.hint': '把 C++ 中的类和属性变成可以评审的卡片。',
  'code.started': ({ classes, cards, findings }) =>
    `已生成 ${classes} 个类、${cards} 张卡片。${findings > 0 ? `代码本身有 ${findings} 处问题。` : ''}`,
  'code.show-findings': '查看',
  'code.check': '检查文件夹中的代码…',
  'code.other-folder': '检查其他文件夹…',
  'code.rescan': '重新扫描',
  'code.scanning': ({ name }) => `正在扫描 ${name}…`,
  'code.folder': ({ name, files }) => `${name} · ${files} 个文件`,
  'code.empty': '让代码遵守契约',
  'code.empty.hint':
    '选择 Unreal 项目所在的文件夹，看看 C++ 代码与这些卡片有哪些出入。Septet 只读取文件，也不需要安装引擎。如果还没有代码，可以先生成骨架。',

  'code.page.drift': '偏差',
  'code.page.findings': '代码问题',
  'code.page.cards': '卡片',
  'code.page.classes': '类',
  'code.page.skipped': '已跳过',
  'code.no-drift': '代码与契约一致',
  'code.no-drift.hint': '代码改动后请重新扫描。卡片的改动会立即反映在这里。',
  'code.no-findings': '没有发现代码问题',
  'code.no-findings.hint': 'Septet 只报告能从 C++ 中确定的问题，不读取蓝图。',
  'code.no-cards': '还没有放置任何卡片',
  'code.no-cards.hint': '把卡片放进类里之后，Septet 会在代码的对应类中查找它。',
  'code.no-framework': '这些 C++ 代码中没有框架类',
  'code.no-framework.hint': '请选择 .uproject 文件所在的文件夹，或把类标记为蓝图。',
  'code.none-skipped': '所有源文件都已读取',
  'code.none-skipped.hint': 'Intermediate、Binaries 等构建生成的文件夹不在扫描范围内。',
  'code.accept': '以代码为准：',
  'code.match-all': ({ count }) => `采纳 ${count} 个有把握的匹配`,
  'code.source': '源代码',

  'code.in-code': '在代码中',
  'code.standing.kept': '与契约一致',
  'code.standing.drifted': '与契约不一致',
  'code.standing.unchecked': '未检查：位于蓝图、外部服务或引擎中',
  'code.blueprint': '这个类是蓝图',
  'code.blueprint.hint': '不为它生成 C++ 骨架，它的卡片也不与代码核对。',

  'code.skeleton.command': '生成 C++ 骨架…',
  'code.skeleton.hint': '请把文件保存到模块的源码文件夹。这些代码未经引擎编译。',
  'code.skeleton.files': '文件',
  'code.skeleton.none': '这个项目没有用 C++ 编写的类。',
  'code.skeleton.save': '保存到文件夹…',
  'code.module': 'Unreal 模块名',
};

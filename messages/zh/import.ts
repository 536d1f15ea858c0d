import type { importing as english, FormatName } from '../en/import';
import type { Translation } from '../translation';
import { importView } from './import-view';

const FORMATS: Record<FormatName, string> = {
  markdown: '纯文本',
  text: '纯文本',
  csv: '纯文本',
  html: '网页',
  docx: ' Word 文档',
  xlsx: ' Excel 工作簿',
  pdf: ' PDF 文件',
};
const SPLIT = '请拆分后分别导入。';

export const importing: Translation<typeof english> = {
  ...importView,

  'import.empty': ({ name }) => `${name} 是空的，没有可以生成卡片的文字。`,
  'import.no-cards': ({ name }) => `${name} 里没有需求，只有标题、目录、署名、代码之类的内容。`,
  'import.damaged': ({ name }) => `${name} 已损坏或不完整。请用原来的软件打开，另存一份再导入。`,
  'import.encrypted': ({ name }) => `${name} 已加密。请另存一份不带密码的副本再导入。`,
  'import.scanned': ({ name }) => `${name} 只有图片、没有文字，可能是扫描件。请先做文字识别（OCR）。`,
  'import.old-format': ({ name }) =>
    `${name} 是旧版 Office 格式（.doc 或 .xls）。请用 Word 或 Excel 另存为 .docx 或 .xlsx。`,
  'import.other-kind': ({ name, kind }) =>
    `${name} 是 ${kind} 格式，Septet 无法读取。请使用 .docx、.xlsx、PDF、HTML、CSV、Markdown 或纯文本。`,
  'import.not-text': ({ name }) =>
    `${name} 是二进制数据，不是文本。Septet 能读取 .docx、.xlsx、PDF、HTML、CSV、Markdown 和纯文本。`,
  'import.mislabelled': ({ name, named, format }) =>
    `${name} 的扩展名不对：它不是${FORMATS[named]}，而是${FORMATS[format]}。请重新下载，或把扩展名改为 .${format === 'html' ? 'html' : 'txt'}。`,
  'import.wrong-encoding': ({ name, encoding }) => `${name} 无法按 ${encoding} 读取。请选择其他编码。`,
  'import.read-as': ({ name, format }) => `${name} 其实是${FORMATS[format]}，已按实际格式读取。`,
  'import.lfs-pointer': ({ name }) => `${name} 只是 Git LFS 指针。请先运行“git lfs pull”取回文档。`,
  'import.is-project': ({ name }) => `${name} 是 Septet 项目，不是策划案。请直接打开它。`,
  'import.open-quote': ({ name, line }) =>
    `${name} 第 ${line} 行：单元格的引号（"）没有在结尾处闭合。请补上引号，内部的引号要写两次。`,
  'import.too-large': ({ name, megabytes }) => `${name} 太大：这类文件的上限是 ${megabytes} MB。${SPLIT}`,
  'import.too-large-unpacked': ({ name, megabytes }) =>
    `${name} 太大：解压后的文字超过了 ${megabytes} MB 的上限。${SPLIT}`,
  'import.too-long': ({ name, most }) => `${name} 超过了 ${most} 行的上限。${SPLIT}`,
  'import.too-wide': ({ name, most }) => `${name} 里有表格超过了 ${most} 列的上限。`,
  'import.too-deep': ({ name, most }) => `${name} 嵌套太深：上限是 ${most} 层。`,
  'import.too-many-pages': ({ name, most }) => `${name} 超过了 ${most} 页的上限。${SPLIT}`,
  'import.too-many-cards': ({ name, most }) => `${name} 超过了 ${most} 张卡片的上限。${SPLIT}`,
  'import.project-full': ({ most }) => `导入后项目将超过 ${most} 张卡片的上限。请导入到新项目。`,

  'import.empty-column': ({ name, header }) => `${name}：“${header}”列每一行都是空的。请填写该列，或另选写有需求的列。`,
  'import.renamed-id': ({ id, given }) => `编号 ${id} 已被占用，该行改用 ${given}。`,
  'import.unknown-class': ({ name }) => `项目里没有“${name}”这个类，相应的卡片未放置。`,
  'import.more-notices': ({ count }) => `……另有 ${count} 条类似提示。`,

  'import.reason.cover': '标题、作者或日期',
  'import.reason.contents': '目录和导航',
  'import.reason.credits': '署名',
  'import.reason.history': '修订记录',
  'import.reason.page-header': '页眉页脚',
  'import.reason.code': '代码和示意图',
  'import.reason.image': '图片、形状和题注',
  'import.reason.picture-page': '没有文字的页（空白页或扫描页）',
  'import.reason.comment': '注释',
  'import.reason.struck': '已划掉或删除的文字',
  'import.reason.hidden': '隐藏的文字、行、列和工作表',
  'import.reason.formula': '出错或没有保存结果的公式',
  'import.reason.column': '管理用的列和字段',
  'import.reason.total': '表格的合计行',
  'import.reason.instructions': '文件的使用说明',
  'import.reason.reference': '链接和参考资料',
  'import.reason.footnote': '脚注',
  'import.reason.no-words': '占位内容和引导语',

  'import.cli.summary': '用策划案新建项目，或按新版文档更新项目',
  'import.cli.into': '更新这个项目：保留编号、放置、要求和关联',
  'import.cli.classes': '同时添加文档所描述的类和游戏设置',
  'import.cli.place': '放置有把握的卡片',
  'import.cli.name': '新项目的名称（默认取第一份文档的文件名）',
  'import.cli.force': '-o 指定的文件已存在时覆盖它；契约表中存疑的内容也照样应用',
  'import.cli.other-project': ({ reason }) => `${reason}未做任何改动。如果它确实属于本项目，请加上 --force。`,
  'import.cli.doubted-cells': '要应用那些无法确定是否为修改的单元格，请加上 --force。',
  'import.cli.delete-gone': '与 --into 同用：删除原文已不存在的卡片',
  'import.cli.dry-run': '只列出将有的改动，不写文件',
  'import.cli.encoding': '文本文档的编码（默认自动检测）',
  'import.cli.detected-encoding': ({ name, encoding }) =>
    `${name} 已按 ${encoding} 读取。如果出现乱码，请用 --encoding 指定其他编码。`,
  'import.cli.columns': '指定各列的用途：text=描述,class=归属（还有 id、owner、section）',
  'import.cli.exists': ({ path }) => `${path} 已存在。用 --into 更新它，或用 --force 覆盖它。`,
  'import.cli.bad-columns': ({ given }) =>
    `--columns 无法使用“${given}”。请写成“用途=表头”，表头须在表格里存在，例如 text=描述。`,
  'import.cli.added': ({ name, count, setAside }) =>
    `${name}：${count} 张卡片${setAside > 0 ? `，其中 ${setAside} 张已搁置` : ''}`,
  'import.cli.updated': ({ name, added, reworded, gone, kept }) =>
    `${name}：新增 ${added}，改写 ${reworded}，消失 ${gone}，未变 ${kept}`,
  'import.cli.left-out': ({ reasons }) => `  未导入：${reasons.join('；')}`,
  'import.cli.left-out-line': ({ title, text }) => `${title}：${text}`,
  'import.cli.more-left-out': ({ count }) => `……另有 ${count} 项，可用 --dry-run 全部列出`,
  'import.cli.game': ({ name, net, players }) => `游戏是“${name}”：${net}，${players} 名玩家。`,
  'import.cli.added-classes': ({ count }) => `已添加 ${count} 个类。`,
  'import.cli.placed': ({ count }) => `已放置 ${count} 张卡片。`,
  'import.cli.gone-kept': '原文已消失的卡片仍然保留。加 --delete-gone 可删除它们。',
  'import.cli.unchanged': '没有任何改动。',
  'import.kind.new': '新增',
  'import.kind.declined': '仍然没有卡片',
  'import.kind.reworded': '改写',
  'import.kind.own-wording': '两边都改过，保留卡片的写法',
  'import.kind.gone': '消失',
  'import.kind.deleted': '已删除',
};

import type { codeSkeleton as english } from '../en/code-skeleton';
import type { Translation } from '../translation';

const NAMED_FILES = 4;

export const codeSkeleton: Translation<typeof english> = {
  'code.skeleton': 'C++ 骨架',
  'code.option.module': '用于 cpp：Unreal 模块名，用来生成 API 宏（默认为项目名）',
  'code.option.replace': '用于 cpp：写出所有类，并覆盖已有的文件',
  'code.bad-module': ({ module }) => `“${module}”不能用作模块名。请以字母开头，只用字母、数字和下划线。`,
  'code.would-replace': ({ folder, files }) =>
    `没有写入任何文件：${folder} 中已有 ${files.slice(0, NAMED_FILES).join('、')}` +
    `${files.length > NAMED_FILES ? ` 等 ${files.length} 个文件` : ''}。请换一个文件夹，或用 --force 覆盖。`,
  'code.skeleton-saved': ({ files, folder, unplaced }) =>
    `已在 ${folder} 保存 ${files} 个文件${unplaced > 0 ? `，不含尚未放置的 ${unplaced} 张卡片` : ''}。这些代码未经引擎编译。`,

  'code.add.top': '加在文件开头：',
  'code.add.parents': '加在父类之后：',
  'code.add.comment': '加在类的注释中：',
  'code.add.replace': '替换同名的声明：',
  'code.add.public': '加在 public 下：',
  'code.add.protected': '加在 protected 下：',
  'code.add.inside': ({ name }) => `加在 ${name} 中：`,
  'code.add.end': '加在文件末尾：',
  'code.add.blocked': ({ name, file }) => `${name} 既未比对也未写入，因为它可能在 ${file} 中。`,
  'code.add.nothing': ({ folder }) => `没有写入任何文件：${folder} 中已有全部的类和成员。如需重新生成，请用 --force。`,
  'code.add.summary': ({ files }) =>
    `没有改动任何已有文件。${files > 0 ? `有 ${files} 个文件需要手动添加代码。` : '没有需要添加的代码。'}`,

  'code.cpp.owner': ({ owner }) => `负责人：${owner}`,
  'code.cpp.modules': ({ modules, hasPlugin }) =>
    `请在 Build.cs 的 PublicDependencyModuleNames 中加入 ${modules.join('、')}${hasPlugin ? '，并启用 Gameplay Abilities 插件' : ''}。`,
  'code.cpp.value': ({ value }) => `取值：${value}`,
  'code.cpp.secret': '仅供服务器使用，不要复制。',
  'code.cpp.type.unknown': ({ type }) => `契约中的类型“${type}”不能用于属性，请另选一个。`,
  'code.cpp.type.unreplicable': ({ type }) => `${type} 无法复制，因此这里用了数组。`,
  'code.cpp.type.too-small': ({ type, value }) => `契约中的类型 ${type} 存不下 ${value}，请修改其中之一。`,
  'code.cpp.set-value': ({ type, value }) => `请把“${value}”写成 ${type}。`,
  'code.cpp.renamed': ({ name }) => `契约中名为“${name}”，但 Unreal 不接受这个名字，或它已被占用。`,
  'code.cpp.type.include': ({ type }) => `请声明或包含 ${type}。`,
  'code.cpp.blueprint-slot': ({ slot, name }) => `请在此类的蓝图中把 ${slot} 设为蓝图 ${name}。`,
  'code.cpp.rpc.Server': ({ title }) => `所属客户端发起的请求，对应 ${title}`,
  'code.cpp.rpc.Client': ({ title }) => `通知所属客户端，对应 ${title}`,
  'code.cpp.called-by': ({ callers }) => `调用方：${callers.join('、')}。`,
  'code.cpp.check-request': '请校验请求：客户端随时可能发来任何内容。',
  'code.cpp.pass-on': ({ className, id }) => `请转交给 ${className} 中的 ${id}。`,
  'code.cpp.responsibilities': '职责：',
  'code.cpp.needs-name': '这个值需要一个名字。请在卡片上命名，或直接在这里声明。',
  'code.cpp.bad-signature': ({ signature }) => `契约中的签名“${signature}”在 Unreal 中无效。`,
  'code.cpp.set-owner': ({ name }) => `用持有它的 ${name} 调用 SetOwner，丢弃时再清除所有者。`,
  'code.cpp.activate': '在这里执行技能。消耗和冷却是 Gameplay Effect，请在蓝图子类中设置。',
};

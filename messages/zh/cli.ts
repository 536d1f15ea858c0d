import type { cli as english } from '../en/cli';
import type { Translation } from '../translation';
import { cliReports } from './cli-reports';

export const cli: Translation<typeof english> = {
  ...cliReports,
  'cli.about': 'Septet 把策划案里的需求放到虚幻引擎 Gameplay 框架的各个类上。',
  'cli.usage': ({ usage }) => `用法：${usage}`,
  'cli.commands': '命令：',
  'cli.options': '选项：',
  'cli.more-help':
    '用“septet COMMAND --help”查看某个命令的选项。\n退出码：0 正常，1 发现错误或冲突，2 输入或用法有误。',
  'cli.option.lang': '输出所用的语言（默认 en）',
  'cli.option.help': '显示本帮助',
  'cli.option.version': '显示版本号',
  'cli.option.output': '写入这个文件，而不是标准输出',
  'cli.option.json': '输出 JSON，供程序读取',

  'cli.no-command': ({ commands }) => `请指定命令：${commands.join('、')}。详见“septet --help”。`,
  'cli.unknown-command': ({ name, commands }) => `没有“${name}”这个命令。可用的命令有：${commands.join('、')}。`,
  'cli.unknown-option': ({ command, option }) => `“${command}”没有 ${option} 选项。详见“septet ${command} --help”。`,
  'cli.flag-with-value': ({ option }) => `${option} 不接受取值。`,
  'cli.missing-value': ({ option, takes }) => `${option} 需要一个值：${option} ${takes}`,
  'cli.bad-choice': ({ option, value, choices }) => `${option} 不能是“${value}”。可选：${choices.join('、')}。`,
  'cli.missing': ({ what, usage }) => `缺少 ${what}。用法：${usage}`,
  'cli.extra-word': ({ word, usage }) => `多出了参数“${word}”。含空格的内容请加引号。用法：${usage}`,
  'cli.binary-to-terminal': '输出内容不是文本，请用 -o 指定一个文件。',
  'cli.output-is-input': ({ path }) => `输出会覆盖本命令正在读取的 ${path}。请用 -o 指定别的文件。`,
  'cli.bug': ({ error }) => `Septet 自身出错了（${error}）。设置 SEPTET_DEBUG=1 再运行一次，可得到报告问题所需的细节。`,
};

import type { cliReports as english } from '../en/cli-reports';
import type { Translation } from '../translation';

const hedge = (sure: boolean): string => (sure ? '' : '（不确定：依据的是推测）');

export const cliReports: Translation<typeof english> = {
  'check.summary': '列出项目的问题，有错误则不通过',
  'check.option.strict': '有警告也不通过',
  'check.option.format': 'github 输出 GitHub Actions 的行内注释（默认 text）',
  'check.card': ({ id, text, holder }) => `${id}“${text}”${holder ? `（在 ${holder}）` : ''}`,
  'check.fix': ({ fix }) => `修正：${fix}`,
  'check.counts': ({ requirements, errors, warnings, notes, unplaced, unchecked, waived }) =>
    [
      `共 ${requirements} 条需求：${errors} 个错误，${warnings} 个警告，${notes} 条提示。`,
      waived > 0 ? `${waived} 个问题已豁免。` : '',
      unplaced > 0 ? `${unplaced} 张卡片尚未放置。` : '',
      unchecked > 0 ? `${unchecked} 张已放置的卡片无法检查。` : '',
    ].join(''),

  'explain.summary': '说明每条需求该放在哪个类、为什么、为什么不是别的类，以及实现要点',
  'explain.no-such-card': ({ id, name }) => `${name} 里没有需求 ${id}。`,
  'explain.no-cards': ({ name }) => `${name} 里还没有需求。`,
  'explain.place': ({ place }) => `现在：${place}`,
  'explain.best': ({ best, sure }) => `应放在：${best}${hedge(sure)}`,
  'explain.split': ({ sure }) => `需要拆分：一张卡片在服务器上保存它，另一张在对局中显示它${hedge(sure)}。`,
  'explain.unknown': 'Septet 无法判断它该放在哪里。请写明要判定什么、保存什么、按什么键或显示什么。',
  'explain.no-matter': '这看起来是剧情、美术或排期，不需要放进任何类。',
  'explain.why': ({ steps }) => `原因：${steps.join(' → ')}`,
  'explain.list': ({ items }) => items.join('、'),
  'explain.needs': '要求：',
  'explain.guess.sure': '（推测）',
  'explain.guess.unsure': '（没有把握的推测）',
  'explain.problems': '问题：',
  'explain.waived': '已豁免',
  'explain.why-not': '为什么不是别的类：',
  'explain.duties': '程序需要做的事：',

  'ask.summary': '不用项目，直接询问一条需求该放在哪个类',
  'ask.option.section': '它在文档里所属的标题',
  'ask.option.net': '游戏的网络模式（默认 dedicated）',
  'ask.option.travel': '玩家切换地图的方式（默认 hard）',
  'ask.no-text': 'TEXT 是空的。请用引号给出一条需求：septet ask "击杀数"',
};

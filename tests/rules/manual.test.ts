import { expect, test } from 'vitest';
import { RULE_GROUPS } from '../../core/rules/all-rules';
import { type Rule, ruleText } from '../../core/rules/rule';
import { DUTIES, ONLINE_DUTIES } from '../../core/unreal/duties';
import { type Translator, translators } from '../../messages/translator';
import { LANGUAGES } from '../../schemas/language';

const MANUALS = {
  en: {
    file: 'rules.md',
    colon: ': ',
    online: 'online',
    duties: 'Duties',
    onlineDuties: 'Online only',
    introduction: `In the app, F1 opens each rule's page: what goes wrong, why, the fix and the exceptions. \`septet check\` prints the first
three with each problem. A severity marked _online_ is only a note in a single-player game. [Judging](judging.md) says
how to waive a problem or change a severity. [中文](rules.zh.md)`,
  },
  zh: {
    file: 'rules.zh.md',
    colon: '：',
    online: '联网时',
    duties: '程序员须知',
    onlineDuties: '仅联网游戏',
    introduction: `在应用里按 F1，可以看到每条规则会出什么问题、原因、如何修复、何时可以例外。**错误**表示引擎做不到；**警告**表示可以运行，但脆弱或不合惯例。
标有“联网时”的级别在单机游戏中只是提示。依据推测得出的问题最多是警告。可以为单张卡片豁免一个问题并写明原因，
也可以在规则页面上更改它在本项目中的级别。[English](rules.md)`,
  },
};

function manual(t: Translator): string {
  const { colon, online, duties, onlineDuties, introduction } = MANUALS[t.language];
  const severity = (rule: Rule) => `${t(`severity.${rule.severity}`)}${rule.onlineOnly ? ` _${online}_` : ''}`;
  const ruleLine = (rule: Rule) => `- \`${rule.id}\`${colon}${t(ruleText(rule.id, 'title'))} (${severity(rule)})`;
  const dutyList = (some: typeof DUTIES) => some.map(([id]) => `- \`${id}\`${colon}${t(`duty.${id}`)}`).join('\n');
  return `${[
    '<!-- Generated from messages/. To refresh it: npx vitest run tests/rules/manual.test.ts --update -->',
    `# ${t('rules.title')}`,
    introduction,
    ...RULE_GROUPS.flatMap(({ title, rules }) => [`## ${t(title)}`, rules.map(ruleLine).join('\n')]),
    `## ${duties}`,
    dutyList(DUTIES),
    `### ${onlineDuties}`,
    dutyList(ONLINE_DUTIES),
  ].join('\n\n')}\n`;
}

test.each(LANGUAGES)('the manual says what the app says: %s', async (language) => {
  const t = translators[language];
  await expect(manual(t)).toMatchFileSnapshot(`../../docs/${MANUALS[t.language].file}`);
});

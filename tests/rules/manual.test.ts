import { expect, test } from 'vitest';
import { RULE_GROUPS } from '../../core/rules/all-rules';
import { RULE_PARTS, type Rule, ruleText } from '../../core/rules/rule';
import { DUTIES, ONLINE_DUTIES } from '../../core/unreal/duties';
import { type Translator, translators } from '../../messages/translator';
import { LANGUAGES } from '../../schemas/language';

const MANUALS = {
  en: { file: 'rules.md', colon: ':', space: ' ', online: 'online', duties: 'Duties', onlineDuties: 'Online only' },
  zh: {
    file: 'rules.zh.md',
    colon: '：',
    space: '',
    online: '联网时',
    duties: '程序员须知',
    onlineDuties: '仅联网游戏',
  },
};

const INTRODUCTIONS = {
  en: `Every rule and duty, as the app words them (F1). [Judging](judging.md) says when a rule applies, and how to waive one
or change its severity. A severity marked _online_ is only a note in a single-player game. [中文](rules.zh.md)`,
  zh: `这里列出每一条规则和程序员须知，文字与应用内（F1）一致。**错误**表示引擎做不到；**警告**表示可以运行，但脆弱或不合惯例。
标有“联网时”的级别在单机游戏中只是提示。依据推测得出的问题最多是警告。可以为单张卡片豁免一个问题并写明原因，
也可以在规则页面上更改它在本项目中的级别。[English](rules.md)`,
};

function manual(t: Translator): string {
  const { colon, space, online, duties, onlineDuties } = MANUALS[t.language];
  const severity = (rule: Rule) => `${t(`severity.${rule.severity}`)}${rule.onlineOnly ? ` _${online}_` : ''}`;
  const page = (rule: Rule) => [
    `### ${rule.id}`,
    `**${t(ruleText(rule.id, 'title'))}** · ${severity(rule)}`,
    RULE_PARTS.map((part) => `- **${t(`rules.part.${part}`)}**${colon}${space}${t(ruleText(rule.id, part))}`).join(
      '\n',
    ),
  ];
  const contents = RULE_GROUPS.map(
    ({ title, rules }) => `- **${t(title)}**${colon}${space}${rules.map(({ id }) => `[${id}](#${id})`).join(', ')}`,
  );
  const list = (some: typeof DUTIES) => some.map(([id]) => `- \`${id}\`${colon}${space}${t(`duty.${id}`)}`).join('\n');
  return `${[
    '<!-- Generated from messages/. To refresh it: npx vitest run tests/rules/manual.test.ts --update -->',
    `# ${t('rules.title')}`,
    INTRODUCTIONS[t.language],
    contents.join('\n'),
    ...RULE_GROUPS.flatMap(({ title, rules }) => [`## ${t(title)}`, ...rules.flatMap(page)]),
    `## ${duties}`,
    list(DUTIES),
    `### ${onlineDuties}`,
    list(ONLINE_DUTIES),
  ].join('\n\n')}\n`;
}

test.each(LANGUAGES)('the manual says what the app says: %s', async (language) => {
  const t = translators[language];
  await expect(manual(t)).toMatchFileSnapshot(`../../docs/${MANUALS[t.language].file}`);
});

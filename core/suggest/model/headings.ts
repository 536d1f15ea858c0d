import { withoutParentheses } from '../../document/prose';
import { memoizeBy } from '../../memoize';
import type { Model } from './model';

/** The parts that design documents have in common. `doubtful` is a title that a feature of a game may have too. */
export type DocumentPart = 'play' | 'production' | 'story' | 'art' | 'pitch' | 'doubtful';

/** A `thing` acts by itself, as an enemy, a projectile or a trap does. An `item` is carried, and acts through its bearer. */
export type Subject = 'thing' | 'item' | 'screen';

/** What the headings over a card, and the labels that it starts with, say of it. */
export interface Topic {
  readonly part?: DocumentPart;
  readonly subject?: Subject;
}

const anyOf = (titles: string): RegExp => new RegExp(`^(?:${titles.trim().replace(/\s*\n\s*/g, '|')})$`, 'i');

/** A title must match whole, or "The Art of War" and "Moving platforms" would be no part of the game. */
const PARTS: readonly (readonly [DocumentPart, RegExp])[] = [
  [
    'play',
    anyOf(String.raw`
      (?:\S+ ){0,2}(?:game ?play|mechanics?|rules|controls|system|loop)(?: #?\d+)?|how to play|code|scripts|levels?|combat
      .{0,6}(?:玩法|规则|机制|系统|操作|逻辑)|关卡|战斗`),
  ],
  [
    'production',
    anyOf(String.raw`
      (?:\S+ )?assets?|(?:sprint|week|milestone|iteration) #?\d+.*|road ?map|deliverables|time ?sheets?|(?:work|dev(?:elopment)?) ?log
      (?:development|production|release|work|test|technology|business) (?:plan|schedule|timeline|process|tools|environment|model)
      scope|team (?:size|roles|members|communication)|task (?:allocation|assignment)|division of (?:work|labou?r)|meetings?(?: notes)?
      (?:possible |potential |technical )?risks|risk (?:analysis|assessment|management)|issue tracking|(?:version|source) control
      (?:play)?testing(?: checklist)?|post-? ?mortem|reflections?|retrospective|conclusions?|lessons learn(?:ed|t)
      (?:target(?:ed)?|intended) (?:platforms?|audience|group|market|hardware|players)|audience|demographics?|personas?
      technolog(?:y|ies)(?: used)?|tech stack|software|hardware|marketing|market(?:ing)? (?:analysis|research|plan|strategy)
      moneti[sz]ation(?: model)?|competit(?:ors?|ive analysis)|influences?|inspirations?|similar games|genre
      .*\b(?:inventory of artwork|timeline for|work will be divided)\b.*
      (?:美术|音效|音乐|音频|动画|特效)(?:资源|素材)?(?:需求|清单)|美术资源|素材|资源(?:需求|清单)|(?:市场|竞品|优劣势|用户|受众|可行性|需求背景)分析
      (?:开发|项目|测试|推广|运营|迭代)(?:计划|排期|进度|周期|环境|工具|里程碑|日志)|排期|(?:人员|团队|任务|小组)?分工|.{0,2}风险(?:评估|分析)?
      目标(?:用户|人群|玩家|受众|平台)|用户群体?|运行环境|技术选型|(?:盈利|商业)模式|参考游戏|灵感来源|心得(?:体会)?|总结|结语|展望`),
  ],
  [
    'story',
    anyOf(`
      (?:back(?:ground )?)?story(?: ?line)?|lore|narrative|synopsis|premise|themes?|.*\\bstory ?line\\b.*
      背景故事|故事(?:背景|梗概|大纲)?|剧情(?:梗概|大纲|简介)?|世界观|世界背景`),
  ],
  [
    'art',
    anyOf(String.raw`
      (?:concept )?art(?:work| direction)?|visuals?|aesthetics?|(?:\S+ )?(?:sounds?|sound effects|music|animations?|sprites|textures|models)|audio|sfx|[23]d
      美术|(?:美术|画面|音乐)?风格|音乐|音效|音乐音效|背景音乐|.{2,4}模型`),
  ],
  [
    'pitch',
    anyOf(String.raw`
      (?:elevator )?pitch|(?:high )?concept|vision(?: statement)?|(?:design )?pillars|(?:unique )?selling points?|usps?|what sets .* apart\??
      design (?:goals?|intent|philosophy|reasoning|rationale)|(?:intended |target )?(?:player |user )?experience goals?|(?:intended|player|intended player) experience
      (?:intended )?play ?style|strateg(?:y|ies)|tips|strengths|weaknesses|personality|appearance|motivations?
      (?:核心)?(?:特色|卖点|亮点|创意|概念)|定位|设计(?:目的|目标|理念|思路|意图)|背景`),
  ],
  ['doubtful', anyOf('schedule|timeline|milestones|budget|预算|里程碑')],
];
/** These say nothing under another heading: the "Overview" of the enemies is about the enemies. */
const OPENING = anyOf(
  'overview|introduction|(?:executive )?summary|abstract|(?:initial )?description|概述|简介|介绍|摘要|前言',
);

const SEPARATOR = /\s*(?:[,/&、与和及]|\band\b|\s[-–—]\s)\s*/i;
const LEADING_WORDS = /^(?:(?:the|our|main|game(?:['’]s)?|project) |游戏|项目)+(?=..)/i;
/** The sides of a subject that a title may end with: "Enemy types" and "子弹属性" are about the enemies and the bullets. */
const TRAILING_WORDS =
  /(?: (?:lists?|needed|required|requirements|design|style|brief|details|overview|types?|stats|attributes|properties|behaviou?rs?|#?\d+)|(?<=..)(?:设计|设定|类型|种类|属性|列表|一览|介绍|说明|行为))+$/i;

const bareTitle = (title: string): string => title.replace(LEADING_WORDS, '').replace(TRAILING_WORDS, '');

function partNamedBy(title: string): DocumentPart | undefined {
  const names = title.split(SEPARATOR).flatMap((name) => [name.replace(LEADING_WORDS, ''), bareTitle(name)]);
  return PARTS.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0];
}

const SCREEN = /(?:\b(?:screens?|menus?|hud|g?ui|interface)|界面|菜单|面板|弹窗|页面)$/i;
const NO_SCREEN = /\bsplit[- ]?screen$/i;
const OF_ENEMIES = /^(?:enemy|boss|monster|npc) \S+$|^(?:敌[人方军对]|怪物|boss).{0,3}$/i;
const OF_PLAYERS = /\b(?:play(?:ers?|able)|protagonists?|hero(?:es)?|controls|camera)\b|玩家|主角|英雄|操作/i;
const OPENS_WITH_PLAYER = /^(?:(?:if|when|while|once) )?(?:(?:the|a|each) )?(?:players?|you)\b|^(?:玩家|角色)/i;
const CONFIG_TABLE = /_(?:cfg|config|table)$|配置表$|^DT_/i;
const SUBJECT_OF_CONCEPT: Readonly<Record<string, Subject>> = {
  creature: 'thing',
  fixture: 'thing',
  projectile: 'thing',
  pickup: 'item',
  weapon: 'item',
};
/** "Ducking" and "Mining" have the stems of a duck and a mine. */
const ACTIVITY = /(?<!build)ing$/i;

/** The outermost heading may be the game's name, such as "Night of the Zombies", so there the noun must stand alone. */
function subjectNamedBy(title: string, isOutermost: boolean, model: Model): Subject | undefined {
  const name = bareTitle(title.replace(/(?<=..)(?: system|系统)$/i, ''));
  if (SCREEN.test(name) && !NO_SCREEN.test(name)) return 'screen';
  if (OF_ENEMIES.test(name) || CONFIG_TABLE.test(name)) return 'thing';
  const { tokens, terms } = model.passageOf(name);
  const head = terms.at(-1);
  if (head?.to !== tokens.length || (isOutermost && head.from > 0) || ACTIVITY.test(name)) return undefined;
  const subjects = model.conceptsOf(head).map((concept) => SUBJECT_OF_CONCEPT[concept]);
  return subjects.every(Boolean) ? subjects[0] : undefined;
}

/** The "Audio" of the options is a group of settings. */
const SETTINGS = /\b(?:settings|options)\b|设置|选项/i;
const LONGEST_TITLE = 120;
/** "Range: 5" labels a value, and "Ultimate - Dragon: …" an ability, so neither names a subject. */
const LABELS = /^(?:[^›]{1,80} › )*(?:[^:：,，.。–—-]{1,32}(?=(?:: |：)\D))?/;

export function topicOf(text: string, headings: readonly string[], model: Model): Topic {
  const labels = LABELS.exec(text)?.[0].split(' › ').filter(Boolean) ?? [];
  const topic = knownTopicOfTitles(model, headings, labels);
  const isOfPlayers = topic.subject && topic.subject !== 'screen' && OPENS_WITH_PLAYER.test(text);
  return isOfPlayers ? { part: topic.part, subject: undefined } : topic;
}

const knownTopicOfTitles = memoizeBy((...titles) => JSON.stringify(titles), topicOfTitles);

/** The nearest title that names a part decides the part, and the nearest that names a subject decides the subject. */
function topicOfTitles(model: Model, headings: readonly string[], labels: readonly string[]): Topic {
  const titles = [...headings, ...labels].map((title) => withoutParentheses(title.slice(0, LONGEST_TITLE)));
  const isSetting = titles.some((title) => SETTINGS.test(title));
  const parts = titles.map(partNamedBy).map((part) => (part === 'art' && isSetting ? undefined : part));
  const subjects = titles.map((title, at) => subjectNamedBy(title, at === 0 && headings.length > 0, model));
  const subjectAt = subjects.findLastIndex(Boolean);
  const partAt = parts.findLastIndex(Boolean);
  const subject = subjects[subjectAt];
  // Under "Players", the "Monster" is one of them.
  const isOfPlayers =
    subject !== 'screen' &&
    titles.some((title, at) => (at < subjectAt ? /^play(?:ers|able)\b/i : OF_PLAYERS).test(title));
  // An enemy in a list of assets is still an asset.
  const isInPlay = subjectAt > partAt && parts[partAt] !== 'production' && parts[partAt] !== 'art';
  const isOpening = OPENING.test((titles[headings.length - 1] ?? '').replace(LEADING_WORDS, ''));
  return {
    part: isInPlay ? 'play' : (parts[partAt] ?? (isOpening ? 'pitch' : undefined)),
    subject: isOfPlayers ? undefined : subject,
  };
}

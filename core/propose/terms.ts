import { pinyin } from 'pinyin-pro';
import { countWords, hasIdeographs, isStatement, withoutParentheses } from '../document/prose';
import { withEnglishTerms } from '../naming/name-words';
import { wordsOfSymbol } from '../naming/plain-name';
import { phraseBook } from '../suggest/text/phrases';
import { ASPECTS, MODIFIERS, NOUN_USES, NOUNS, type NounUse } from './nouns';
import { KIND_NAMES, type ThingKind } from './thing-kinds';

export interface Noun {
  readonly english: string;
  readonly kind: ThingKind;
  readonly use: NounUse;
}

/** A noun phrase of a document that may name a class. */
export interface Term {
  /** As the document writes it. */
  readonly text: string;
  /** The English words for its class name, in the singular. */
  readonly words: readonly string[];
  readonly kind?: ThingKind;
  /** The known noun that it ends with. */
  readonly head?: Noun;
  /** It is that noun and nothing more. */
  readonly isBare: boolean;
  readonly isPlural: boolean;
  /** The document puts "the" before it. */
  readonly hasArticle: boolean;
  /** It says that it is a part of the program, as "Health Component" and "Pause Menu" do. */
  readonly hasRole: boolean;
}

/** Each term of a word list, with its English. */
function termsIn(list = ''): [term: string, english: string][] {
  return (list.match(/\S+/g) ?? []).flatMap((entry) => {
    const [english = '', ...chinese] = entry.replaceAll('_', ' ').split(/[:,]/);
    return [english, ...chinese].map((term): [string, string] => [term, english]);
  });
}

const NOUN_OF = new Map(
  KIND_NAMES.flatMap((kind) =>
    NOUN_USES.flatMap((use) =>
      termsIn(NOUNS[kind]?.[use]).map(([term, english]): [string, Noun] => [term, { english, kind, use }]),
    ),
  ),
);

/** The nouns that count in running text. One Chinese character is too often a part of another word. */
export const NOUNS_IN_PROSE = phraseBook(
  [...NOUN_OF].filter(([term, { use }]) => term.length > 1 && use !== 'list' && use !== 'ending'),
);

const ENGLISH_OF = new Map([
  ...[...NOUN_OF].map(([term, { english }]) => [term, english] as const),
  ...termsIn(MODIFIERS),
]);
const CHINESE_WORD = new RegExp(
  [...ENGLISH_OF.keys()]
    .filter((term) => hasIdeographs(term) && term.length > 1)
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'g',
);
const ASPECT = new Set(ASPECTS.split(/\s+/).map((aspect) => aspect.replaceAll('_', ' ')));
const LONGEST_NOUN = 5;
const MOST_WORDS = 5;

export function singularOf(word: string): string {
  if (NOUN_OF.has(word.toLowerCase())) return word;
  if (NOUN_OF.has(word.toLowerCase().slice(0, -1)) || /^ups$/i.test(word)) return word.replace(/s$/i, '');
  if (/(?:ss|us|is|os|ics|series|species)$/i.test(word)) return word;
  return word
    .replace(/(?<=..)ies$/i, 'y')
    .replace(/(?<=l)ves$/i, 'f')
    .replace(/(?<=ss|x|ch|sh|[rdt]o|us)es$|(?<=...)s$/i, '');
}

/** Words, or for Chinese single characters. */
const unitsOf = (text: string): string[] => text.match(/\p{sc=Han}|[^\s\p{sc=Han}\p{P}\p{S}]+/gu) ?? [];
const joined = (units: readonly string[]): string => units.join(' ').replace(/ ?(\p{sc=Han}) ?/gu, '$1');

/** How many of the last units make the longest phrase that is known. */
function knownEnding(units: readonly string[], known: { has(phrase: string): boolean }): number {
  let length = Math.min(units.length, LONGEST_NOUN);
  while (length > 0 && !known.has(phraseOf(units.slice(-length)))) length--;
  return length;
}

const phraseOf = (units: readonly string[]): string =>
  joined([...units.slice(0, -1), singularOf(units.at(-1) ?? '')]).toLowerCase();

/** An ending that calls a thing a part of the program. A "system" may be any kind of part. */
interface Role {
  readonly ending: RegExp;
  readonly kind?: ThingKind;
}

const ROLES: readonly Role[] = [
  { ending: /(?: components?|组件)$/i, kind: 'component' },
  { ending: /(?: managers?| director|管理器)$/i, kind: 'manager' },
  { ending: /(?: subsystems?|(?<![粒骰棋种])子系统)$/i, kind: 'service' },
  {
    ending:
      /(?: screens?| widgets?| ui| panels?| window| page| popup| overlay|界面|面板|弹窗|页面|窗口|(?<=\p{sc=Han})UI)$/iu,
    kind: 'screen',
  },
  { ending: /(?<= menus?| bar|菜单)$/i, kind: 'screen' },
  { ending: /(?: systems?|系统)$/i },
];
/** "Enemy types" and "Weapon design" are about the enemies and the weapons. */
const ABOUT_A_CATEGORY =
  /^(?:types|kinds|list) of |(?: (?:types?|list|design|overview|variants|behaviou?rs?|ai|mechanics|stats|details|set|tree|pool)|设计|类型|种类|列表|模块|介绍|设定|一览|机制|玩法|规则|AI)$/i;
const NOT_A_NAME =
  /[?？!！,，;；=→+]|^\d|\d ?[-–~] ?\d|\b(?:how|what|why|who|where|that|which|to|for|in|on|with|from|by|at|vs|per|your|our|my|we|you|it|no|not|all|of|more|intended|becomes?)\b|[的了吗]|包括|^玩家|如何|怎么|什么/i;

/** "Spawn supply drops" is something to do. Most verbs also begin names, as in "Stun trap" and "Jump pad". */
const INSTRUCTION =
  /^(?:spawn|render|preview|show|display|add|create|make|get|use|collect|destroy|find|implement|select|choose|open|buy|kill|defeat|avoid|update|remove|place|equip|deploy|release|avoiding) (?!menu|screen|point)|^(?:返回|释放|打开|进入|点击)/i;

/** The GameMode is the game's manager, and the engine has its own input and audio. */
const OF_THE_ENGINE = /(?:game|input|audio|sound|scene|camera|ui|animator|游戏|输入|音效|场景)$/i;
/** "游戏暂停界面" is the pause menu, and "Game User Interface" the user interface. */
const GAME_BEFORE_A_SCREEN = /^游戏(?=.{2,}(?:界面|菜单|面板))|^game (?=(?:user interface|ui|hud|menus|screens)$)/i;

/** A phrase without its marks, its brackets, its possessive and the number that ends "Enemy 2". */
function plainPhrase(phrase: string): string {
  return withoutParentheses(phrase.slice(0, 120))
    .replace(/[*`"“”「」【】《》<>[\]]|^(?:[-–•]|[A-Z]\.\d+) /g, '')
    .replace(/(?<=\p{L})(?: ?\d|['’]s)$/u, '')
    .trim();
}

/** `BP_JumpPad` and `AJumpPad` are "Jump Pad", and `WBP_Shop` is "Shop Widget". Any other text stays as it is. */
function wordsOfIdentifier(text: string): string {
  const [, prefix, name] = /^(W?BP_|[AU](?=[A-Z][a-z]))?([A-Za-z]+)$/.exec(text) ?? [];
  if (!name || /^[A-Z]+s$/.test(name)) return text;
  const words = wordsOfSymbol(name);
  return prefix === 'WBP_' ? `${words.replace(/ widget$/i, '')} Widget` : words;
}

/** The known noun that a phrase ends with, and the units before it. "Spawn rate" ends with an aspect instead. */
function headOf(units: readonly string[]): { head: Noun; modifiers: string[] } | undefined {
  const length = knownEnding(units, NOUN_OF);
  const isHead = length > 0 && length >= knownEnding(units, ASPECT);
  const head = isHead ? NOUN_OF.get(phraseOf(units.slice(-length))) : undefined;
  return head && { head, modifiers: units.slice(0, -length) };
}

/** Whether words that end with no known noun can still name a class, as "Gloamling" and "Heat Component" do. */
function canNameClass(text: string, units: readonly string[], role: Role | undefined): boolean {
  if (role?.kind === 'screen') return true;
  if (role && OF_THE_ENGINE.test(joined(units))) return false;
  return role?.kind !== undefined || (knownEnding(units, ASPECT) === 0 && !isStatement(text));
}

/** Reads a heading, a label or a cell as the name of one thing. */
export function readTerm(phrase: string): Term | undefined {
  const plain = plainPhrase(phrase);
  const text = plain.replace(/^(?:the|an?) /i, '');
  if (!/\p{L}/u.test(text) || countWords(text) > MOST_WORDS || NOT_A_NAME.test(text)) return undefined;
  const spaced = wordsOfIdentifier(text).replace(GAME_BEFORE_A_SCREEN, '');
  const role = ROLES.find(({ ending }) => ending.test(spaced));
  const whole = unitsOf(spaced);
  const isKnownWhole = knownEnding(whole, NOUN_OF) === whole.length;
  const units = isKnownWhole ? whole : unitsOf(spaced.replace(role?.ending ?? ABOUT_A_CATEGORY, ''));
  const last = units.at(-1);
  const isInstruction = units.length > 1 && !isKnownWhole && INSTRUCTION.test(text);
  if (last === undefined || isInstruction) return undefined;
  const known = headOf(units);
  if (!known && !canNameClass(text, units, role)) return undefined;
  const words = known
    ? [...spelledInEnglish(joined(known.modifiers)), ...known.head.english.split(' ')]
    : spelledInEnglish(joined([...units.slice(0, -1), singularOf(last)]));
  const isEnemyVehicle = words[0] === 'enemy' && known?.head.kind === 'vehicle';
  return {
    text: role || isKnownWhole ? text : text.replace(ABOUT_A_CATEGORY, ''),
    words,
    kind: role?.kind ?? (isEnemyVehicle ? 'enemy' : known?.head.kind),
    head: known?.head,
    isBare: known?.modifiers.length === 0,
    isPlural: singularOf(last) !== last,
    hasArticle: /^the /i.test(plain),
    hasRole: role !== undefined,
  };
}

/** The words of a text for a C++ name. The header tool takes only ASCII, so Chinese that has no English goes in pinyin. */
export function spelledInEnglish(text: string): string[] {
  const translated = withEnglishTerms(text.replace(CHINESE_WORD, (word) => ` ${ENGLISH_OF.get(word)} `));
  const inPinyin = (word: string): string => ` ${pinyin(word, { toneType: 'none', separator: '', v: true })} `;
  return (
    translated
      .replace(/['’]/g, '')
      .replace(/\p{sc=Han}+/gu, inPinyin)
      .match(/[\p{sc=Latin}\d]+/gu) ?? []
  );
}

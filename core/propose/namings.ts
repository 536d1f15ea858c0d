import type { Project } from '../../schemas/project';
import { hasIdeographs } from '../document/prose';
import { isVerb } from '../naming/name-words';
import { isReserved } from '../project/class-names';
import type { Card } from '../rules/read-card';
import { findPhrases } from '../suggest/text/phrases';
import { isStopWord, tokenise } from '../suggest/text/tokenise';
import { NOT_THIS_GAME } from './passages';
import { NOUNS_IN_PROSE, readTerm, type Term } from './terms';
import { isPhysical, THING_KINDS, type ThingKind } from './thing-kinds';
import { type Title, titlesOf } from './titles';

/** The strongest evidence first. `listed` is an item under a title such as "Enemies". */
export const WAYS_TO_NAME = ['listed', 'heading', 'label', 'subject', 'prose'] as const;

/** One place where a card, or a title over it, names something that may be a class. */
export interface Naming {
  readonly term: Term;
  /** A heading can name a thing without saying what it is. */
  readonly kind?: ThingKind;
  readonly how: (typeof WAYS_TO_NAME)[number];
  /** The category that it is listed under. */
  readonly under?: Term;
  readonly card: Card;
}

/** Under these a noun is a picture, a sound or a task, and no part of the game's logic. */
const NOT_LOGIC =
  /\b(?:art(?:work)?|audio|sounds?|music|sfx|assets?|credits|schedule|milestones?|timeline|team|roles|backlog|tools used|software|technolog\w+|platforms?(?= and)|story|lore|narrative|background|testing|glossary|monetization|audience)\b|美术|音效|音乐|素材|分工|排期|进度|背景|剧情|世界观|用户群|开发环境/i;

export function namingsOf(project: Project, card: Card): Naming[] {
  const titles = titlesOf(project, card.requirement);
  const headings = titles.filter(({ role }) => role === 'heading').map(({ text }) => text);
  if (headings.some((heading) => NOT_THIS_GAME.test(heading))) return [];
  const start = titles.findLastIndex(({ text, role }) => role === 'heading' && NOT_LOGIC.test(text)) + 1;
  const isAboutLogic =
    start === 0 || titles.slice(start).some(({ text, role }) => role === 'heading' && readTerm(text)?.kind);
  if (!isAboutLogic) return [];
  return [...inTitles(titles.slice(start), card), ...(card.requirement.skip ? [] : inProse(card))];
}

/** "Characters" and "Players" head a list of them, but "Player" heads what the player can do. */
function headsList({ text, head, isBare, isPlural }: Term): boolean {
  if (!head || !['root', 'category', 'list'].includes(head.use)) return false;
  // Chinese has no plural, so any phrase that ends with the name of a list heads one.
  return (
    isPlural ||
    (head.use === 'list' && hasIdeographs(text)) ||
    (isBare && !/^(?:player|character|class|fighter)$/i.test(text))
  );
}

/** "Enemies › Types › Zombie" is still a list of enemies, but "Enemies › Movement › Patrol" is not. */
const KEEPS_LIST =
  /\b(?:types?|kinds|list|variants|basic|base|common|special|normal|regular|melee|ranged|ultimate|passive|active|primary|secondary)\b|\d$|类型|种类|列表|分类|一览|普通|特殊|近战|远程|主动|被动/i;

/** Follows the titles inwards. One that heads a list says what the next one is, though that may be any word. */
function inTitles(titles: readonly Title[], card: Card): Naming[] {
  const namings: Naming[] = [];
  let list: Term | undefined;
  /** The kind of the thing that the titles so far have named. Those under it are mostly its sides. */
  let inside: ThingKind | undefined;
  for (const { text, role } of titles) {
    const term = readTerm(text);
    const how = role === 'heading' ? 'heading' : 'label';
    if (term?.kind && headsList(term)) {
      const isList = term.head?.use === 'list';
      if (!isList) namings.push({ term, kind: term.kind, how, under: list, card });
      // A hero's abilities are classes, but a zombie's are what the zombie does.
      list = isList && inside && inside !== 'hero' && inside !== 'component' ? undefined : term;
      continue;
    }
    if (role === 'column') continue;
    if (term?.head?.use === 'list' && term.kind === 'hero') {
      list = undefined;
      continue;
    }
    const listed = term && list?.kind && kindInList(term, list.kind, how);
    const isSide = inside !== undefined && (term?.head?.use !== 'thing' || term.kind === 'component') && !term?.hasRole;
    if (term && listed) namings.push({ term, kind: listed, how: 'listed', under: list, card });
    else if (term && !isSide) namings.push({ term, kind: term.kind, how, card });
    if (!isSide || listed) inside = listed ?? term?.kind ?? inside;
    if (listed || !KEEPS_LIST.test(text)) list = undefined;
  }
  return namings;
}

/** What an item of a list is. A turret among the enemies is an enemy, but a grenade among the weapons stays a projectile. */
function kindInList(
  { kind, hasRole, words, head }: Term,
  listed: ThingKind,
  how: Naming['how'],
): ThingKind | undefined {
  if (hasRole) return kind === listed ? kind : undefined;
  if (listed === 'ability') return listed;
  if (listed === 'hero')
    return how === 'heading' && (!kind || isPhysical(kind)) ? (kind === 'enemy' ? kind : listed) : undefined;
  // A label under "HUD" is one of the things that it shows.
  if (listed === 'screen') return kind === listed || (!kind && how === 'heading') ? listed : undefined;
  if (!kind) return isVerb(words[0] ?? '') && words.length > 1 ? undefined : listed;
  if (!isPhysical(kind)) return listed === 'pickup' ? listed : undefined;
  // What a boss fires or drops is no boss.
  if (THING_KINDS[listed].isRunByAi && ['projectile', 'weapon', 'pickup'].includes(kind)) return undefined;
  return listed === 'prop' || (head?.use === 'thing' && listed === 'weapon') ? kind : listed;
}

const NO_MODIFIER =
  /(?:ed|ing|ly|s|er|est)$|^(?:new|same|different|other|next|first|last|own|more|many|current|main|certain|specific|random|single|multiple|various|full|nearby|player|enemy|game|two|three|four|five|through|over|under|near|behind|onto|against|around)$/;

/** The known nouns in a card's text. One with a noun before it is also named whole, as "health pickup" is. */
function nounsIn(text: string): string[] {
  const tokens = tokenise(text);
  return findPhrases(tokens, NOUNS_IN_PROSE).flatMap(({ from, to }) => {
    const [before, first, after] = [tokens[from - 1], tokens[from], tokens[to]];
    const phraseFrom = (start: number | undefined): string => text.slice(start, tokens[to - 1]?.end);
    const isModified =
      before?.type === 'word' &&
      before.end + 1 === first?.start &&
      !isStopWord(before) &&
      !NO_MODIFIER.test(before.form) &&
      !isVerb(before.form);
    // "Arrow keys" and "shield button" are controls.
    if (after && /^(?:keys?|buttons?|键)$/.test(after.form)) return [];
    return [phraseFrom(first?.start), ...(isModified ? [phraseFrom(before.start)] : [])];
  });
}

/** The thing that a sentence starts with, and a Chinese term in quotes. Neither need be a known noun. */
const SUBJECT =
  /(?:^|: )(?:The|An?|Each|Every) ([A-Za-z-]+(?: [A-Za-z-]+)??) (?:is|has|can|will|must|cannot|[a-z]+s)\b|[“「【]([\p{sc=Han}]{2,6})[”“」】]/u;
/** A class that the document already calls by a programmer's name. */
const IDENTIFIER =
  /\b(?:W?BP_|[AU](?=[A-Z][a-z]))([A-Z][A-Za-z]{2,})\b|\b((?:[A-Z][a-z]+)+(?:Component|Manager|Widget|Subsystem|Spawner|Generator))\b/g;
const isEngineClass = (name: string): boolean => ['A', 'U'].some((prefix) => isReserved(prefix + name));

function inProse(card: Card): Naming[] {
  const text = card.requirement.text.slice(0, 600);
  const identifiers = [...text.matchAll(IDENTIFIER)].map(([, prefixed, plain]) => prefixed ?? plain ?? '');
  const naming =
    (how: Naming['how']) =>
    (phrase: string | undefined): Naming[] => {
      const term = phrase === undefined ? undefined : readTerm(phrase);
      const isGeneric = term?.head?.use === 'list' || (term?.head?.use === 'ending' && term.isBare);
      return term && !isGeneric ? [{ term, kind: term.kind, how, card }] : [];
    };
  return [
    ...identifiers.filter((name) => !isEngineClass(name)).flatMap(naming('label')),
    ...naming('subject')(SUBJECT.exec(text)?.slice(1).find(Boolean)),
    ...nounsIn(text).flatMap(naming('prose')),
  ];
}

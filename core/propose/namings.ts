import type { Project } from '../../schemas/project';
import { hasIdeographs } from '../document/prose';
import { memoizeBy } from '../memoize';
import { isVerb } from '../naming/name-words';
import { isReserved } from '../project/class-names';
import type { Card } from '../rules/read-card';
import { findPhrases } from '../suggest/text/phrases';
import { isStopWord, tokenise } from '../suggest/text/tokenise';
import { isOfOtherGame } from './passages';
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
  /** The nearest title above it that is, or may be, a thing. */
  readonly within?: Term;
  readonly card: Card;
}

type TermReader = (phrase: string) => Term | undefined;

/** A heading is read for each card under it, and a noun for each card that has it. */
const termIn = memoizeBy(
  (phrase: string) => phrase,
  (_documents: Project['documents'], phrase) => ({ term: readTerm(phrase) }),
);

/** Under these a noun is a picture, a sound or a task, and no part of the game's logic. */
const NOT_LOGIC =
  /\b(?:art(?:work)?|audio|sounds?|music|sfx|assets?|credits|schedule|milestones?|timeline|team|roles|backlog|tools used|software|technolog\w+|platforms?(?= and)|story|lore|narrative|background|testing|glossary|monetization|audience)\b|美术|音效|音乐|素材|分工|排期|进度|背景|剧情|世界观|用户群|开发环境/i;

/** "Story and Gameplay" is about both. */
const LOGIC = /\b(?:gameplay|mechanics|rules)\b|玩法|机制|规则/i;

export function namingsOf(project: Project, card: Card): Naming[] {
  const read: TermReader = (phrase) => termIn(project.documents, phrase).term;
  const titles = titlesOf(project, card.requirement);
  if (titles.some(({ text, role }) => role === 'heading' && isOfOtherGame(text))) return [];
  const aside = titles.findLastIndex(
    ({ text, role }) => role === 'heading' && NOT_LOGIC.test(text) && !LOGIC.test(text),
  );
  const inner = titles.slice(aside + 1);
  // "Story › Enemies" comes back to the game.
  if (aside >= 0 && !inner.some(({ text, role }) => role === 'heading' && read(text)?.kind)) return [];
  return [...inTitles(inner, card, read), ...(card.requirement.skip ? [] : inProse(card, read))];
}

/** "Characters" and "Players" head a list of them, but "Player" heads what the player can do. */
function headsList({ text, head, isBare, isPlural }: Term): boolean {
  if (!head || !['root', 'category', 'list'].includes(head.use)) return false;
  // Chinese has no plural, so any phrase that ends with the name of a list heads one.
  if (isPlural || (head.use === 'list' && hasIdeographs(text))) return true;
  return isBare && !/^(?:player|character|class|fighter)$/i.test(text);
}

/** "Enemies › Types › Zombie" is still a list of enemies, but "Enemies › Movement › Patrol" is not. */
const KEEPS_LIST =
  /\b(?:types?|kinds|list|variants|basic|base|common|special|normal|regular|melee|ranged|ultimate|passive|active|primary|secondary)\b|\d$|类型|种类|列表|分类|一览|普通|特殊|近战|远程|主动|被动/i;

const CONJUNCTION = / (?:and|&|or) | ?\/ ?|(?<=..)[与和及、](?=..)/i;

/** "Doors and Keys" names two things, and "Save and Load" one. */
function partsOf(term: Term, read: TermReader): Term[] {
  const parts = term.text.split(CONJUNCTION);
  if (parts.length === 1 || term.isBare || term.kind === 'screen') return [term];
  return parts.flatMap((part) => read(part) ?? []).filter(({ head }) => head && head.use !== 'list');
}

/** Under a thing, a title is mostly one of its sides, as "Patrol" and "Health" are under "Zombie". */
function isSideOf(inside: ThingKind | undefined, { head, kind, hasRole }: Term, how: Naming['how']): boolean {
  if (inside === undefined || hasRole) return false;
  // "Equipment" and "Crafting" head things as often as sides, so the cards decide.
  if (inside === 'component' && kind === undefined) return false;
  // So does a place, such as "The Station".
  const isInPlace = how === 'heading' && (inside === 'prop' || inside === 'building');
  if (isInPlace && (kind === undefined || isPhysical(kind))) return false;
  return head?.use !== 'thing' || kind === 'component';
}

/** Follows the titles inwards. One that heads a list says what the next one is, though that may be any word. */
function inTitles(titles: readonly Title[], card: Card, read: TermReader): Naming[] {
  const namings: Naming[] = [];
  let list: Term | undefined;
  /** The kind of the thing that the titles so far have named. */
  let inside: ThingKind | undefined;
  let within: Term | undefined;
  for (const { text, role } of titles) {
    const term = read(text);
    // Unknown words over a whole document are the game's name.
    if (role === 'document' && !term?.kind) continue;
    const how = role === 'heading' || role === 'document' ? 'heading' : 'label';
    const nameEach = (whole: Term, under?: Term): void => {
      for (const part of partsOf(whole, read)) namings.push({ term: part, kind: part.kind, how, under, within, card });
    };
    const isOnlyList = term?.head?.use === 'list';
    if (term?.kind && headsList(term)) {
      if (!isOnlyList) nameEach(term, list);
      // A hero's abilities are classes, but a zombie's are what the zombie does.
      const listsSides = isOnlyList && inside !== undefined && inside !== 'hero' && inside !== 'component';
      list = listsSides ? undefined : term;
      continue;
    }
    if (role === 'column') continue;
    if (isOnlyList && term.kind === 'hero') {
      list = undefined;
      continue;
    }
    const listed = term && list && kindInList(term, list, how);
    if (term && listed) {
      namings.push({ term, kind: listed, how: 'listed', under: list, card });
      [inside, within] = [listed, term];
    } else if (term && !isSideOf(inside, term, how)) {
      nameEach(term);
      [inside, within] = [term.kind ?? inside, term];
    }
    if (listed || !KEEPS_LIST.test(text)) list = undefined;
  }
  return namings;
}

/** What an item of a list is. A turret among the enemies is an enemy, but a grenade among the weapons stays a projectile. */
function kindInList(term: Term, list: Term, how: Naming['how']): ThingKind | undefined {
  const { kind, hasRole, words, head, isPlural } = term;
  const listed = list.kind;
  if (!listed) return undefined;
  if (hasRole) return kind === listed ? kind : undefined;
  if (listed === 'ability') return listed;
  if (listed === 'hero') {
    if (how !== 'heading' || (kind && !isPhysical(kind))) return undefined;
    // A cast of characters includes the enemies and the crowd.
    return kind === 'enemy' || (kind === 'npc' && isPlural) ? kind : listed;
  }
  if (listed === 'screen') {
    // A label under "Screens" is one of them, but one under "HUD" is something that it shows.
    const namesScreen = kind === undefined && (how === 'heading' || list.isPlural);
    return kind === listed || namesScreen ? listed : undefined;
  }
  if (!kind) return words.length > 1 && isVerb(words[0] ?? '') ? undefined : listed;
  if (!isPhysical(kind)) return listed === 'pickup' ? listed : undefined;
  // What a boss fires or drops is no boss.
  if (THING_KINDS[listed].isRunByAi && ['projectile', 'weapon', 'pickup'].includes(kind)) return undefined;
  const keepsOwnKind = listed === 'prop' || (listed === 'weapon' && head?.use === 'thing');
  return keepsOwnKind ? kind : listed;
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

/** "Skill" and "zone" say too little in a sentence. */
const isGeneric = ({ head, isBare }: Term): boolean => head?.use === 'list' || (head?.use === 'ending' && isBare);

function inProse(card: Card, read: TermReader): Naming[] {
  const text = card.requirement.text.slice(0, 600);
  const namings = (how: Naming['how'], phrases: readonly string[]): Naming[] =>
    phrases
      .flatMap((phrase) => read(phrase) ?? [])
      .filter((term) => !isGeneric(term))
      .map((term) => ({ term, kind: term.kind, how, card }));
  const identifiers = [...text.matchAll(IDENTIFIER)].map(([, prefixed, plain]) => prefixed ?? plain ?? '');
  const ownClasses = identifiers.filter((name) => !isEngineClass(name));
  return [
    ...namings('label', ownClasses),
    ...namings('subject', SUBJECT.exec(text)?.slice(1).filter(Boolean) ?? []),
    // Nouns are found by their stems, and "run" has the stem of "rune".
    ...namings('prose', nounsIn(text)).filter(({ term }) => term.head),
  ];
}

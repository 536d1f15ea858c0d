import type { Project } from '../../schemas/project';
import { isVerb } from '../naming/name-words';
import type { Card } from '../rules/read-card';
import { findPhrases } from '../suggest/text/phrases';
import { tokenise } from '../suggest/text/tokenise';
import { NOT_THIS_GAME } from './passages';
import { NOUNS_IN_PROSE, readTerm, type Term } from './terms';
import { isPhysical, type ThingKind } from './thing-kinds';
import { type Title, titlesOf } from './titles';

/** One place where a card, or a title over it, names something that may be a class. */
export interface Naming {
  readonly term: Term;
  /** A heading can name a thing without saying what it is. */
  readonly kind?: ThingKind;
  /** `listed` is an item under a title such as "Enemies". */
  readonly how: 'heading' | 'listed' | 'label' | 'prose';
  /** The category that it is listed under. */
  readonly under?: Term;
  readonly card: Card;
}

/** Under these a noun is a picture, a sound or a task, and no part of the game's logic. */
const NOT_LOGIC =
  /\b(?:art(?:work)?|audio|sounds?|music|sfx|assets?|credits|schedule|milestones?|timeline|team|roles|backlog|tools used|software|story|lore|narrative|background|testing|glossary|monetization|audience)\b|美术|音效|音乐|素材|分工|排期|进度|背景|剧情|世界观|用户群/i;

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

const headsList = ({ head, isBare, isPlural }: Term): boolean =>
  head !== undefined && head.use !== 'thing' && head.use !== 'title' && (isBare || isPlural);

/** Follows the titles inwards. One that heads a list says what the next one is, though that may be any word. */
function inTitles(titles: readonly Title[], card: Card): Naming[] {
  const namings: Naming[] = [];
  let list: Term | undefined;
  let isInsideThing = false;
  for (const { text, role } of titles) {
    const term = readTerm(text);
    const how = role === 'heading' ? 'heading' : 'label';
    if (term && headsList(term)) {
      if (term.head?.use !== 'list') namings.push({ term, kind: term.kind, how, under: list, card });
      // "Zombie › Attacks" and "Zombie › Abilities" list sides of the zombie.
      list = isInsideThing && term.head?.use === 'list' ? undefined : term;
      continue;
    }
    if (role === 'column') continue;
    const kind = term && list?.kind && kindInList(term, list.kind);
    if (term && kind) namings.push({ term, kind, how: 'listed', under: list, card });
    else if (term && (!isInsideThing || term.head?.use === 'thing') && !(isInsideThing && term.kind === 'component'))
      namings.push({ term, kind: term.kind, how, card });
    const named = kind ?? term?.kind;
    isInsideThing ||= named !== undefined && isPhysical(named);
    // "Enemies › Types › Zombie" is still a list of enemies, but "Enemies › Movement › Patrol" is not.
    if (!KEEPS_LIST.test(text)) list = undefined;
  }
  return namings;
}

const KEEPS_LIST =
  /\b(?:types?|kinds|list|variants|basic|common|special|normal|regular|melee|ranged|level \d|tier \d)\b|类型|种类|列表|分类|一览|普通|特殊|近战|远程/i;

/** What an item of a list is. A turret among the enemies is an enemy, but a grenade among the weapons stays a projectile. */
function kindInList({ kind, hasRole, words, head }: Term, listed: ThingKind): ThingKind | undefined {
  if (hasRole) return kind === listed ? kind : undefined;
  if (listed === 'screen') return kind === 'screen' || !kind ? listed : undefined;
  if (!kind) return listed === 'ability' || !isVerb(words[0] ?? '') ? listed : undefined;
  if (!isPhysical(kind)) return listed === 'pickup' || listed === 'ability' ? listed : undefined;
  return listed === 'prop' || (head?.use === 'thing' && listed === 'weapon') ? kind : listed;
}

function inProse(card: Card): Naming[] {
  const text = card.requirement.text.slice(0, 600);
  const tokens = tokenise(text);
  return findPhrases(tokens, NOUNS_IN_PROSE).flatMap(({ from, to }) => {
    const term = readTerm(text.slice(tokens[from]?.start, tokens[to - 1]?.end));
    return term?.kind ? { term, kind: term.kind, how: 'prose', card } : [];
  });
}

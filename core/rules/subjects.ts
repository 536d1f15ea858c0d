import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { countWords, hasIdeographs } from '../document/prose';
import { topicHeadingsOf } from '../document/sections';
import { memoizeBy } from '../memoize';
import { withEnglishTerms } from '../naming/name-words';
import { wordsOfSymbol } from '../naming/plain-name';
import { factsOf } from '../project/class-facts';
import { isA } from '../project/hierarchy';
import { isOnMap } from '../project/maps';
import { plainName, stemOf } from '../project/new-class';
import type { Reading } from '../suggest/readings';
import { totalChance } from '../suggest/readings';
import { findPhrases, type PhraseBook, phraseBook } from '../suggest/text/phrases';
import { isStopWord, tokenise } from '../suggest/text/tokenise';
import { decide } from '../unreal/decision-tree';
import { FACTS, isBody, isUi } from '../unreal/facts';
import { lastsAtLeast } from '../unreal/needs';
import type { Card } from './read-card';
/** The class that a card is about, by the words of the card or of a heading over it. */
export interface Subject {
  readonly projectClass: ProjectClass;
  /** The words that name it. */
  readonly quote: string;
  /** `mention` is a name in passing, as "zombie" is in "Killing a zombie scores 10". */
  readonly where: 'label' | 'heading' | 'opening' | 'mention';
  /** The chance that the card asks for something that such a class does. */
  readonly fit: number;
}

type Naming = Omit<Subject, 'fit'>;

const MIN_FIT: Readonly<Record<Subject['where'], number>> = { label: 0.2, heading: 0.2, opening: 0.3, mention: 0.5 };

/** A document says "health" or "the health system" where the code says `UHealthComponent`. */
const ROLE_SUFFIX =
  /\s+(?:component|system|subsystem|manager|widget|screen|ability|actor|character|pawn|base|table|row|data|stats|effect|cue)$/i;
const LEADING_TERMS = /^([^:：.。]{1,48})(?::\s|：|\s[-–—]\s|$)/;

/** What a document may call a class: the words of its name, and the terms that its purpose starts with. */
export function termsOfClass(projectName: string, { name, base, purpose = '' }: ProjectClass): string[] {
  const stem = stemOf(projectName);
  const own = name.replace(/^(?:W?BP|G[AEC]|DT)_|^[AUF](?=[A-Z][a-z])/, '');
  const words = wordsOfSymbol(own.startsWith(stem) && own !== stem ? own.slice(stem.length) : own);
  const isPlain =
    name === plainName(projectName, base) ||
    (own.endsWith(base) && FACTS[base].onePer !== 'thing' && !isBody(FACTS[base]));
  const stated = LEADING_TERMS.exec(purpose.trim())?.[1]?.split(/[/,、，]/) ?? [];
  const terms = [...(isPlain ? [] : [words]), ...stated.filter((term) => countWords(term) <= 4)];
  const bare = terms.map((term) => term.replace(ROLE_SUFFIX, '').replace(/(?<=..)(?:系统|组件|界面)$/, ''));
  return [...new Set([...terms, ...bare].map((term) => term.trim()))].filter((term) =>
    tokenise(term).some((token) => !isStopWord(token)),
  );
}

/** The classes of a project by the terms for them. */
class ClassGlossary {
  readonly #book: PhraseBook<ProjectClass>;
  readonly #byHeading = new Map<string, Naming[]>();
  readonly isEmpty: boolean;

  constructor({ name, classes }: Pick<Project, 'name' | 'classes'>) {
    // The stemmer reads "zombies" as it does "enemies", so that plural is listed beside its singular.
    const formsOf = (term: string): string[] => (/ie$/i.test(term) ? [term, `${term}s`] : [term]);
    const entries = classes.flatMap((each) =>
      termsOfClass(name, each)
        .flatMap(formsOf)
        .map((term) => [term, each] as const),
    );
    this.#book = phraseBook(entries);
    this.isEmpty = entries.length === 0;
  }

  /** Chinese words are also tried in English, since a class that was named by hand has no Chinese term. */
  inHeading(heading: string): Naming[] {
    const known = this.#byHeading.get(heading);
    if (known) return known;
    const own = this.inText(heading);
    const found = own.length > 0 || !hasIdeographs(heading) ? own : this.inText(withEnglishTerms(heading));
    const namings = found.map(({ projectClass }): Naming => ({ projectClass, quote: heading, where: 'heading' }));
    this.#byHeading.set(heading, namings);
    return namings;
  }

  inText(text: string): Naming[] {
    const tokens = tokenise(text);
    const colon = tokens.findIndex(({ form }) => form === ':');
    return findPhrases(tokens, this.#book).flatMap(({ meanings, from, to }) => {
      const quote = text.slice(tokens[from]?.start, tokens[to - 1]?.end);
      const opens = tokens.slice(0, from).every((token) => token.type === 'number' || ARTICLES.has(token.form));
      const where = opens ? (to === colon ? 'label' : 'opening') : 'mention';
      return meanings.map((projectClass): Naming => ({ projectClass, quote, where }));
    });
  }
}

const ARTICLES = new Set('a an the each every all some this these 每 个 所 有 该 此'.split(' '));

export const glossaryOf = memoizeBy(
  (name: string) => name,
  (classes: Project['classes'], name) => new ClassGlossary({ name, classes }),
);

/** The likeliest class that a card names or stands under, among those that could hold what it asks for. */
export function subjectOf(project: Project, card: Card, map?: GameMap): Subject | undefined {
  const glossary = glossaryOf(project.classes, project.name);
  if (glossary.isEmpty) return undefined;
  const inText = glossary.inText(card.requirement.text);
  const [nearest = [], ...outer] = topicHeadingsOf(project, card.requirement)
    .map((each) => glossary.inHeading(each))
    .reverse();
  // Under "Zombie", "Health: 100" is the zombie's. But under "Enemies", "The brute charges" is the brute's.
  const overridesHeading = ({ projectClass, where }: Naming): boolean =>
    (where === 'label' && isThing(project, projectClass)) ||
    (where === 'opening' && nearest.some((each) => isA(project, projectClass, each.projectClass.id)));
  const opening = inText.filter(({ where }) => where !== 'mention');
  const [things, parts] = [true, false].map((wanted) =>
    opening.filter((each) => isThing(project, each.projectClass) === wanted),
  );
  const mentions = inText.filter(({ where, projectClass }) => where === 'mention' && isThing(project, projectClass));
  for (const namings of [inText.filter(overridesHeading), nearest, things, ...outer, parts, mentions]) {
    const [best] = (namings ?? [])
      .filter(({ projectClass }) => !map || isOnMap(project, projectClass, map))
      .map((naming) => ({ ...naming, fit: fitIn(project, card, naming) }))
      .filter(({ fit, where }) => fit >= MIN_FIT[where])
      .sort((a, b) => b.fit - a.fit);
    if (best) return best;
  }
  return undefined;
}

/** An Actor or an enemy, as opposed to a part of one or a screen. */
function isThing(project: Project, projectClass: ProjectClass): boolean {
  return (
    projectClass.base === 'Actor' ||
    (factsOf(project, projectClass).isAi === true && !FACTS[projectClass.base].auxiliary)
  );
}

/** A card whose words say nothing fits the class that it stands under as well as any. */
const FIT_OF_UNREAD = 0.4;

/** The chance that a card asks for something that a class of this kind does. */
export function fitIn(project: Project, card: Card, { projectClass, where }: Omit<Naming, 'quote'>): number {
  const readings = card.readings.length > 0 || !card.needs.kind ? card.readings : [{ needs: card.needs, chance: 1 }];
  if (readings.length === 0) return FIT_OF_UNREAD;
  const facts = factsOf(project, projectClass);
  const suits = ({ needs }: Reading): boolean => {
    const { best } = decide(needs, project.game);
    const { kind, about, seenBy } = needs;
    const isOnScreen = best === 'HUD' || (kind === 'input' && about !== 'body');
    const isPhysical = (about === 'body' || about === 'world') && !isOnScreen;
    if (where === 'mention') return about === 'world' && !isOnScreen;
    if (isUi(facts))
      return isOnScreen || (seenBy === 'local' && (kind === 'action' || needs.lasts === 'match') && about !== 'body');
    if (facts.onePer === 'asset') return kind === 'data' && !lastsAtLeast(needs, 'travel');
    if (isThing(project, projectClass)) return isPhysical && kind !== 'input';
    // A system keeps its own rules and the requests that drive it, but does not decide the match.
    const isOfSystem =
      FACTS[projectClass.base].auxiliary === true &&
      (kind === 'rule' || kind === 'action') &&
      about !== 'app' &&
      !card.guess.decidesMatch;
    if (isBody(facts)) return (isPhysical && !needs.ai) || (isOfSystem && about === 'player');
    return best === facts.family || (isOfSystem && about !== 'body');
  };
  return totalChance(readings.filter(suits));
}

import { dequal } from 'dequal';
import { message } from '../../../messages/translator';
import { UserError } from '../../../messages/user-error';
import { blockText, type DesignDocument, type DocumentBlock } from '../../../schemas/outline';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { byId, groupBy } from '../../collections';
import { headingPaths } from '../../document/sections';
import { CardText } from '../../suggest/guess-needs';
import { type Nearby, withinReach } from '../../suggest/model/context';
import type { Draft, Outline } from '../draft';
import { draftCards } from '../drafting/draft-cards';
import { DOCUMENT_LIMITS } from '../limits';
import { isGone } from '../passage';
import { cardFollower, type DocumentVersion } from './follow-cards';
import { type ImportEntry, type ImportPlan, inDocumentOrder, rewordingOf } from './import-plan';
import { matchDrafts, matchInPlace, type QuotedDraft, similarity, termsOf } from './match-drafts';
import { earlierVersionOf, type IncomingDocument, withChosenColumns, withoutCopies } from './versions';

/** What importing these documents would do, one plan each. A file that is given twice is planned once. */
export function planImport(project: Project, incoming: readonly IncomingDocument[]): ImportPlan[] {
  const unclaimed = new Set(project.documents);
  const ids = new Set(project.documents.map(({ id }) => id));
  const relinked = new Set<string>();
  const distinct = withoutCopies(incoming);
  return distinct.map((outline) => {
    const others = distinct.filter((each) => each !== outline).map(({ name }) => name);
    const candidates = [...unclaimed].filter(({ name }) => name === outline.name || !others.includes(name));
    const earlier =
      outline.versionOf === undefined
        ? earlierVersionOf(outline, candidates)
        : [...unclaimed].find(({ id }) => id === outline.versionOf);
    if (earlier) unclaimed.delete(earlier);
    let id = earlier?.id ?? (outline.name || '1');
    for (let number = 2; !earlier && ids.has(id); number++) id = `${outline.name} ${number}`;
    ids.add(id);
    const blocks = withChosenColumns(outline.blocks, earlier);
    const name = earlier && outline.isPasted ? earlier.name : outline.name;
    const document = earlier && dequal(earlier.blocks, blocks) ? earlier : { ...earlier, id, name, blocks };
    return planDocument(project, document, outline, earlier, relinked);
  });
}

function withPassages(blocks: readonly DocumentBlock[], drafts: readonly Draft[]): QuotedDraft[] {
  const texts = blocks.map(blockText);
  return drafts.map((draft) => ({ ...draft, passage: texts[draft.block]?.slice(...draft.range) ?? '' }));
}

function planDocument(
  project: Project,
  document: DesignDocument,
  outline: Outline,
  earlier: DesignDocument | undefined,
  relinked: Set<string>,
): ImportPlan {
  const { drafts, leftOut, tables } = draftCards(document.blocks);
  const { name, notices } = outline;
  if (drafts.length > DOCUMENT_LIMITS.cards)
    throw new UserError(message('import.too-many-cards', { name, most: DOCUMENT_LIMITS.cards }));
  const after: DocumentVersion = { document, drafts: withPassages(document.blocks, drafts) };
  const before: DocumentVersion = {
    document: earlier ?? { ...document, blocks: [] },
    drafts: earlier
      ? withPassages(earlier.blocks, earlier === document ? drafts : draftCards(earlier.blocks).drafts)
      : [],
  };
  const entries = entriesOf(project, before, after, relinked);
  return { document, replaces: earlier?.name, entries, leftOut: [...outline.leftOut, ...leftOut], tables, notices };
}

function entriesOf(
  project: Project,
  before: DocumentVersion,
  after: DocumentVersion,
  relinked: Set<string>,
): ImportEntry[] {
  const cards = [...project.requirements.values()];
  const own = cards.filter(({ source }) => source?.document === after.document.id);
  const matches = matchDrafts(before.drafts, after.drafts);
  const withoutPassage = cards.filter(({ source }) => !source || isGone(source));
  // Position counts for less than the very words of a card that is waiting for its passage.
  const awaited = new Set(withoutPassage.map(({ text }) => text));
  const inPlace = [...matchInPlace(before.drafts, after.drafts, matches)].filter(([, { text }]) => !awaited.has(text));
  const followed = own.map(cardFollower(before, after, new Map([...matches, ...inPlace])));
  const covered = new Set(followed.flatMap((each) => each?.covers ?? []));
  const known = new Set(matches.values());
  const lost = own.filter((_, index) => !followed[index]);
  const findUnlinked = unlinkedCardFinder([...lost, ...withoutPassage], relinked);
  const headings = headingPaths(after.document.blocks);
  const texts = after.drafts.map(({ text, block }) => new CardText(text, headings[block]));

  const entries: ImportEntry[] = followed.flatMap((each) => each?.entry ?? []);
  for (const [at, each] of after.drafts.entries()) {
    if (covered.has(each)) continue;
    const { passage: _passage, ...draft } = each;
    const wasDeclined = known.has(each);
    const card = wasDeclined ? undefined : findUnlinked(draft);
    if (card) {
      const entry = rewordingOf(card, draft, after.document.id);
      entries.push(card.text === draft.text ? { kind: 'kept', draft: entry.draft, change: entry.change } : entry);
    } else {
      const skip = draft.className === undefined && isOffTopic(texts[at], withinReach(texts, at));
      entries.push({ kind: 'new', draft, ticked: !wasDeclined, wasDeclined, skip });
    }
  }
  const gone = lost.filter(({ id }) => !relinked.has(id));
  return inDocumentOrder([...entries, ...gone.map((card): ImportEntry => ({ kind: 'gone', card, ticked: false }))]);
}

const MIN_SIMILARITY_WITH_SAME_ID = 0.4;

/** Finds the card without a passage that has a draft's text, or its id and a similar text. Each card is found once. */
function unlinkedCardFinder(
  cards: readonly Requirement[],
  relinked: Set<string>,
): (draft: Draft) => Requirement | undefined {
  const cardsById = byId(cards);
  const byText = groupBy([...cardsById.values()].reverse(), ({ text }) => text);
  return ({ id, text }) => {
    const named = id === undefined ? undefined : cardsById.get(id);
    const isAlike =
      named && (named.text === text || similarity(termsOf(named.text), termsOf(text)) >= MIN_SIMILARITY_WITH_SAME_ID);
    const card = isAlike ? named : byText.get(text)?.pop();
    if (!card || relinked.has(card.id)) return undefined;
    relinked.add(card.id);
    return card;
  };
}

/** A game may have each of these as a feature, so under such a heading only a card's own words count. */
const MAYBE_OFF_TOPIC = /^(?:the )?(?:plots?|market|schedule|timeline|milestones|budget|市场|预算|里程碑)$/i;
const ABOUT_PLAY =
  /\b(?:players?|(?:each|every|per) team|units?|enem(?:y|ies)|rounds?|match|waves?)\b|玩家|每队|每局|回合/i;

/**
 * Whether a draft is no requirement, by the guess that its card will have. Under a heading about the story or
 * the making of the game, it is off topic unless the guesser is sure that it is a requirement.
 */
function isOffTopic(card: CardText | undefined, neighbours: readonly Nearby<CardText>[]): boolean {
  if (!card) return false;
  const { text, headings } = card;
  if (MAYBE_OFF_TOPIC.test(headings.at(-1) ?? '') && ABOUT_PLAY.test(text)) return false;
  const { nature, needs } = card.guessAmong(neighbours);
  const { part } = card.opinion.topic;
  return nature === 'other' || (!needs.kind?.sure && (part === 'story' || part === 'production'));
}

import { message } from '../../messages/translator';
import { type Link, linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { groupBy, patched, unlessEmpty } from '../collections';
import { type CardPlacement, cardPlacementOf } from '../compare/compare-projects';
import { nextIdAfter, requirementIds } from '../project/ids';
import { foldCase } from '../text';
import type { StructureMerge } from './merge-structure';
import type { Entry, Proposal } from './proposal';
import type { LeaveOut } from './read-answer';

type CardEntry = Entry<'requirements'>;

const NOWHERE: CardPlacement = { placedIn: undefined, partOf: undefined, skip: undefined };

/** A model that repeats a card's text seldom keeps its spacing and punctuation. */
const wordingOf = (text: string): string => foldCase(text).replace(/[\s"'‘’“”!?:;。、]|[.,](?!\d)/g, '');

/** Merges a proposal's cards and links into a project that has its classes already. */
export class CardMerge {
  readonly #before: Project;
  readonly #cards: Map<string, Requirement>;
  readonly #links: Map<string, Link>;
  readonly #byWording: ReadonlyMap<string, readonly Requirement[]>;
  readonly #byAlias: ReadonlyMap<string | undefined, readonly Requirement[]>;
  readonly #nextId: () => string;
  readonly #usedIds: ReadonlySet<string | undefined>;
  /** Septet's id for each id that the proposal gave a card. */
  readonly #ids = new Map<string, string>();
  /** The cards that an entry's text has matched or made. Another entry with that text is another card. */
  readonly #claimed = new Set<string>();
  /** The places of the entries that are also details, for when their main card cannot be used. */
  readonly #fallbacks = new Map<string, CardPlacement>();
  /** A link has nowhere to keep its reason, which only the preview shows. */
  readonly linkReasons = new Map<string, string>();

  constructor(
    private readonly structure: StructureMerge,
    { requirements, links }: Proposal,
    private readonly leaveOut: LeaveOut,
  ) {
    this.#before = structure.project;
    this.#cards = new Map(this.#before.requirements);
    this.#links = new Map(this.#before.links.map((link) => [linkKey(link), link]));
    this.#byWording = groupBy(this.#cards.values(), ({ text }) => wordingOf(text));
    this.#byAlias = groupBy(this.#cards.values(), ({ assistant }) => assistant?.id);
    this.#nextId = requirementIds(this.#before);
    this.#usedIds = new Set(requirements.map(({ id }) => id));
    const merged = requirements.map((entry) => ({ entry, id: this.#mergeCard(entry) }));
    // A card may be a detail of one that a later entry adds, or takes out of another.
    for (const { entry, id } of merged) if (id !== undefined) this.#mergeDetail(entry, id);
    for (const card of this.#cards.values()) {
      if (card.partOf) this.#cards.set(card.id, patched(card, { partOf: this.#chainFrom(card.id).at(-1) }));
    }
    for (const entry of links) this.#mergeLink(entry);
  }

  get project(): Project {
    const nextId = nextIdAfter(this.#cards.keys(), this.#before.nextId);
    return { ...this.#before, nextId, requirements: this.#cards, links: [...this.#links.values()] };
  }

  /** The card that an id means, even if it is written as `r7` or `7`, or is the assistant's own from an earlier answer. */
  #cardCalled(word: string): Requirement | undefined {
    const { requirements } = this.#before;
    const number = /^(?:r\W?)?0*(\d+)$/.exec(foldCase(word))?.[1];
    return requirements.get(word) ?? this.#byAlias.get(word)?.at(-1) ?? requirements.get(`R-${number}`);
  }

  /** An entry with a text under an id of the assistant's own is a new card, unless the project has that card already. */
  #knownCard({ id, text, section }: CardEntry, place: CardPlacement | undefined): Requirement | undefined {
    if (text === undefined) return id === undefined ? undefined : this.#cardCalled(id);
    const alike = this.#byWording.get(wordingOf(text)) ?? [];
    const exact = id === undefined ? undefined : this.#before.requirements.get(id);
    const called = id === undefined ? undefined : this.#cardCalled(id);
    // "Health" may be a card of the player and of each enemy, and "Damage: 5" of two weapons.
    const namesakes = alike.filter(
      (card) => !this.#claimed.has(card.id) && (!section || !card.section || card.section === section),
    );
    return (
      alike.find((card) => id !== undefined && card.assistant?.id === id) ??
      alike.find((card) => card === called) ??
      exact ??
      namesakes.find((card) => card.placedIn === place?.placedIn) ??
      namesakes.find((card) => !place?.placedIn || !card.placedIn)
    );
  }

  /** An id that another entry uses is passed over, or that entry would mean the new card if the proposal came again. */
  #newId(alias: string | undefined): string {
    let id = this.#nextId();
    while (id !== alias && this.#usedIds.has(id)) id = this.#nextId();
    return id;
  }

  #placeOf({ id, text, placedIn, skip }: CardEntry): CardPlacement | undefined {
    const subject = id ?? text ?? '';
    if (skip && placedIn) this.leaveOut(message('left-out.two-places', { subject, target: placedIn }));
    if (skip) return { skip };
    const holder = placedIn && this.structure.classNamed(placedIn, { subject, field: 'placedIn' });
    return holder ? { placedIn: holder.id } : undefined;
  }

  #mergeCard(entry: CardEntry): string | undefined {
    const { id: alias, text, section, placedIn, partOf, skip, tags, needs, why, ...plain } = entry;
    const place = this.#placeOf(entry);
    const known = this.#knownCard(entry, place);
    const card = known ? this.#cards.get(known.id) : text && { id: this.#newId(alias), text };
    if (!card) {
      this.leaveOut(alias ? message('left-out.unknown-card', { subject: alias }) : message('left-out.nameless'));
      return undefined;
    }
    const { id } = card;
    if (text !== undefined) this.#claimed.add(id);
    if (alias !== undefined) this.#ids.set(alias, id);
    const isReworded = text !== undefined && wordingOf(text) !== wordingOf(card.text);
    const isRefiled = section !== undefined && section !== card.section;
    if (card.source && isReworded) this.leaveOut(message('left-out.quoted', { subject: id, field: 'text' }));
    if (card.source && isRefiled) this.leaveOut(message('left-out.quoted', { subject: id, field: 'section' }));
    const isMoved = place ? place.placedIn !== card.placedIn || !place.skip !== !card.skip : false;
    const merged = patched<Requirement>(card, {
      ...plain,
      ...(!card.source && isReworded && { text }),
      ...(!card.source && isRefiled && { section }),
      ...(skip === false && card.skip && { skip: undefined }),
      ...(isMoved && !partOf && { ...NOWHERE, ...place }),
      ...(tags && { tags: [...new Set([...(card.tags ?? []), ...tags])] }),
      needs: (needs && unlessEmpty({ ...card.needs, ...needs })) ?? card.needs,
      assistant: patched(
        { set: [], ...card.assistant },
        { why: why ?? (isMoved ? undefined : card.assistant?.why), id: known ? card.assistant?.id : alias },
      ),
    });
    this.#cards.set(id, merged);
    if (place && partOf) this.#fallbacks.set(id, place);
    return id;
  }

  #referenced(target: string | undefined, subject: string, field: string): string | undefined {
    const id = target === undefined ? undefined : (this.#ids.get(target) ?? this.#cardCalled(target)?.id);
    if (id === undefined) this.leaveOut(message('left-out.unknown-end', { subject, field, target: target ?? '' }));
    return id;
  }

  /** A card, the card that it is a detail of, and so on. */
  #chainFrom(id: string): string[] {
    const chain = new Set([id]);
    for (const each of chain) chain.add(this.#cards.get(each)?.partOf ?? id);
    return [...chain];
  }

  #mergeDetail(entry: CardEntry, id: string): void {
    const card = this.#cards.get(id);
    if (!card || entry.partOf === undefined) return;
    const partOf = this.#referenced(entry.partOf, id, 'partOf');
    const chain = partOf === undefined ? [] : this.#chainFrom(partOf);
    const isCircle = chain.includes(id);
    if (isCircle) this.leaveOut(message('left-out.circle', { subject: id, target: entry.partOf }));
    const fallback = this.#fallbacks.get(id);
    const place = partOf === undefined || isCircle ? fallback : { partOf };
    if (place) this.#cards.set(id, patched(card, { ...NOWHERE, ...cardPlacementOf(place) }));
    const main = this.#cards.get(chain.at(-1) ?? '');
    if (entry.placedIn && fallback?.placedIn && place !== fallback && main?.placedIn !== fallback.placedIn) {
      this.leaveOut(message('left-out.two-places', { subject: id, target: entry.placedIn }));
    }
  }

  #mergeLink(entry: Entry<'links'>): void {
    const subject = `${entry.from ?? '?'} → ${entry.to ?? '?'}`;
    const [from, to] = [this.#referenced(entry.from, subject, 'from'), this.#referenced(entry.to, subject, 'to')];
    if (from === undefined || to === undefined) return;
    if (!entry.kind || from === to) {
      this.leaveOut(message(entry.kind ? 'left-out.link-to-itself' : 'left-out.link-without-kind', { subject }));
      return;
    }
    const link: Link = { from, to, kind: entry.kind, ...(entry.otherPlayer && { otherPlayer: true }) };
    const known = this.#links.get(linkKey(link));
    if (!known) this.#links.set(linkKey(link), link);
    else if (entry.otherPlayer !== undefined && entry.otherPlayer !== (known.otherPlayer ?? false)) {
      this.leaveOut(message('left-out.field', { subject, field: 'otherPlayer' }));
    }
    if (entry.why) this.linkReasons.set(linkKey(link), entry.why);
  }
}

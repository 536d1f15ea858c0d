import type { Message } from '../../../messages/translator';
import type { RequirementChange } from '../../../schemas/edit';
import type { Range } from '../../../schemas/outline';
import { type BlockRange, blockText, type DesignDocument } from '../../../schemas/outline';
import type { Requirement } from '../../../schemas/requirement';
import { sectionsOf } from '../../document/sections';
import { cardTextOf, sentencesOf } from '../../document/sentences';
import { splitSentence } from '../../suggest/split-sentence';
import { type Draft, joinDrafts, type LeftOut, rangesOf, sourceOf } from '../draft';
import type { TableColumns } from '../drafting/draft-cards';
import { termsOf } from './match-drafts';

/**
 * A passage that has no card. It starts unticked if someone unticked or deleted it after an earlier import offered it.
 */
export interface NewEntry {
  readonly kind: 'new';
  readonly draft: Draft;
  readonly ticked: boolean;
  readonly wasDeclined: boolean;
  /** The text is not about gameplay, so the card is imported as set aside. */
  readonly skip: boolean;
  /** A person chose `skip` in the preview. */
  readonly isSkipChosen?: boolean;
}

/** A card whose passage is still there. `change` updates its source, and `draft` names a class only if that changed. */
export interface KeptEntry {
  readonly kind: 'kept';
  readonly change: RequirementChange;
  readonly draft: Draft;
}

/** If ticked, the card takes the new text. It starts unticked if someone has edited the card's text in Septet. */
export interface RewordedEntry extends Omit<KeptEntry, 'kind'> {
  readonly kind: 'reworded';
  readonly card: Requirement;
  readonly ticked: boolean;
  /** The card that the passage would make if it were not this card's. */
  readonly unpaired: Draft;
  /** A person paired the card with this passage in the preview. */
  readonly isPaired?: boolean;
}

/** A card whose passage is no longer there. If ticked, the card is deleted. */
export interface GoneEntry {
  readonly kind: 'gone';
  readonly card: Requirement;
  readonly ticked: boolean;
  /** A person said in the preview that the passage matched to the card is another requirement. */
  readonly isUnpaired?: boolean;
}

export type ImportEntry = NewEntry | KeptEntry | RewordedEntry | GoneEntry;

/**
 * What importing one document would do to a project. It is plain data, which a preview changes before it is applied.
 */
export interface ImportPlan {
  readonly document: DesignDocument;
  /** The name of the stored document that this is a version of. */
  readonly replaces: string | undefined;
  /** In the document's order, followed by the cards whose passage is gone. */
  readonly entries: readonly ImportEntry[];
  readonly leftOut: readonly LeftOut[];
  readonly tables: readonly TableColumns[];
  readonly notices: readonly Message[];
  /** The entries of rows that make no card under the present column roles, kept for their ticks. */
  readonly shelved?: readonly NewEntry[];
}

export type ImportTally = Record<'added' | 'setAside' | 'declined' | 'reworded' | 'kept' | 'gone' | 'deleted', number>;

export function tallyOf(plans: readonly ImportPlan[]): ImportTally {
  const tally = { added: 0, setAside: 0, declined: 0, reworded: 0, kept: 0, gone: 0, deleted: 0 };
  for (const entry of plans.flatMap(({ entries }) => entries)) {
    if (entry.kind === 'new') tally[entry.ticked ? 'added' : 'declined']++;
    else if (entry.kind === 'gone') tally[entry.ticked ? 'deleted' : 'gone']++;
    else tally[entry.kind === 'reworded' && entry.ticked ? 'reworded' : 'kept']++;
    if (entry.kind === 'new' && entry.ticked && entry.skip) tally.setAside++;
  }
  return tally;
}

export function inDocumentOrder(entries: readonly ImportEntry[]): ImportEntry[] {
  const present = entries.filter((entry) => entry.kind !== 'gone');
  present.sort((a, b) => a.draft.block - b.draft.block || a.draft.range[0] - b.draft.range[0]);
  return [...present, ...entries.filter(({ kind }) => kind === 'gone')];
}

/** The entry that gives a card without a passage this draft's passage and words. A placed card stays where it is. */
export function rewordingOf(card: Requirement, unpaired: Draft, document: string): RewordedEntry {
  const draft = card.placedIn ? { ...unpaired, className: undefined } : unpaired;
  const change = { id: card.id, source: sourceOf(document, draft) };
  return { kind: 'reworded', card, draft, unpaired, change, ticked: true };
}

/** The new passages that may be a gone card's rewording: those with its words first, then the nearest. */
export function pairingCandidates({ entries }: ImportPlan, { card }: GoneEntry): NewEntry[] {
  const terms = termsOf(card.text);
  const scored = entries
    .filter((entry) => entry.kind === 'new')
    .map((entry) => ({
      entry,
      shared: [...termsOf(entry.draft.text)].filter((term) => terms.has(term)).length,
      distance: Math.abs(entry.draft.block - (card.source?.block ?? 0)),
    }));
  return scored.sort((a, b) => b.shared - a.shared || a.distance - b.distance).map(({ entry }) => entry);
}

/** Identifies a draft within one version of a document. */
export const startOf = ({ block, range }: Draft): string => `${block} ${range[0]}`;

// The functions below are the changes that a person can make to a plan in the import preview.

export function withTicks(plan: ImportPlan, chosen: (entry: ImportEntry) => boolean, ticked: boolean): ImportPlan {
  const entries = plan.entries.map((entry) => (entry.kind !== 'kept' && chosen(entry) ? { ...entry, ticked } : entry));
  return { ...plan, entries };
}

export function withSkip(plan: ImportPlan, entry: NewEntry, skip: boolean): ImportPlan {
  return {
    ...plan,
    entries: plan.entries.map((each) => (each === entry ? { ...entry, skip, isSkipChosen: true } : each)),
  };
}

/** Says that a new passage is the rewording of a card that seemed gone. */
export function pairEntries(plan: ImportPlan, gone: GoneEntry, added: NewEntry): ImportPlan {
  const entry = rewordingOf(gone.card, added.draft, plan.document.id);
  const paired = { ...entry, change: { ...entry.change, section: added.draft.section ?? null }, isPaired: true };
  return { ...plan, entries: plan.entries.flatMap((each) => (each === gone ? [] : each === added ? paired : each)) };
}

/** Says that a rewording is another requirement: the passage is new, and the card's own is gone. */
export function unpairEntry(plan: ImportPlan, entry: RewordedEntry): ImportPlan {
  const { card, unpaired: draft } = entry;
  const others = plan.entries.filter((each) => each !== entry);
  const added: NewEntry = { kind: 'new', draft, ticked: true, wasDeclined: false, skip: false };
  const gone: GoneEntry = { kind: 'gone', card, ticked: false, isUnpaired: true };
  // The halves of a split card share one passage, which is offered once.
  const isOffered = others.some((each) => each.kind === 'new' && startOf(each.draft) === startOf(draft));
  // A card that had no passage in this document has none to lose.
  const hadPassage = card.source?.document === plan.document.id;
  return {
    ...plan,
    entries: inDocumentOrder([...others, ...(isOffered ? [] : [added]), ...(hadPassage ? [gone] : [])]),
  };
}

export function joinEntries(plan: ImportPlan, first: NewEntry, second: NewEntry): ImportPlan {
  const draft = joinDrafts([first.draft, second.draft]) ?? first.draft;
  const both = { ...first, draft, ticked: true, skip: first.skip && second.skip };
  return { ...plan, entries: plan.entries.flatMap((each) => (each === second ? [] : each === first ? both : each)) };
}

/**
 * Splits a draft into its sentences, or a single sentence into its requirements. Each part keeps the leading labels.
 */
export function splitDraft({ document }: ImportPlan, draft: Draft): Draft[] {
  const wordsOf = ({ block: index, range }: BlockRange): string => {
    const block = document.blocks[index];
    return block ? blockText(block).slice(...range) : '';
  };
  const passage = wordsOf(draft);
  const own = cardTextOf(passage, [0, passage.length]);
  const context = own && draft.text.endsWith(own) ? draft.text.slice(0, -own.length) : '';
  const text = draft.text.slice(context.length);
  const sentences = sentencesOf(text).map((range) => cardTextOf(text, range));
  return (sentences.length > 1 ? sentences : splitSentence(text)).map((part, index) => {
    const piece = { ...draft, text: context + part, id: index === 0 ? draft.id : undefined };
    const home = rangesOf(draft).find((each) => wordsOf(each).includes(part));
    if (!home) return piece;
    const start = home.range[0] + wordsOf(home).indexOf(part);
    return { ...piece, block: home.block, range: [start, start + part.length], more: undefined };
  });
}

export function splitEntry(plan: ImportPlan, entry: NewEntry): ImportPlan {
  const parts = splitDraft(plan, entry.draft).map((draft) => ({ ...entry, draft }));
  return { ...plan, entries: plan.entries.flatMap((each) => (each === entry ? parts : each)) };
}

/** Makes a card of a block that was left out. */
export function restoreLeftOut(plan: ImportPlan, leftOut: LeftOut): ImportPlan {
  const { block, text } = leftOut;
  if (block === undefined) return plan;
  const range: Range = [0, text.length];
  const draft = { text: cardTextOf(text, range), section: sectionsOf(plan.document.blocks)[block], block, range };
  const entry: NewEntry = { kind: 'new', draft, ticked: true, wasDeclined: false, skip: false };
  return {
    ...plan,
    entries: inDocumentOrder([...plan.entries, entry]),
    leftOut: plan.leftOut.filter((each) => each !== leftOut),
  };
}

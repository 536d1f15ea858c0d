import type { Message } from '../../../messages/translator';
import type { RequirementChange } from '../../../schemas/edit';
import { blockText, type DesignDocument } from '../../../schemas/outline';
import type { Requirement } from '../../../schemas/requirement';
import { splitSentence } from '../../suggest/split-sentence';
import { type Draft, joinDrafts, type LeftOut, type Range } from '../draft';
import type { TableColumns } from '../drafting/draft-cards';
import { sectionsOf } from '../sections';
import { cardTextOf, sentencesOf } from '../sentences';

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
  readonly was: string;
  readonly ticked: boolean;
}

/** A card whose passage is no longer there. If ticked, the card is deleted. */
export interface GoneEntry {
  readonly kind: 'gone';
  readonly card: Requirement;
  readonly ticked: boolean;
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

// The functions below are the changes that a person can make to a plan in the import preview.

export function withTicks(plan: ImportPlan, chosen: (entry: ImportEntry) => boolean, ticked: boolean): ImportPlan {
  const entries = plan.entries.map((entry) => (entry.kind !== 'kept' && chosen(entry) ? { ...entry, ticked } : entry));
  return { ...plan, entries };
}

export function withSkip(plan: ImportPlan, entry: NewEntry, skip: boolean): ImportPlan {
  return { ...plan, entries: plan.entries.map((each) => (each === entry ? { ...entry, skip } : each)) };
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
  const block = document.blocks[draft.block];
  const passage = block ? blockText(block).slice(...draft.range) : '';
  const own = cardTextOf(passage, [0, passage.length]);
  const context = own && draft.text.endsWith(own) ? draft.text.slice(0, -own.length) : '';
  const text = draft.text.slice(context.length);
  const sentences = sentencesOf(text).map((range) => cardTextOf(text, range));
  return (sentences.length > 1 ? sentences : splitSentence(text)).map((part, index) => {
    const start = draft.range[0] + passage.indexOf(part);
    const range: Range = start < draft.range[0] ? draft.range : [start, start + part.length];
    return { ...draft, text: context + part, range, id: index === 0 ? draft.id : undefined };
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

/** After column roles change, takes the table entries from the fresh plan and keeps a person's changes to the prose. */
export function withRevisionsOf(revised: ImportPlan, fresh: ImportPlan): ImportPlan {
  const isProse = (entry: ImportEntry): boolean =>
    entry.kind === 'new' && fresh.document.blocks[entry.draft.block]?.type !== 'row';
  const entries = [...revised.entries.filter(isProse), ...fresh.entries.filter((entry) => !isProse(entry))];
  return { ...fresh, entries: inDocumentOrder(entries) };
}

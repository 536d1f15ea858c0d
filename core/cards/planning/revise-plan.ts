import { blockText } from '../../../schemas/outline';
import { splitSentence } from '../../suggest/split-sentence';
import type { Draft, LeftOut, Range } from '../draft';
import { joinDrafts } from '../join-drafts';
import { sectionsOf } from '../sections';
import { sentencesOf, wordingOf } from '../sentences';
import { type Entry, type ImportPlan, inDocumentOrder, type NewEntry } from './import-plan';

// The functions below are the changes that a person can make to a plan in the import preview.

export function withTicks(plan: ImportPlan, chosen: (entry: Entry) => boolean, ticked: boolean): ImportPlan {
  const entries = plan.entries.map((entry) => (entry.kind !== 'kept' && chosen(entry) ? { ...entry, ticked } : entry));
  return { ...plan, entries };
}

export function withSkip(plan: ImportPlan, entry: NewEntry, skip: boolean): ImportPlan {
  return { ...plan, entries: plan.entries.map((each) => (each === entry ? { ...entry, skip } : each)) };
}

export function joined(plan: ImportPlan, first: NewEntry, second: NewEntry): ImportPlan {
  const draft = joinDrafts([first.draft, second.draft]) ?? first.draft;
  const both = { ...first, draft, ticked: true, skip: first.skip && second.skip };
  return { ...plan, entries: plan.entries.flatMap((each) => (each === second ? [] : each === first ? both : each)) };
}

/**
 * Splits a draft into its sentences, or a single sentence into its requirements. Each part keeps the leading labels.
 */
export function partsOf({ document }: ImportPlan, draft: Draft): Draft[] {
  const block = document.blocks[draft.block];
  const passage = block ? blockText(block).slice(...draft.range) : '';
  const own = wordingOf(passage, [0, passage.length]);
  const context = own && draft.text.endsWith(own) ? draft.text.slice(0, -own.length) : '';
  const text = draft.text.slice(context.length);
  const sentences = sentencesOf(text).map((range) => wordingOf(text, range));
  return (sentences.length > 1 ? sentences : splitSentence(text)).map((part, index) => {
    const start = draft.range[0] + passage.indexOf(part);
    const range: Range = start < draft.range[0] ? draft.range : [start, start + part.length];
    return { ...draft, text: context + part, range, id: index === 0 ? draft.id : undefined };
  });
}

export function split(plan: ImportPlan, entry: NewEntry): ImportPlan {
  const parts = partsOf(plan, entry.draft).map((draft) => ({ ...entry, draft }));
  return { ...plan, entries: plan.entries.flatMap((each) => (each === entry ? parts : each)) };
}

/** Makes a card of a block that was left out. */
export function restored(plan: ImportPlan, leftOut: LeftOut): ImportPlan {
  const { block, text } = leftOut;
  if (block === undefined) return plan;
  const range: Range = [0, text.length];
  const draft = { text: wordingOf(text, range), section: sectionsOf(plan.document.blocks)[block], block, range };
  const entry: NewEntry = { kind: 'new', draft, ticked: true, wasDeclined: false, skip: false };
  return {
    ...plan,
    entries: inDocumentOrder([...plan.entries, entry]),
    leftOut: plan.leftOut.filter((each) => each !== leftOut),
  };
}

/** After column roles change, takes the table entries from the fresh plan and keeps a person's changes to the prose. */
export function withRevisionsOf(revised: ImportPlan, fresh: ImportPlan): ImportPlan {
  const isProse = (entry: Entry): boolean =>
    entry.kind === 'new' && fresh.document.blocks[entry.draft.block]?.type !== 'row';
  const entries = [...revised.entries.filter(isProse), ...fresh.entries.filter((entry) => !isProse(entry))];
  return { ...fresh, entries: inDocumentOrder(entries) };
}

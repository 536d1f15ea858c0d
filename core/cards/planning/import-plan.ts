import type { Message } from '../../../messages/translator';
import type { RequirementChange } from '../../../schemas/edit';
import type { DesignDocument } from '../../../schemas/outline';
import type { Requirement } from '../../../schemas/requirement';
import type { Draft, LeftOut } from '../draft';
import type { TableColumns } from '../drafting/draft-cards';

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

export type Entry = NewEntry | KeptEntry | RewordedEntry | GoneEntry;

/**
 * What importing one document would do to a project. It is plain data, which a preview changes before it is applied.
 */
export interface ImportPlan {
  readonly document: DesignDocument;
  /** The name of the stored document that this is a version of. */
  readonly replaces: string | undefined;
  /** In the document's order, followed by the cards whose passage is gone. */
  readonly entries: readonly Entry[];
  readonly leftOut: readonly LeftOut[];
  readonly tables: readonly TableColumns[];
  readonly notices: readonly Message[];
}

export type Tally = Record<'added' | 'setAside' | 'declined' | 'reworded' | 'kept' | 'gone' | 'deleted', number>;

export function tallyOf(plans: readonly ImportPlan[]): Tally {
  const tally = { added: 0, setAside: 0, declined: 0, reworded: 0, kept: 0, gone: 0, deleted: 0 };
  for (const entry of plans.flatMap(({ entries }) => entries)) {
    if (entry.kind === 'new') tally[entry.ticked ? 'added' : 'declined']++;
    else if (entry.kind === 'gone') tally[entry.ticked ? 'deleted' : 'gone']++;
    else tally[entry.kind === 'reworded' && entry.ticked ? 'reworded' : 'kept']++;
    if (entry.kind === 'new' && entry.ticked && entry.skip) tally.setAside++;
  }
  return tally;
}

export function inDocumentOrder(entries: readonly Entry[]): Entry[] {
  const present = entries.filter((entry) => entry.kind !== 'gone');
  present.sort((a, b) => a.draft.block - b.draft.block || a.draft.range[0] - b.draft.range[0]);
  return [...present, ...entries.filter(({ kind }) => kind === 'gone')];
}

import type { Message } from '../../../messages/translator';
import type { DesignDocument } from '../../../schemas/outline';
import type { Requirement } from '../../../schemas/requirement';
import type { Change } from '../../edits/edit';
import type { Draft, LeftOut } from '../draft';
import type { TableColumns } from '../drafting/draft-cards';

/** A passage that has no card. It comes unticked if an earlier import had it and someone did without it. */
export interface NewEntry {
  readonly kind: 'new';
  readonly draft: Draft;
  readonly ticked: boolean;
  readonly wasDeclined: boolean;
  /** No matter for placement, so it comes in set aside. */
  readonly skip: boolean;
}

/** A card whose passage is still there. `change` follows the passage; `draft` carries only a class that changed. */
export interface KeptEntry {
  readonly kind: 'kept';
  readonly change: Change<Requirement>;
  readonly draft: Draft;
}

/** Ticked, the card takes the new wording. It comes unticked if someone had reworded the card in Septet. */
export interface RewordedEntry extends Omit<KeptEntry, 'kind'> {
  readonly kind: 'reworded';
  readonly was: string;
  readonly ticked: boolean;
}

/** A card whose passage is no longer there. Ticked, it is deleted. */
export interface GoneEntry {
  readonly kind: 'gone';
  readonly card: Requirement;
  readonly ticked: boolean;
}

export type Entry = NewEntry | KeptEntry | RewordedEntry | GoneEntry;

/** What importing one document would do to a project. It is plain data, which a preview changes before it is applied. */
export interface ImportPlan {
  readonly document: DesignDocument;
  /** The name of the stored document that this is a version of. */
  readonly replaces: string | undefined;
  /** In the document's order, with what is gone at the end. */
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

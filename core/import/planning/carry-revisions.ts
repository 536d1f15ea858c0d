import { dequal } from 'dequal';
import { groupByEach } from '../../collections';
import { type Draft, type LeftOut, rangesOf } from '../draft';
import {
  type ImportEntry,
  type ImportPlan,
  inDocumentOrder,
  type NewEntry,
  pairEntries,
  startOf,
  unpairEntry,
} from './import-plan';

const newEntriesOf = ({ entries }: ImportPlan): NewEntry[] => entries.filter((entry) => entry.kind === 'new');
const blocksOf = (draft: Draft): number[] => rangesOf(draft).map(({ block }) => block);
const cardIdOf = (entry: ImportEntry): string | undefined => ('card' in entry ? entry.card.id : undefined);

/**
 * Carries what a person did in the preview over to a fresh plan of the same document, such as one with other column
 * roles: the ticks, pairs, joins, splits and restored passages.
 */
export function withRevisionsOf(revised: ImportPlan, fresh: ImportPlan): ImportPlan {
  const pairs = revised.entries.filter((entry) => entry.kind === 'reworded').filter(({ isPaired }) => isPaired);
  const byCard = new Map(revised.entries.map((entry) => [cardIdOf(entry), entry]));
  const parted = fresh.entries
    .filter((entry) => entry.kind === 'reworded')
    .filter(({ card }) => {
      const was = byCard.get(card.id);
      return (was?.kind === 'gone' && was.isUnpaired) || (was?.kind === 'reworded' && was.isPaired);
    });
  let plan = withNewEntriesOf(pairs.reduce(unpairEntry, revised), parted.reduce(unpairEntry, fresh));
  for (const { card, draft } of pairs) {
    const gone = plan.entries.find((entry) => cardIdOf(entry) === card.id);
    const inBlock = newEntriesOf(plan).filter((entry) => entry.draft.block === draft.block);
    const added = inBlock.find((entry) => startOf(entry.draft) === startOf(draft)) ?? inBlock[0];
    if (gone?.kind === 'gone' && added) plan = pairEntries(plan, gone, added);
  }
  // A tick rewords or deletes the card, so it holds only for the card as the person saw it.
  const entries = plan.entries.map((entry) => {
    const was = byCard.get(cardIdOf(entry));
    const isSame = 'card' in entry && was && 'card' in was && was.kind === entry.kind && dequal(was.card, entry.card);
    return isSame ? { ...entry, ticked: was.ticked } : entry;
  });
  return { ...plan, entries };
}

/** A row whose table has other roles makes other cards, which take its ticks. Elsewhere the revised entries stand. */
function withNewEntriesOf(revised: ImportPlan, fresh: ImportPlan): ImportPlan {
  const changedTables = new Set(
    fresh.tables.filter((table, at) => !dequal(table.columns, revised.tables[at]?.columns)),
  );
  const isRedrafted = (block: number): boolean => {
    const table = fresh.document.blocks[block]?.type === 'row' && fresh.tables.findLast((each) => each.block <= block);
    return !!table && changedTables.has(table);
  };
  const others = fresh.entries.filter((entry) => entry.kind !== 'new');
  const claimed = new Set(others.flatMap((entry) => (entry.kind === 'gone' ? [] : startOf(entry.draft))));
  const standing = newEntriesOf(revised).filter(
    ({ draft }) => !blocksOf(draft).some(isRedrafted) && !claimed.has(startOf(draft)),
  );
  const settled = new Set(standing.flatMap(({ draft }) => blocksOf(draft)));

  const earlier = [...newEntriesOf(revised), ...(revised.shelved ?? [])];
  const earlierIn = groupByEach(earlier, ({ draft }) => blocksOf(draft));
  const redrafted = newEntriesOf(fresh)
    .filter(({ draft }) => !settled.has(draft.block))
    .map((entry) => {
      const [start, end] = entry.draft.range;
      const inRow = earlierIn.get(entry.draft.block) ?? [];
      const was = inRow.find(({ draft: { range } }) => range[0] < end && start < range[1]) ?? inRow[0];
      return was
        ? { ...entry, ticked: was.ticked, ...(was.isSkipChosen && { skip: was.skip, isSkipChosen: true }) }
        : entry;
    });

  const drafted = new Set(redrafted.map(({ draft }) => draft.block));
  const stillLeftOut = new Set(revised.leftOut.map(({ block }) => block));
  const isRestored = ({ block }: LeftOut): boolean =>
    block !== undefined && settled.has(block) && !stillLeftOut.has(block);
  return {
    ...fresh,
    entries: inDocumentOrder([...standing, ...redrafted, ...others]),
    leftOut: fresh.leftOut.filter((each) => !isRestored(each)),
    shelved: earlier.filter(({ draft: { block } }) => !settled.has(block) && !drafted.has(block)),
  };
}

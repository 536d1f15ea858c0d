import type { Edit } from '../../schemas/edit';
import { blockText, type DesignDocument } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { patched } from '../edits/patched';
import { requirementIds } from '../project/ids';
import type { Draft, Range } from './draft';
import { joinDrafts } from './join-drafts';
import { sectionsOf } from './sections';
import { wordingOf } from './sentences';

/** A character position in a document's text. */
export interface Position {
  readonly block: number;
  readonly offset: number;
}

/** The edit that adds a card for the selected text, in document order. Undefined if the selection has no words. */
export function cardFromPassage(
  project: Project,
  { id: document, blocks }: DesignDocument,
  from: Position,
  to: Position,
): { id: string; edit: Edit } | undefined {
  const sections = sectionsOf(blocks);
  const drafts = blocks.slice(from.block, to.block + 1).flatMap((each, index): Draft[] => {
    const block = from.block + index;
    const whole = blockText(each);
    const start = block === from.block ? from.offset : 0;
    const chosen = whole.slice(start, block === to.block ? to.offset : undefined);
    const range: Range = [start + chosen.length - chosen.trimStart().length, start + chosen.trimEnd().length];
    return /[\p{L}\p{N}]/u.test(chosen)
      ? [{ text: wordingOf(whole, range), section: sections[block], block, range }]
      : [];
  });
  const draft = joinDrafts(drafts);
  if (!draft) return undefined;
  const { text, section, block, range } = draft;
  const card = patched<Requirement>(
    { id: requirementIds(project)(), text },
    { section, source: { document, block, range } },
  );
  const before = [...project.requirements.values()].findLast(
    ({ source }) => source?.document === document && (source.block - block || source.range[0] - range[0]) <= 0,
  );
  return { id: card.id, edit: { type: 'add-requirements', requirements: [card], after: before?.id } };
}

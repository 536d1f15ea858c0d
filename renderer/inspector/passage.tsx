import type { ReactNode } from 'react';
import { documentOf } from '../../core/document/sections';
import { passageOf } from '../../core/import/passage';
import { blockText } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { useProject } from '../store/project';
import styles from './inspector.module.css';

const CONTEXT = 70;

/** Returns the text of the block before or after a card's source block, unless that block is a heading. */
function neighbourOf({ documents }: Project, { source }: Requirement, side: -1 | 1): string {
  const end = (side > 0 && source?.more?.at(-1)) || source;
  const block = end && documentOf({ documents }, source)?.blocks[end.block + side];
  return block && block.type !== 'heading' ? blockText(block) : '';
}

/** Quotes the passage that a card came from, with the text around it. */
export function Passage({
  requirement,
  withNeighbours,
}: {
  requirement: Requirement;
  withNeighbours?: boolean;
}): ReactNode {
  const project = useProject();
  const passage = passageOf(project, requirement);
  if (!passage) return null;
  const { documentName, headings, text } = passage;
  const beside = (side: -1 | 1): string => (withNeighbours ? neighbourOf(project, requirement, side) : '');
  const before = passage.before || `${beside(-1)} `;
  const after = passage.after || ` ${beside(1)}`;
  const addsNothing = !before.trim() && !after.trim() && requirement.text.includes(text);
  return (
    <blockquote className={styles.passage}>
      <cite>{[documentName, ...headings].join(' › ')}</cite>
      {!addsNothing && (
        <p>
          {before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before}
          <mark>{text}</mark>
          {after.length > CONTEXT ? `${after.slice(0, CONTEXT)}…` : after}
        </p>
      )}
    </blockquote>
  );
}

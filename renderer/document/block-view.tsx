import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { stretchesOf } from '../../core/cards/marked-text';
import { classOf } from '../../core/project/classes';
import { type Block, blockText } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { useT } from '../store/preferences';
import { selectCards, toggleCard, useSelection } from '../store/selection';
import { hueOf } from '../ui/hue';
import styles from './document-pane.module.css';

interface Props {
  readonly project: Project;
  readonly block: Block | undefined;
  readonly index: number;
  /** The cards that were made from this block. */
  readonly cards: readonly Requirement[];
}

const DEEPEST_INDENT = 5;

/** The element contains only the block's text, so an offset in the DOM equals an offset in the block. */
export function BlockView({ project, block, index, cards }: Props): ReactNode {
  const current = useSelection((selection) => cards.find(({ id }) => id === selection.current)?.id);
  const text = block ? blockText(block) : '';
  if (!block || !text) return null;
  return (
    <div
      data-block={index}
      className={clsx(styles.block, styles[block.type], block.type === 'row' && block.header && styles.header)}
      style={{ '--depth': block.type === 'item' ? Math.min(block.depth, DEEPEST_INDENT) : undefined }}
      {...(block.type === 'heading' && { role: 'heading', 'aria-level': block.level })}
    >
      {stretchesOf(text.length, cards, current).map(({ range, card }) =>
        card ? (
          <Passage key={range[0]} project={project} card={card} text={text.slice(...range)} />
        ) : (
          text.slice(...range)
        ),
      )}
    </div>
  );
}

function Passage({ project, card, text }: { project: Project; card: Requirement; text: string }): ReactNode {
  const t = useT();
  const isSelected = useSelection(({ cards }) => cards.has(card.id));
  const holder = classOf(project, card);
  const state = holder ? 'placed' : card.skip ? 'aside' : 'unplaced';
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys move from passage to passage
    <mark
      data-passage={card.id}
      data-state={state}
      data-label={holder?.base}
      aria-current={isSelected}
      title={`${card.id} · ${holder?.name ?? t(card.skip ? 'import.set-aside' : 'document.not-placed')}`}
      className={styles.passage}
      style={holder && hueOf(holder.base)}
      onClick={({ ctrlKey, metaKey }) => {
        if (!getSelection()?.isCollapsed) return;
        if (ctrlKey || metaKey) toggleCard(card.id);
        else selectCards([card.id]);
      }}
    >
      {text}
    </mark>
  );
}

import { clsx } from 'clsx';
import type { PointerEvent, ReactNode } from 'react';
import type { Requirement } from '../../schemas/requirement';
import { features } from '../app/features';
import { runCommand } from '../commands/run-command';
import { selectCards, selectedCards, toggleCard, useSelection } from '../store/selection';
import styles from './card.module.css';
import { openCardMenu } from './card-menu';
import { followPress, useDrag } from './drag';
import { rangeTo } from './step-through';

function press(id: string, event: PointerEvent): void {
  const isPrimaryButton = event.button === 0;
  if (isPrimaryButton && (event.ctrlKey || event.metaKey)) toggleCard(id);
  else if (isPrimaryButton && event.shiftKey) selectCards([...selectedCards(), ...rangeTo(id)], id);
  else {
    if (!useSelection.getState().cards.has(id)) selectCards([id]);
    if (isPrimaryButton) followPress(event.nativeEvent, () => selectCards([id]));
  }
}

interface Props {
  readonly requirement: Requirement;
  readonly elementId: string;
  readonly className: string;
  readonly children: ReactNode;
}

/** The wrapper around every card. It handles selection and dragging, and renders the features' marks. */
export function CardFrame({ requirement: { id, text }, elementId, className, children }: Props): ReactNode {
  const isSelected = useSelection(({ cards }) => cards.has(id));
  const isDragged = useDrag(({ ids }) => isSelected && ids.length > 0);
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: its list holds the focus, and names it as active
    <div
      id={elementId}
      role="option"
      aria-selected={isSelected}
      data-requirement={id}
      title={text}
      className={clsx(styles.card, className, isDragged && styles.dragged)}
      onPointerDown={(event) => press(id, event)}
      onDoubleClick={() => runCommand('card.edit')}
      onContextMenu={openCardMenu}
    >
      {children}
      {features.cardMarks.map(({ id: mark, Component }) => (
        <Component key={mark} id={id} />
      ))}
    </div>
  );
}

import { clsx } from 'clsx';
import { Clock, CornerDownRight, Handshake, MessageCircleWarning } from 'lucide-react';
import { type MouseEvent, memo, type PointerEvent, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { detailsOf } from '../../core/project/requirements';
import type { Assessment } from '../../core/rules/finding';
import type { Requirement } from '../../schemas/requirement';
import { openContextMenu } from '../app/context-menu';
import { features } from '../app/features';
import { commandsIn } from '../commands/menus';
import { runCommand } from '../commands/run-command';
import { CommentMark } from '../comments/comment-mark';
import { useAssessment } from '../store/analysis';
import { useT } from '../store/preferences';
import { useProjectStore } from '../store/project';
import { selectCards, selectedCards, toggleCard, useSelection } from '../store/selection';
import { Chip } from '../ui/marks';
import styles from './card.module.css';
import { type CardProps, rangeTo } from './card-list';
import { trackCardDrag, useDrag } from './drag';
import { useSuggestion } from './use-suggestion';

function onCardPointerDown(id: string, event: PointerEvent): void {
  const isPrimaryButton = event.button === 0;
  if (isPrimaryButton && (event.ctrlKey || event.metaKey)) toggleCard(id);
  else if (isPrimaryButton && event.shiftKey) selectCards([...selectedCards(), ...rangeTo(id)], id);
  else {
    if (!useSelection.getState().cards.has(id)) selectCards([id]);
    if (isPrimaryButton) trackCardDrag(event.nativeEvent, () => selectCards([id]));
  }
}

export function openCardMenu(id: string, event: MouseEvent): void {
  if (!useSelection.getState().cards.has(id)) selectCards([id]);
  // The number keys would fill the menu, and the search for a class reaches the same classes.
  const groups = commandsIn('card').map((group) =>
    group.map((command) => command.id).filter((each) => !/-\d$/.test(each)),
  );
  openContextMenu(event, groups);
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
  const isUnderDrag = useDrag(({ over }) => !isSelected && over?.cardId === id);
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: its list holds the focus, and names it as active
    <div
      id={elementId}
      role="option"
      aria-selected={isSelected}
      data-requirement={id}
      title={`${id}  ${text}`}
      className={clsx(styles.card, className, isDragged && styles.dragged)}
      onPointerDown={(event) => onCardPointerDown(id, event)}
      onDoubleClick={() => runCommand('card.edit')}
      onContextMenu={(event) => openCardMenu(id, event)}
    >
      {children}
      {isUnderDrag && (
        <span data-detail-target className={styles.detailTarget}>
          <CornerDownRight aria-hidden />
        </span>
      )}
      {features.cardMarks.map(({ id: mark, Component }) => (
        <Component key={mark} id={id} />
      ))}
    </div>
  );
}

/** A card's details, a line each. One that is dragged away becomes a card of its own. */
export function DetailRows({ id }: { id: string }): ReactNode {
  const details = useProjectStore(useShallow(({ project }) => detailsOf(project, id)));
  return details.map((detail) => <DetailRow key={detail.id} detail={detail} />);
}

function DetailRow({ detail: { id, text } }: { detail: Requirement }): ReactNode {
  const isSelected = useSelection(({ cards }) => cards.has(id));
  const onPointerDown = (event: PointerEvent): void => {
    event.stopPropagation();
    onCardPointerDown(id, event);
  };
  return (
    <p
      data-requirement={id}
      aria-current={isSelected}
      title={text}
      className={styles.detail}
      onPointerDown={onPointerDown}
    >
      <CornerDownRight aria-hidden /> <CommentMark of="card" on={id} /> {text}
    </p>
  );
}

const STATUS_ICONS = { agreed: Handshake, disputed: MessageCircleWarning, deferred: Clock };

export function StatusIcon({ requirement: { status } }: { requirement: Requirement }): ReactNode {
  const t = useT();
  if (!status || status === 'proposed') return null;
  const Icon = STATUS_ICONS[status];
  return (
    <Icon role="img" aria-label={t(`status.${status}`)} className={styles[status]}>
      <title>{t(`status.${status}`)}</title>
    </Icon>
  );
}

export const ListedCard = memo(function ListedCard({ id, elementId }: CardProps): ReactNode {
  const card = useAssessment(id);
  if (!card) return null;
  return (
    <CardFrame requirement={card.requirement} elementId={elementId} className={styles.listed ?? ''}>
      <p className={styles.text}>{card.requirement.text}</p>
      <DetailRows id={id} />
      <div className={styles.foot}>
        <span className={styles.id}>
          <StatusIcon requirement={card.requirement} />
          <CommentMark of="card" on={id} />
          {id}
        </span>
        {!card.requirement.skip && <Suggestion card={card} />}
      </div>
    </CardFrame>
  );
});

/** The chip is solid when the suggestion is sure. Otherwise it is dashed and has a question mark. */
function Suggestion({ card }: { card: Assessment }): ReactNode {
  const t = useT();
  const { answer, guess } = card;
  const suggestion = useSuggestion(card);
  if (!suggestion) {
    const nature = guess.nature === 'vague' || guess.nature === 'other' ? guess.nature : 'none';
    return <Chip dashed>{t(`suggestion.${answer.best === 'split' ? 'split' : nature}`)}</Chip>;
  }
  const isSure = suggestion.sure;
  return (
    <Chip base={suggestion.base} dashed={!isSure} title={t(isSure ? 'suggestion.sure' : 'suggestion.unsure')}>
      {suggestion.name}
      {!isSure && '?'}
    </Chip>
  );
}

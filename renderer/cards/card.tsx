import { clsx } from 'clsx';
import { Clock, Handshake, MessageCircleWarning, ShieldCheck } from 'lucide-react';
import { memo, type PointerEvent, type ReactNode } from 'react';
import type { Assessment } from '../../core/rules/finding';
import type { Requirement } from '../../schemas/requirement';
import { features } from '../app/features';
import { runCommand } from '../commands/run-command';
import { markOf } from '../problems/problem-counts';
import { useAssessment } from '../store/analysis';
import { useT } from '../store/preferences';
import { selectCards, selectedCards, toggleCard, useSelection } from '../store/selection';
import { Chip, ToneIcon, toneClass } from '../ui/marks';
import styles from './card.module.css';
import { type CardProps, rangeTo } from './card-list';
import { openCardMenu } from './card-menu';
import { trackCardDrag, useDrag } from './drag';

function onCardPointerDown(id: string, event: PointerEvent): void {
  const isPrimaryButton = event.button === 0;
  if (isPrimaryButton && (event.ctrlKey || event.metaKey)) toggleCard(id);
  else if (isPrimaryButton && event.shiftKey) selectCards([...selectedCards(), ...rangeTo(id)], id);
  else {
    if (!useSelection.getState().cards.has(id)) selectCards([id]);
    if (isPrimaryButton) trackCardDrag(event.nativeEvent, () => selectCards([id]));
  }
}

interface Props {
  readonly requirement: Requirement;
  readonly elementId: string;
  readonly className: string;
  readonly children: ReactNode;
}

/** The wrapper around every card. It handles selection and dragging, and renders the features' marks. */
function CardFrame({ requirement: { id, text }, elementId, className, children }: Props): ReactNode {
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
      onPointerDown={(event) => onCardPointerDown(id, event)}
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

const STATUS_ICONS = { agreed: Handshake, disputed: MessageCircleWarning, deferred: Clock };

function StatusIcon({ requirement: { status } }: { requirement: Requirement }): ReactNode {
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
      <div className={styles.foot}>
        <span className={styles.id}>
          <StatusIcon requirement={card.requirement} />
          {id}
        </span>
        {!card.requirement.skip && <Suggestion card={card} />}
      </div>
    </CardFrame>
  );
});

/** The chip is solid when the suggestion is sure. Otherwise it is dashed and has a question mark. */
function Suggestion({ card: { answer, sure, guess } }: { card: Assessment }): ReactNode {
  const t = useT();
  if (answer.best === null)
    return (
      <Chip dashed>
        {t(`suggestion.${guess.nature === 'vague' || guess.nature === 'other' ? guess.nature : 'none'}`)}
      </Chip>
    );
  if (answer.best === 'split') return <Chip dashed>{t('suggestion.split')}</Chip>;
  return (
    <Chip base={answer.best} dashed={!sure} title={t(sure ? 'suggestion.sure' : 'suggestion.unsure')}>
      {answer.best}
      {!sure && '?'}
    </Chip>
  );
}

export const PlacedCard = memo(function PlacedCard({ id, elementId }: CardProps): ReactNode {
  const t = useT();
  const card = useAssessment(id);
  if (!card) return null;
  const mark = markOf(card);
  const isWaived = card.findings.some(({ waiver }) => waiver);
  return (
    <CardFrame
      requirement={card.requirement}
      elementId={elementId}
      className={clsx(styles.placed, mark && [toneClass(mark), styles[mark]])}
    >
      <p className={styles.text}>
        <span className={styles.id}>
          {mark && <ToneIcon tone={mark} label={mark === 'unknown' ? t('cards.unchecked') : undefined} />}
          <StatusIcon requirement={card.requirement} />
          {isWaived && <ShieldCheck role="img" aria-label={t('cards.waived')} />}
          {id}
        </span>{' '}
        {card.requirement.text}
      </p>
    </CardFrame>
  );
});

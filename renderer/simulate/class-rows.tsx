import { clsx } from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import { analyse } from '../../core/analysis/analyse';
import { lru } from '../../core/memoize';
import type { Assessment } from '../../core/rules/finding';
import { type ClassCards, cardsByClass } from '../../core/simulate/cards-by-class';
import type { Project } from '../../schemas/project';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { clearSelection, selectCards, useSelection } from '../store/selection';
import { Button } from '../ui/button';
import { ClassName, hueOf } from '../ui/marks';
import { WindowedList } from '../ui/windowed-list';
import styles from './class-rows.module.css';

const assessedCardsByClass = lru((project: Project) => cardsByClass(project, analyse(project).cards.values()));

export const useCardsByClass = (): readonly ClassCards<Assessment>[] => useProject(assessedCardsByClass);

export type SimulatedClass = ClassCards<Assessment>;

interface Props<Item> {
  /** Put the most important cards first in each group, because a long group starts collapsed. */
  readonly groups: readonly Item[];
  /** The grid's columns after the name. */
  readonly columns: string;
  /** One cell for each column, including the name column. */
  readonly heading: ReactNode;
  classCells(group: Item): ReactNode;
  cardCells(card: Assessment, group: SimulatedClass, isSelected: boolean): ReactNode;
}

type ClassListRow<Item> = { readonly group: Item } & (
  | { type: 'class' }
  | { type: 'fold' }
  | { type: 'card'; card: Assessment }
);

const CARDS_WHEN_COLLAPSED = 4;

function rowsOf<Item extends SimulatedClass>(
  group: Item,
  isOpen: boolean,
  selected: string | undefined,
): ClassListRow<Item>[] {
  const isLong = group.cards.length > CARDS_WHEN_COLLAPSED + 2;
  const shown = group.cards.filter(
    ({ requirement }, index) => !isLong || isOpen || index < CARDS_WHEN_COLLAPSED || requirement.id === selected,
  );
  const cards = shown.map((card): ClassListRow<Item> => ({ type: 'card', group, card }));
  const fold: ClassListRow<Item>[] = isLong ? [{ type: 'fold', group }] : [];
  return [{ type: 'class', group }, ...(isOpen ? [...fold, ...cards] : [...cards, ...fold])];
}

/** A row for each class, and under it a row for each of its cards, in shared columns. */
export function ClassRows<Item extends SimulatedClass>({
  groups,
  columns,
  heading,
  classCells,
  cardCells,
}: Props<Item>): ReactNode {
  const t = useT();
  const selected = useSelection(({ current }) => current);
  const [opened, setOpened] = useState<readonly string[]>([]);
  const rows = useMemo(
    () => groups.flatMap((group) => rowsOf(group, opened.includes(group.holder.id), selected)),
    [groups, opened, selected],
  );

  const draw = (row: ClassListRow<Item>): ReactNode => {
    const { holder, facts, cards } = row.group;
    if (row.type === 'class') {
      return (
        <div className={clsx(styles.row, styles.class)} style={hueOf(facts.family)} data-simulated={holder.id}>
          <h3 title={`${holder.name} · ${holder.base}`}>
            <ClassName base={facts.family}>{holder.name}</ClassName>
          </h3>
          {classCells(row.group)}
        </div>
      );
    }
    if (row.type === 'fold') {
      const isOpen = opened.includes(holder.id);
      const toggle = (): void => setOpened(isOpen ? opened.filter((id) => id !== holder.id) : [...opened, holder.id]);
      return (
        <Button small look="quiet" className={styles.fold} aria-expanded={isOpen} onClick={toggle}>
          {isOpen ? t('simulate.show-fewer') : t('simulate.show-all', { count: cards.length })}
        </Button>
      );
    }
    const { id, text } = row.card.requirement;
    const isSelected = id === selected;
    return (
      <div
        className={clsx(styles.row, styles.card, isSelected && styles.selected)}
        style={hueOf(facts.family)}
        data-requirement={id}
      >
        <button
          type="button"
          title={text}
          aria-pressed={isSelected}
          onClick={() => (isSelected ? clearSelection() : selectCards([id]))}
        >
          <small>{id}</small> {text}
        </button>
        {cardCells(row.card, row.group, isSelected)}
      </div>
    );
  };

  return (
    <div className={styles.table} style={{ '--columns': columns }}>
      <div className={styles.heading}>
        <div className={styles.row}>{heading}</div>
      </div>
      <WindowedList
        className={styles.rows}
        tabIndex={0}
        items={rows}
        rowHeight={28}
        reveal={rows.findIndex((row) => row.type === 'card' && row.card.requirement.id === selected)}
        keyOf={(row) => `${row.type} ${row.type === 'card' ? row.card.requirement.id : row.group.holder.id}`}
      >
        {draw}
      </WindowedList>
    </div>
  );
}

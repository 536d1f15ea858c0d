import { clsx } from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import type { Assessment } from '../../core/judge/analysis';
import type { Holding } from '../../core/simulate/holdings';
import { useT } from '../store/preferences';
import { clearSelection, selectCards, useSelection } from '../store/selection';
import { Button } from '../ui/button';
import { hueOf } from '../ui/hue';
import { ClassName } from '../ui/marks';
import { WindowedList } from '../ui/windowed-list';
import styles from './class-rows.module.css';

export type Group = Holding<Assessment>;

interface Props<Item> {
  /** Put the most important cards first in each group, because a long group starts collapsed. */
  readonly groups: readonly Item[];
  /** The grid's columns after the name. */
  readonly columns: string;
  /** One cell for each column, including the name column. */
  readonly heading: ReactNode;
  classCells(group: Item): ReactNode;
  cardCells(card: Assessment, group: Group, isSelected: boolean): ReactNode;
}

type Row<Item> = { readonly group: Item } & ({ type: 'class' } | { type: 'fold' } | { type: 'card'; card: Assessment });

const FOLDED = 4;

function rowsOf<Item extends Group>(group: Item, isOpen: boolean, selected: string | undefined): Row<Item>[] {
  const isLong = group.cards.length > FOLDED + 2;
  const shown = group.cards.filter(
    ({ requirement }, index) => !isLong || isOpen || index < FOLDED || requirement.id === selected,
  );
  const cards = shown.map((card): Row<Item> => ({ type: 'card', group, card }));
  const fold: Row<Item>[] = isLong ? [{ type: 'fold', group }] : [];
  return [{ type: 'class', group }, ...(isOpen ? [...fold, ...cards] : [...cards, ...fold])];
}

/** A row for each class, and under it a row for each of its cards, in shared columns. */
export function ClassRows<Item extends Group>({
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

  const draw = (row: Row<Item>): ReactNode => {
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

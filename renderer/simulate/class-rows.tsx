import { clsx } from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import { analyse } from '../../core/analysis/analyse';
import { lru } from '../../core/memoize';
import { classOf } from '../../core/project/classes';
import { lineageOf } from '../../core/project/hierarchy';
import { mainCardOf } from '../../core/project/requirements';
import type { Assessment } from '../../core/rules/finding';
import { type ClassCards, cardsByClass, onMaps } from '../../core/simulate/cards-by-class';
import type { Project } from '../../schemas/project';
import { useChosenMap } from '../store/map';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { clearSelection, selectCards, useSelection } from '../store/selection';
import { Button } from '../ui/button';
import { ClassName, hueOf } from '../ui/marks';
import { WindowedList } from '../ui/windowed-list';
import styles from './class-rows.module.css';

export interface SimulatedClass extends ClassCards<Assessment> {
  /** The cards of its ancestors, the nearest first. */
  readonly inherited: readonly Assessment[];
}

const assessedCardsByClass = lru((project: Project): SimulatedClass[] => {
  const groups = cardsByClass(project, analyse(project).cards.values());
  const cardsOf = new Map(groups.map(({ holder, cards }) => [holder, cards]));
  return groups.map((group) => ({
    ...group,
    inherited: lineageOf(project, group.holder)
      .slice(1)
      .flatMap((ancestor) => cardsOf.get(ancestor) ?? []),
  }));
});

export const useAllCardsByClass = (): readonly SimulatedClass[] => useProject(assessedCardsByClass);

/** The classes on the chosen map. */
export function useCardsByClass(): readonly SimulatedClass[] {
  const project = useProject();
  const map = useChosenMap();
  return useMemo(() => onMaps(project, assessedCardsByClass(project), map), [project, map]);
}

interface Props<Item> {
  /** Put the most important cards first in each group, because a long group starts collapsed. */
  readonly groups: readonly Item[];
  /** Turn this off on a page that lists no cards. */
  readonly foldsEmpty?: boolean;
  /** The grid's columns after the name. */
  readonly columns: string;
  /** One cell for each column, including the name column. */
  readonly heading: ReactNode;
  classCells(group: Item): ReactNode;
  cardCells(card: Assessment, group: Item, isSelected: boolean): ReactNode;
}

type ClassListRow<Item> =
  | { readonly type: 'empty-classes' }
  | { readonly type: 'class' | 'fold' | 'inherited'; readonly group: Item }
  | { readonly type: 'card' | 'inherited-card'; readonly group: Item; readonly card: Assessment };

/** Up to this many classes are all listed. In a longer list, those without cards are folded away. */
const CLASSES_ALWAYS_LISTED = 12;

/** The key under which a fold is remembered as open. */
const foldKey = (type: string, id = ''): string => `${type} ${id}`;

const CARDS_WHEN_COLLAPSED = 4;

function rowsOf<Item extends SimulatedClass>(
  group: Item,
  opened: readonly string[],
  selected: string | undefined,
): ClassListRow<Item>[] {
  const isOpen = opened.includes(foldKey('fold', group.holder.id));
  const isLong = group.cards.length > CARDS_WHEN_COLLAPSED + 2;
  const shown = group.cards.filter(
    ({ requirement }, index) => !isLong || isOpen || index < CARDS_WHEN_COLLAPSED || requirement.id === selected,
  );
  const cards = shown.map((card): ClassListRow<Item> => ({ type: 'card', group, card }));
  const fold: ClassListRow<Item>[] = isLong ? [{ type: 'fold', group }] : [];
  const inherited: ClassListRow<Item>[] = group.inherited.length > 0 ? [{ type: 'inherited', group }] : [];
  const inheritedCards = opened.includes(foldKey('inherited', group.holder.id))
    ? group.inherited.map((card): ClassListRow<Item> => ({ type: 'inherited-card', group, card }))
    : [];
  return [
    { type: 'class', group },
    ...(isOpen ? [...fold, ...cards] : [...cards, ...fold]),
    ...inherited,
    ...inheritedCards,
  ];
}

/** A row for each class, and under it a row for each of its cards, in shared columns. */
export function ClassRows<Item extends SimulatedClass>({
  groups,
  foldsEmpty = true,
  columns,
  heading,
  classCells,
  cardCells,
}: Props<Item>): ReactNode {
  const t = useT();
  const project = useProject();
  const current = project.requirements.get(useSelection((state) => state.current) ?? '');
  // A detail has no row of its own, and shares its card's.
  const selected = current && mainCardOf(project, current).id;
  const [opened, setOpened] = useState<readonly string[]>([]);
  const { rows, emptyCount } = useMemo(() => {
    const isFolded = ({ cards, inherited }: Item): boolean =>
      foldsEmpty && groups.length > CLASSES_ALWAYS_LISTED && cards.length + inherited.length === 0;
    const empty = groups.filter(isFolded);
    const listed = (some: readonly Item[]): ClassListRow<Item>[] =>
      some.flatMap((group) => rowsOf(group, opened, selected));
    const all = listed(groups.filter((group) => !isFolded(group)));
    if (empty.length > 0)
      all.push({ type: 'empty-classes' }, ...listed(opened.includes(foldKey('empty-classes')) ? empty : []));
    return { rows: all, emptyCount: empty.length };
  }, [groups, foldsEmpty, opened, selected]);

  const foldButton = (key: string, whenClosed: string, whenOpen: string): ReactNode => {
    const isOpen = opened.includes(key);
    const toggle = (): void => setOpened(isOpen ? opened.filter((each) => each !== key) : [...opened, key]);
    return (
      <Button small look="quiet" className={styles.fold} aria-expanded={isOpen} onClick={toggle}>
        {isOpen ? whenOpen : whenClosed}
      </Button>
    );
  };
  const draw = (row: ClassListRow<Item>): ReactNode => {
    if (row.type === 'empty-classes') {
      return foldButton(foldKey(row.type), t('simulate.show-empty', { count: emptyCount }), t('simulate.hide-empty'));
    }
    const { holder, facts, cards, inherited } = row.group;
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
    if (!('card' in row)) {
      const key = foldKey(row.type, holder.id);
      return row.type === 'fold'
        ? foldButton(key, t('simulate.show-all', { count: cards.length }), t('simulate.show-fewer'))
        : foldButton(key, t('simulate.show-inherited', { count: inherited.length }), t('simulate.hide-inherited'));
    }
    const origin = row.type === 'inherited-card' && classOf(project, row.card.requirement);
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
          <small>{id}</small> {origin && <small className={styles.origin}>{origin.name} · </small>}
          {text}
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
        keyOf={(row) =>
          JSON.stringify([row.type, 'group' in row && row.group.holder.id, 'card' in row && row.card.requirement.id])
        }
      >
        {draw}
      </WindowedList>
    </div>
  );
}

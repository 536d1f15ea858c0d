// biome-ignore-all lint/a11y/useSemanticElements: a table's own layout cannot place windowed rows
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and names its active cell
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid hears the keys for all of its cells

import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight } from 'lucide-react';
import { type MouseEvent, type PointerEvent, type ReactNode, useEffect, useId, useMemo, useRef } from 'react';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { Chip, ClassName, ToneIcon } from '../ui/marks';
import { CellEditor } from './cell-editor';
import { type CellContext, COLUMNS, type ColumnId, type GridColumn } from './columns';
import styles from './grid.module.css';
import type { CardRow, GroupRow, TableRow } from './rows';
import { sortBy, toggleGroup, useTableState } from './table-state';
import { useClipboard } from './use-clipboard';
import { type CellPosition, cardsOf, HEADER_ROW, useCursor } from './use-cursor';

const ROW_HEIGHT = 42;
const HEADER_HEIGHT = 30;

interface Props {
  readonly rows: readonly TableRow[];
  readonly columns: readonly ColumnId[];
  /** The id of the text that says which keys do what. */
  readonly describedBy: string;
}

export function Grid({ rows, columns, describedBy }: Props): ReactNode {
  const t = useT();
  const project = useProject();
  const selection = useSelection();
  const sort = useTableState((state) => state.sort);
  const cursor = useCursor(rows, columns);
  const grid = useRef<HTMLDivElement>(null);
  useClipboard(grid, cursor.range, { cards: cardsOf(rows), columns });
  const pressed = useRef<CellPosition>(undefined);
  const prefix = useId();
  const { range } = cursor;
  const rangeCards = new Set(range.cards.length * range.columns.length > 1 ? range.cards : []);
  const isOnGroup = rows[cursor.row]?.type === 'group';
  const activeId = `${prefix}${cursor.row}-${isOnGroup ? 'group' : cursor.column}`;
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => grid.current,
    estimateSize: () => ROW_HEIGHT,
    // The active row stays in the DOM when scrolled out of view, because screen readers and the cell editor need it.
    rangeExtractor: useMemo(
      () => (visible) =>
        [...new Set([...defaultRangeExtractor(visible), Math.max(0, cursor.row)])].sort((a, b) => a - b),
      [cursor.row],
    ),
    overscan: 4,
    useFlushSync: false,
  });
  useEffect(() => {
    const cell = document.getElementById(activeId);
    (cell?.classList.contains(styles.group ?? '') ? cell.firstElementChild : cell)?.scrollIntoView({
      block: 'nearest',
      inline: 'nearest',
    });
  }, [activeId]);

  const cellProps = (row: number, column: ColumnId | 'group', className?: string): object => {
    const id = `${prefix}${row}-${column}`;
    return { id, className: clsx(styles.cell, className, id === activeId && styles.active) };
  };
  const pointerHandlers = (row: number, column?: ColumnId): object => ({
    // Clicks in a cell's menu bubble here through the React portal, so they are ignored while editing.
    onClick: (event: MouseEvent) => !cursor.editing && cursor.click(row, column, event),
    onPointerDown({ button }: PointerEvent) {
      pressed.current = button === 0 && !cursor.editing ? { row, column } : undefined;
    },
    // Dragging selects from the cell where the button went down to the cell under the pointer.
    onPointerEnter({ buttons }: PointerEvent) {
      if (buttons !== 1) pressed.current = undefined;
      else if (pressed.current && column) cursor.drag(pressed.current, { row, column });
    },
    onDoubleClick: () => !cursor.editing && cursor.activate(),
  });

  const groupCell = (group: GroupRow, index: number): ReactNode => (
    <div
      role="gridcell"
      aria-colspan={columns.length}
      aria-expanded={!group.folded}
      {...cellProps(index, 'group', styles.group)}
      {...pointerHandlers(index)}
    >
      <GroupHeading group={group} />
    </div>
  );
  const cardCells = ({ card }: CardRow, index: number): ReactNode =>
    columns.map((column) => (
      <div
        key={column}
        role="gridcell"
        aria-readonly={!COLUMNS[column].editor}
        data-column={column}
        {...cellProps(index, column, clsx(rangeCards.has(card) && range.columns.includes(column) && styles.inRange))}
        {...pointerHandlers(index, column)}
      >
        <CellContent column={COLUMNS[column]} subject={{ project, card, t }} />
        {cursor.editing && cursor.row === index && cursor.column === column && (
          <CellEditor
            column={column}
            subject={{ project, card, t }}
            selected={range.cards}
            isTyped={cursor.editing.isTyped}
            onStep={cursor.step}
            onDone={(refocus) => {
              cursor.stopEditing();
              if (refocus) grid.current?.focus();
            }}
          />
        )}
      </div>
    ));

  const widths = columns.map((id) => COLUMNS[id]);
  return (
    <div
      ref={grid}
      role="grid"
      tabIndex={0}
      className={styles.grid}
      style={{
        '--columns': widths
          .map(({ width, grows }) => (grows ? `minmax(${width}px, ${width}fr)` : `${width}px`))
          .join(' '),
        '--width': `${widths.reduce((sum, { width }) => sum + width, 0)}px`,
        '--header': `${HEADER_HEIGHT}px`,
      }}
      aria-label={t('table.grid')}
      aria-describedby={describedBy}
      aria-multiselectable
      aria-rowcount={rows.length + 1}
      aria-activedescendant={activeId}
      onKeyDown={cursor.onKeyDown}
    >
      <div role="row" aria-rowindex={1} className={clsx(styles.row, styles.header)}>
        {columns.map((column) => (
          <div
            key={column}
            role="columnheader"
            aria-sort={sort?.column === column ? (sort.descending ? 'descending' : 'ascending') : undefined}
            {...cellProps(HEADER_ROW, column)}
            onClick={() => {
              cursor.click(HEADER_ROW, column, {});
              sortBy(column);
            }}
          >
            {t(`contract.column.${column}`)}
            {sort?.column === column && (sort.descending ? <ArrowDown aria-hidden /> : <ArrowUp aria-hidden />)}
          </div>
        ))}
      </div>
      <div role="rowgroup" className={styles.body} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          if (!row) return undefined;
          const id = row.type === 'card' ? row.card.requirement.id : undefined;
          const holder = row.type === 'group' ? row.holder : undefined;
          return (
            <div
              key={row.key}
              role="row"
              aria-rowindex={index + 2}
              aria-selected={id === undefined ? holder && holder.id === selection.classId : selection.cards.has(id)}
              data-requirement={id}
              className={styles.row}
              style={{ top: start, height: ROW_HEIGHT }}
            >
              {row.type === 'card' ? cardCells(row, index) : groupCell(row, index)}
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** Unset values are faint and guesses are dashed. Guesses and proposals also get hidden text for screen readers. */
function CellContent({ column, subject }: { column: GridColumn; subject: CellContext }): ReactNode {
  const { text, unset, base, tone } = column.content(subject);
  if (!text) return undefined;
  const remark = (unset === 'guess' || unset === 'proposed') && !base && (
    <span className={styles.spoken}> ({subject.t(`table.${unset}`)})</span>
  );
  if (unset === 'guess') {
    return (
      <Chip base={base} dashed title={subject.t('table.guess')}>
        {text}
        {remark}
      </Chip>
    );
  }
  return (
    <span className={clsx(styles.text, unset && styles.faint, column.code && styles.code)} title={text}>
      {tone && <ToneIcon tone={tone} />} {base ? <ClassName base={base}>{text}</ClassName> : text}
      {remark}
    </span>
  );
}

function GroupHeading({ group: { key, title, holder, cards, folded } }: { group: GroupRow }): ReactNode {
  const t = useT();
  const Chevron = folded ? ChevronRight : ChevronDown;
  const errors = cards
    .flatMap(({ findings }) => findings)
    .filter(({ severity, waiver }) => severity === 'error' && !waiver);
  const facts = [holder?.base, holder?.owner, t('table.count', { count: cards.length })];
  return (
    <span className={styles.heading}>
      <Chevron aria-hidden onClick={() => toggleGroup(key)} onDoubleClick={(event) => event.stopPropagation()} />
      {holder ? <ClassName base={holder.base}>{title}</ClassName> : <strong>{title}</strong>}
      <span className={styles.faint}>{facts.filter(Boolean).join(' · ')}</span>
      {errors.length > 0 && (
        <span>
          <ToneIcon tone="error" /> {errors.length}
        </span>
      )}
    </span>
  );
}

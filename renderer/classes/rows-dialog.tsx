import { Plus, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import { unlessEmpty } from '../../core/collections';
import { columnsOf } from '../../core/contract/table-columns';
import {
  assertRowNames,
  type CellPosition,
  newRow,
  pasteRows,
  type TableRow,
  withValue,
} from '../../core/edits/table-rows';
import { classNamesOf } from '../../core/project/class-names';
import { classById } from '../../core/project/classes';
import { pastedCells } from '../../formats/sheet/clipboard-cells';
import { dataTableCsv } from '../../formats/write/cpp/data-table';
import { message } from '../../messages/translator';
import type { ProjectClass } from '../../schemas/project-class';
import { host } from '../host/host';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { openLiveDialog } from '../ui/live-dialog';
import { Hint, Row } from '../ui/section';
import { classSubject } from './class-subject';
import styles from './classes.module.css';

export function editRows(table: ProjectClass): Promise<unknown> {
  return openLiveDialog<ProjectClass, never>(classSubject(table), (found, close) => (
    <RowsDialog table={found} close={close} />
  ));
}

/** A cell is committed when it loses the focus, so each change starts from the rows as they are by then. */
function changeRows(id: string, change: (rows: readonly TableRow[]) => TableRow[]): void {
  void attempt(() => {
    const rows = change(classById(currentProject(), id)?.rows ?? []);
    edit({ type: 'change-class', change: { id, rows: unlessEmpty(rows) ?? null } });
  });
}

async function saveCsv(table: ProjectClass): Promise<void> {
  const project = currentProject();
  const stem = classNamesOf(project).get(table)?.slice(1) ?? table.name;
  const name = await host.saveFile(dataTableCsv({ stem, projectClass: table }, columnsOf(project, table)));
  if (name !== undefined) notify(message('rows.saved', { name }));
}

function RowsDialog({ table, close }: { table: ProjectClass; close(): void }): ReactNode {
  const t = useT();
  const columns = columnsOf(useProject(), table);
  const { id, rows = [] } = table;
  const focused = useRef<CellPosition>(undefined);
  const body = useRef<HTMLTableSectionElement>(null);
  const addRow = (): void => {
    flushSync(() => changeRows(id, (all) => [...all, newRow(all)]));
    const name = body.current?.lastElementChild?.querySelector('input');
    name?.focus();
    name?.select();
  };
  const stored = new Set(rows.flatMap(({ values }) => Object.keys(values)));
  const unused = [...stored].filter((each) => !columns.some(({ key }) => key === each));

  const changeRow = (index: number, change: (row: TableRow) => TableRow): void =>
    changeRows(id, (before) => {
      const after = before.map((row, at) => (at === index ? change(row) : row));
      assertRowNames(after, before);
      return after;
    });

  // Outside a text field, a paste goes to the body and not to the dialog.
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const cells = pastedCells(event.clipboardData?.getData('text/plain') ?? '');
    const field = event.target instanceof HTMLInputElement ? event.target : undefined;
    if (field && cells.flat().length < 2) return;
    event.preventDefault();
    const start = (field && focused.current) || { row: rows.length, column: 0 };
    field?.blur();
    changeRows(id, (before) => {
      const { rows: after, leftOut } = pasteRows(before, columns, start, cells);
      if (leftOut > 0) notify(message('rows.left-out', { count: leftOut }), { tone: 'warning' });
      return after;
    });
    field?.focus();
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('paste', (event) => onPaste(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const focusOn = (row: number, column: number) => (): void => {
    focused.current = { row, column };
  };

  const actions = (
    <>
      <Button disabled={rows.length === 0} onClick={() => attempt(() => saveCsv(table))}>
        {t('rows.save')}
      </Button>
      <Button look="primary" onClick={() => close()}>
        {t('rows.done')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('rows.of', { name: table.name })} size="medium" actions={actions}>
      <Hint>{t(columns.length > 0 ? 'rows.paste' : 'rows.no-columns')}</Hint>
      <div className={styles.rows}>
        <table>
          <thead>
            <tr>
              <th>{t('rows.name')}</th>
              {columns.map(({ symbol, type }) => (
                <th key={symbol}>
                  {symbol} <span className={styles.label}>{type}</span>
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody ref={body}>
            {rows.map(({ name, values }, index) => (
              <tr key={index}>
                <td>
                  <TextField
                    aria-label={t('rows.name')}
                    value={name}
                    onFocus={focusOn(index, 0)}
                    onCommit={(typed) => changeRow(index, (row) => ({ ...row, name: typed.trim() }))}
                  />
                </td>
                {columns.map(({ symbol, key, value }, column) => (
                  <td key={symbol}>
                    <TextField
                      aria-label={t('rows.cell', { row: name, column: symbol })}
                      value={Object.hasOwn(values, key) ? (values[key] ?? '') : ''}
                      placeholder={value}
                      onFocus={focusOn(index, column + 1)}
                      onCommit={(typed) => changeRow(index, (row) => withValue(row, key, typed))}
                    />
                  </td>
                ))}
                <td>
                  <IconButton
                    icon={X}
                    label={t('rows.remove', { name })}
                    onClick={() => changeRows(id, (all) => all.toSpliced(index, 1))}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Row>
        <Button icon={Plus} onClick={addRow}>
          {t('rows.add')}
        </Button>
      </Row>
      {unused.length > 0 && <Hint>{t('rows.unused', { names: unused.join(', ') })}</Hint>}
    </Dialog>
  );
}

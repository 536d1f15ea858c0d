import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { Assessment } from '../../core/rules/finding';
import { message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { isComposing } from '../commands/keys';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { LongTextField } from '../ui/fields';
import { ClassName, ToneIcon } from '../ui/marks';
import { Menu, MenuItem } from '../ui/menu';
import { commitDraft } from '../ui/use-draft';
import { type CellContext, type ChoiceEditor, COLUMNS, type ColumnId } from './columns';
import styles from './grid.module.css';
import { writeCells } from './write-cells';

interface CellEditorProps {
  readonly column: ColumnId;
  readonly subject: CellContext;
  /** The selected rows that are shown. */
  readonly selected: readonly Assessment[];
  /** Typing opened the editor, so it is a text field even where Enter opens a menu. */
  readonly isTyped: boolean;
  /** `refocus` is false when the user has moved the focus elsewhere. */
  onDone(refocus: boolean): void;
  /** Called after `onDone`, if the key that ended the edit also moves to another cell. */
  onStep(rows: number, columns: number): void;
}

const ROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** A text field or a menu, shown over the cell being edited. */
export function CellEditor({ column, subject, selected, isTyped, onDone, onStep }: CellEditorProps): ReactNode {
  const { editor, content } = COLUMNS[column];
  const { t, card } = subject;
  const [targets] = useState(() => (editor?.allowsBulkEdit ? selected : [card]).map(({ requirement }) => requirement));
  const isWritten = useRef(false);
  const ids = targets.map(({ id }) => id);
  const isBulk = ids.length > 1;
  const title = t(`contract.column.${column}`);
  const label = isBulk ? t('table.change-title', { column: title, count: ids.length }) : `${title} ${ids[0]}`;
  if (!editor) return undefined;
  if (editor.type === 'text' || isTyped) {
    const was = editor.type === 'text' ? content(subject).text : '';
    const textInBulk = isBulk && editor.type === 'text' ? editor.textInBulk : undefined;
    const write = (typed: string): void => {
      isWritten.current = true;
      writeCells(targets.map((each) => ({ id: each.id, column, text: textInBulk?.(each, typed, was) ?? typed })));
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, shiftKey, nativeEvent } = event;
      const rows = isTyped ? ROW_STEPS[key] : undefined;
      const isStep = key === 'Tab' || rows !== undefined;
      if (isComposing(nativeEvent) || !(isStep || (key === 'Enter' && !shiftKey))) return;
      commitDraft();
      // The other rows take the value even if this cell already had it.
      if (isBulk && was && !isWritten.current && (isTyped || !isStep)) write(was);
      if (!isStep) return;
      event.preventDefault();
      onDone(true);
      onStep(rows ?? 0, rows ? 0 : shiftKey ? -1 : 1);
    };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what happens in the field inside
      <div className={styles.editor} onBlur={() => onDone(false)} onKeyDown={onKeyDown}>
        <LongTextField
          autoFocus
          aria-label={label}
          value={was}
          onFocus={({ target }) => target.select()}
          onCommit={write}
          onDone={() => onDone(true)}
        />
      </div>
    );
  }
  return (
    <Menu
      open
      onOpenChange={() => onDone(true)}
      trigger={<button type="button" className={styles.anchor} tabIndex={-1} aria-label={label} />}
    >
      <ChoiceItems column={column} editor={editor} subject={subject} ids={ids} />
    </Menu>
  );
}

interface ChoiceItemsProps {
  readonly column: ColumnId;
  readonly editor: ChoiceEditor;
  readonly subject: CellContext;
  readonly ids: readonly string[];
}

function ChoiceItems({ column, editor, subject, ids }: ChoiceItemsProps): ReactNode {
  return editor.choices(subject, ids.length === 1).map(({ label, base, verdict, checked, edits }, index) => (
    <MenuItem
      key={index}
      checked={ids.length === 1 ? checked : undefined}
      onSelect={() => commitChoice(column, ids, edits)}
    >
      {base ? <ClassName base={base}>{label}</ClassName> : label}
      {verdict && (
        <span className={styles.verdict}>
          {verdict.text} <ToneIcon tone={verdict.tone} />
        </span>
      )}
    </MenuItem>
  ));
}

/** Applies a menu's choice as one undo step. A bulk edit shows a notice, since most of its rows may be off screen. */
function commitChoice(
  column: ColumnId,
  ids: readonly string[],
  editsOf: (project: Project, ids: readonly string[]) => Edit | Edit[],
): void {
  if (!edit(editsOf(currentProject(), ids))) return;
  if (ids.length > 1)
    notify(message('table.changed', { column: currentT()(`contract.column.${column}`), count: ids.length }));
}

import { type ReactNode, useState } from 'react';
import { message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { selectedCards } from '../store/selection';
import { LongTextField } from '../ui/fields';
import { ClassName, ToneIcon } from '../ui/marks';
import { Menu, MenuItem } from '../ui/menu';
import { type CellContext, type ChoiceEditor, COLUMNS, type ColumnId } from './columns';
import styles from './grid.module.css';

interface CellEditorProps {
  readonly column: ColumnId;
  readonly subject: CellContext;
  /** `refocus` is false when the user has moved the focus elsewhere. */
  onDone(refocus: boolean): void;
}

/** A text field or a menu, shown over the cell being edited. */
export function CellEditor({ column, subject, onDone }: CellEditorProps): ReactNode {
  const { editor, content } = COLUMNS[column];
  const { t, card } = subject;
  const [ids] = useState(() => editTargets(column, card.requirement.id));
  const title = t(`contract.column.${column}`);
  const label = ids.length > 1 ? t('table.change-title', { column: title, count: ids.length }) : `${title} ${ids[0]}`;
  if (!editor) return undefined;
  if (editor.type === 'text') {
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only hears that the field inside has lost the focus
      <div className={styles.editor} onBlur={() => onDone(false)}>
        <LongTextField
          autoFocus
          aria-label={label}
          value={content(subject).text}
          onFocus={({ target }) => target.select()}
          onCommit={(text) => commitCell(column, ids, (project) => editor.edits(project, ids, text))}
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
      onSelect={() => commitCell(column, ids, edits)}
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

/** The ids of the cards that an edit in this card's cell applies to. */
function editTargets(column: ColumnId, id: string): string[] {
  const selected = selectedCards();
  return COLUMNS[column].editor?.allowsBulkEdit && selected.includes(id) ? selected : [id];
}

/** Applies an edit as one undo step. A bulk edit shows a notice, since most of its rows may be off screen. */
function commitCell(
  column: ColumnId,
  ids: readonly string[],
  editsOf: (project: Project, ids: readonly string[]) => Edit | Edit[],
): void {
  if (!edit(editsOf(currentProject(), ids))) return;
  if (ids.length > 1)
    notify(message('table.changed', { column: currentT()(`contract.column.${column}`), count: ids.length }));
}

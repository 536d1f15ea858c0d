import { type ReactNode, useState } from 'react';
import { LongTextField } from '../ui/fields';
import { Menu } from '../ui/menu';
import { ChoiceItems } from './choice-items';
import type { Subject } from './column';
import { COLUMNS, type ColumnId } from './columns';
import { commitCell, editedWith } from './commit-cell';
import styles from './grid.module.css';

interface Props {
  readonly column: ColumnId;
  readonly subject: Subject;
  /** `refocus` is false when the user has moved the focus elsewhere. */
  onDone(refocus: boolean): void;
}

/** A text field or a menu, shown over the cell being edited. */
export function CellEditor({ column, subject, onDone }: Props): ReactNode {
  const { editor, content } = COLUMNS[column];
  const { t, card } = subject;
  const [ids] = useState(() => editedWith(column, card.requirement.id));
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

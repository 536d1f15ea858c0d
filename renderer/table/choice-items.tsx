import type { ReactNode } from 'react';
import { ClassName, ToneIcon } from '../ui/marks';
import { MenuItem } from '../ui/menu';
import type { ChoiceEditor, Subject } from './column';
import type { ColumnId } from './columns';
import { commitCell } from './commit-cell';
import styles from './grid.module.css';

interface Props {
  readonly column: ColumnId;
  readonly editor: ChoiceEditor;
  readonly subject: Subject;
  readonly ids: readonly string[];
}

export function ChoiceItems({ column, editor, subject, ids }: Props): ReactNode {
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

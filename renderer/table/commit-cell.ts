import { message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { selectedCards } from '../store/selection';
import { COLUMNS, type ColumnId } from './columns';

/** The ids of the cards that an edit in this card's cell applies to. */
export function editedWith(column: ColumnId, id: string): string[] {
  const selected = selectedCards();
  return COLUMNS[column].editor?.allowsBulkEdit && selected.includes(id) ? selected : [id];
}

/** Applies an edit as one undo step. A bulk edit shows a notice, since most of its rows may be off screen. */
export function commitCell(
  column: ColumnId,
  ids: readonly string[],
  editsOf: (project: Project, ids: readonly string[]) => Edit | Edit[],
): void {
  if (!edit(editsOf(currentProject(), ids))) return;
  if (ids.length > 1)
    notify(message('table.changed', { column: currentT()(`contract.column.${column}`), count: ids.length }));
}

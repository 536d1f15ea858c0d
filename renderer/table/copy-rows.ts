import type { Assessment } from '../../core/judge/analysis';
import { clipboardTable } from '../../formats/write/tables/clipboard-table';
import { pastable } from '../../formats/write/tables/tables';
import { currentT } from '../store/preferences';
import { currentProject } from '../store/project';
import { useSelection } from '../store/selection';
import { copyText } from '../ui/copy-text';
import { COLUMNS, type ColumnId } from './columns';

/** Copies the table as it is shown, or its selected rows if there are several. */
export function copyRows(shown: readonly Assessment[], ids: readonly ColumnId[]): Promise<void> {
  const [project, t, { cards: selected }] = [currentProject(), currentT(), useSelection.getState()];
  const cards = selected.size > 1 ? shown.filter(({ requirement }) => selected.has(requirement.id)) : shown;
  const rows = cards.map((card) => ({
    cells: ids.map((id) => {
      const { text, unset, base } = COLUMNS[id].content({ project, card, t });
      return text && unset === 'guess' && !base ? t('contract.guess', { value: text }) : text;
    }),
  }));
  const columns = ids.map((id) => ({ title: t(`contract.column.${id}`), width: COLUMNS[id].width }));
  const { text, html } = clipboardTable(pastable({ type: 'table', title: t('table.grid'), columns, rows }));
  return copyText(text, html);
}

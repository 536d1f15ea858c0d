import { Columns3, Copy, PenLine, Plus, SquarePlus } from 'lucide-react';
import { type ReactNode, useDeferredValue, useId, useMemo } from 'react';
import { NewCard } from '../cards/new-card';
import { runCommand } from '../commands/run-command';
import { Inspector } from '../inspector/inspector';
import { Problems } from '../problems/problems';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button, IconButton } from '../ui/button';
import { Empty } from '../ui/empty';
import { SearchField, Select } from '../ui/fields';
import { useFocusOnRequest } from '../ui/focus-request';
import { Menu, MenuItem } from '../ui/menu';
import { COLUMN_IDS } from './columns';
import { copyRows } from './copy-rows';
import { FilterButton } from './filter-button';
import { Grid } from './grid';
import { isFiltered, rowsOf } from './rows';
import { clearFilters, GROUPINGS, toggleColumn, useTableState } from './table-state';
import styles from './table-view.module.css';

const OPTIONAL_COLUMNS = COLUMN_IDS.filter((id) => id !== 'id' && id !== 'text');

export function TableView(): ReactNode {
  const t = useT();
  const project = useProject();
  const state = useTableState();
  const deferredState = useDeferredValue(state);
  const { rows, cards } = useMemo(() => rowsOf(project, deferredState, t), [project, deferredState, t]);
  const columns = COLUMN_IDS.filter((id) => !state.hidden.has(id));
  const total = project.requirements.size;
  const keysId = useId();
  return (
    <div className={styles.view}>
      <div className={styles.table}>
        <div className={styles.tools}>
          <SearchField
            ref={useFocusOnRequest<HTMLInputElement>('table-search')}
            className={styles.search}
            label={t('table.search')}
            value={state.search}
            onChange={({ target }) => useTableState.setState({ search: target.value })}
          />
          <FilterButton />
          <Select
            aria-label={t('table.group')}
            value={state.grouping}
            options={GROUPINGS.map((value) => ({ value, label: t(`table.group.${value}`) }))}
            onChange={(grouping) => useTableState.setState({ grouping })}
          />
          <Menu trigger={<IconButton icon={Columns3} label={t('table.columns')} />}>
            {OPTIONAL_COLUMNS.map((id) => (
              <MenuItem key={id} checked={!state.hidden.has(id)} onSelect={() => toggleColumn(id)}>
                {t(`contract.column.${id}`)}
              </MenuItem>
            ))}
          </Menu>
          <span className={styles.gap} />
          <IconButton icon={Plus} label={t('cards.new')} onClick={() => runCommand('card.new')} />
          <IconButton icon={SquarePlus} label={t('class.add')} onClick={() => runCommand('class.add')} />
          <IconButton
            icon={Copy}
            label={t('export.copy-table')}
            disabled={cards.length === 0}
            onClick={() => void copyRows(cards, columns)}
          />
          <Button icon={PenLine} onClick={() => runCommand('export.sign')}>
            {t('export.sign.title')}
          </Button>
        </div>
        <div className={styles.new}>
          <NewCard />
        </div>
        {total === 0 ? (
          <Empty title={t('table.empty')} hint={t('table.empty.hint')} />
        ) : rows.length === 0 ? (
          <Empty title={t('table.no-match')}>
            <Button onClick={clearFilters}>{t('table.clear')}</Button>
          </Empty>
        ) : (
          <Grid rows={rows} columns={columns} describedBy={keysId} />
        )}
        <div className={styles.foot}>
          <output>
            {isFiltered(deferredState)
              ? t('table.shown', { shown: cards.length, total })
              : t('table.count', { count: total })}
          </output>
          <span id={keysId}>{t('table.keys')}</span>
        </div>
        <Problems />
      </div>
      <Inspector />
    </div>
  );
}

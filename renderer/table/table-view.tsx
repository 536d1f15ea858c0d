import { Columns3, Copy, ListFilter, PenLine, Plus, SquarePlus } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useEffectEvent, useId, useMemo } from 'react';
import type { Assessment } from '../../core/rules/finding';
import { clipboardTable } from '../../formats/write/tables/clipboard-table';
import { pastable } from '../../formats/write/tables/contract-reports';
import { NewCard } from '../cards/new-card';
import { runCommand } from '../commands/run-command';
import { Inspector } from '../inspector/inspector';
import { Problems } from '../problems/problems';
import { currentT, useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { selectCards, selectedCards, useSelection } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Empty } from '../ui/empty';
import { Field, SearchField, Select, useFocusOnRequest } from '../ui/fields';
import { Menu, MenuItem, Popover } from '../ui/menu';
import { COLUMN_IDS, COLUMNS, type ColumnId } from './columns';
import { FACET_VALUES } from './facets';
import { Grid } from './grid';
import { isFiltered, rowsOf } from './rows';
import { clearFilters, FACETS, type Facet, GROUPINGS, setFilter, toggleColumn, useTableState } from './table-state';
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
  // The inspector and the Card menu act on the whole selection, so rows that a search or a filter hides must leave it.
  const deselectHidden = useEffectEvent(() => {
    const shown = new Set(cards.map(({ requirement }) => requirement.id));
    const selected = selectedCards();
    if (selected.length > 1 && selected.some((id) => !shown.has(id)))
      selectCards(selected.filter((id) => shown.has(id)));
  });
  useEffect(() => {
    if (isFiltered(deferredState)) deselectHidden();
  }, [deferredState]);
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

/** Prefixes each option's value, so that the empty string is free to mean "any". */
const VALUE_PREFIX = '=';

function FacetField({ facet }: { facet: Facet }): ReactNode {
  const t = useT();
  const project = useProject();
  const chosen = useTableState(({ filters }) => filters[facet]);
  const options = FACET_VALUES[facet].options(project, t);
  // A filter stays set after its last matching card is gone, and must stay visible so that it can be cleared.
  if (chosen !== undefined && !options.some(({ value }) => value === chosen))
    options.push({ value: chosen, label: chosen });
  return (
    <Field label={t(facet === 'attention' ? 'table.attention' : `contract.column.${facet}`)}>
      <Select
        value={chosen === undefined ? '' : VALUE_PREFIX + chosen}
        options={[
          { value: '', label: t('table.any') },
          ...options.map(({ value, label }) => ({ value: VALUE_PREFIX + value, label })),
        ]}
        onChange={(value) => setFilter(facet, value ? value.slice(VALUE_PREFIX.length) : undefined)}
      />
    </Field>
  );
}

function FilterButton(): ReactNode {
  const t = useT();
  const count = useTableState(({ filters }) => FACETS.filter((facet) => filters[facet] !== undefined).length);
  return (
    <Popover
      label={t('table.filter')}
      trigger={<Button icon={ListFilter}>{count > 0 ? t('table.filters', { count }) : t('table.filter')}</Button>}
    >
      <div className={styles.filters}>
        {FACETS.map((facet) => (
          <FacetField key={facet} facet={facet} />
        ))}
      </div>
      <Button disabled={count === 0} onClick={clearFilters}>
        {t('table.clear')}
      </Button>
    </Popover>
  );
}

/** Copies the table as it is shown, or its selected rows if there are several. */
function copyRows(shown: readonly Assessment[], ids: readonly ColumnId[]): Promise<void> {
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

import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { Field, Select } from '../ui/fields';
import { Popover } from '../ui/menu';
import { HEAPS } from './facets';
import { clearFilters, FACETS, type Facet, setFilter, useTableState } from './table-state';
import styles from './table-view.module.css';

/** Prefixes each option's value, so that the empty string is free to mean "any". */
const IS = '=';

function FacetField({ facet }: { facet: Facet }): ReactNode {
  const t = useT();
  const project = useProject();
  const chosen = useTableState(({ filters }) => filters[facet]);
  const options = HEAPS[facet].options(project, t);
  // A filter stays set after its last matching card is gone, and must stay visible so that it can be cleared.
  if (chosen !== undefined && !options.some(({ value }) => value === chosen))
    options.push({ value: chosen, label: chosen });
  return (
    <Field label={t(facet === 'attention' ? 'table.attention' : `contract.column.${facet}`)}>
      <Select
        value={chosen === undefined ? '' : IS + chosen}
        options={[
          { value: '', label: t('table.any') },
          ...options.map(({ value, label }) => ({ value: IS + value, label })),
        ]}
        onChange={(value) => setFilter(facet, value ? value.slice(IS.length) : undefined)}
      />
    </Field>
  );
}

export function FilterButton(): ReactNode {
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

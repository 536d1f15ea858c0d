import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { tagsOf } from '../../core/project/labels';
import { isComposing } from '../commands/keys';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { IconButton } from '../ui/button';
import { SearchField } from '../ui/fields';
import { useFocusOnRequest } from '../ui/focus-request';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu';
import styles from './cards-pane.module.css';
import { CARD_STATES, clearFilter, useFilter } from './filter';

export function FilterBar(): ReactNode {
  const t = useT();
  const { query, tag, state } = useFilter();
  return (
    <div className={styles.actions}>
      <SearchField
        ref={useFocusOnRequest<HTMLInputElement>('card-search')}
        label={t('filter.search')}
        value={query}
        onChange={({ target }) => useFilter.setState({ query: target.value })}
        onKeyDown={({ key, nativeEvent, currentTarget }) =>
          key === 'Escape' && !isComposing(nativeEvent) && !query && currentTarget.blur()
        }
      />
      <Menu
        trigger={
          <IconButton
            look={tag || state ? 'primary' : 'plain'}
            icon={ListFilter}
            label={t(tag || state ? 'filter.on' : 'filter.title')}
          />
        }
      >
        <Choices />
      </Menu>
    </div>
  );
}

function Choices(): ReactNode {
  const t = useT();
  const { tag, state } = useFilter();
  const tags = tagsOf(useProject());
  return (
    <>
      <MenuItem checked={!tag && !state} onSelect={clearFilter}>
        {t('filter.clear')}
      </MenuItem>
      <MenuSeparator />
      {CARD_STATES.map((each) => (
        <MenuItem
          key={each}
          checked={each === state}
          onSelect={() => useFilter.setState({ state: each === state ? undefined : each })}
        >
          {t(`filter.${each}`)}
        </MenuItem>
      ))}
      {tags.length > 0 && <MenuSeparator />}
      {tags.map((each) => (
        <MenuItem
          key={each}
          hint={t('filter.feature')}
          checked={each === tag}
          onSelect={() => useFilter.setState({ tag: each === tag ? undefined : each })}
        >
          {each}
        </MenuItem>
      ))}
    </>
  );
}

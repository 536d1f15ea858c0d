import { clsx } from 'clsx';
import { ChevronDown, ChevronRight, FileText, ListFilter, Plus, Sparkles, Workflow, X } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { sureCards } from '../../core/analysis/suggest';
import { mainCardOf, tagsOf } from '../../core/project/requirements';
import { isComposing } from '../commands/keys';
import { runCommand } from '../commands/run-command';
import { chooseFeature } from '../graph/graph-store';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { showView } from '../store/view';
import { Button, IconButton } from '../ui/button';
import { Empty } from '../ui/empty';
import { SearchField, useFocusOnRequest } from '../ui/fields';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu';
import { ListedCard } from './card';
import { CardList, type ListRow } from './card-list';
import styles from './cards-pane.module.css';
import { useDrag } from './drag';
import { CARD_STATES, clearFilter, isFiltering, useFilter, useLists } from './lists';
import { NewCard } from './new-card';

/** Whether the list has a card, or the user is at work in it. */
export function useHasCardsToShow(): boolean {
  const isDone = useLists(({ placed, toPlace }) => placed > 0 && toPlace === 0);
  const isFiltered = useFilter(isFiltering);
  const current = useSelection((selection) => selection.current);
  const isAsideSelected = useLists(({ setAside }) => current !== undefined && setAside.includes(current));
  return !isDone || isFiltered || isAsideSelected;
}

export function CardsPane(): ReactNode {
  const isDropTarget = useDrag(({ over }) => over !== undefined && over.classId === undefined && !over.isAside);
  return (
    <>
      <div className={styles.head}>
        <PlacementProgress />
        <FilterBar />
        <FilteredFeature />
        <NewCard />
      </div>
      <div data-drop="list" className={clsx(styles.pile, isDropTarget && styles.dropTarget)}>
        <UnplacedCards />
      </div>
      <SetAsideCards />
    </>
  );
}

function PlacementProgress(): ReactNode {
  const t = useT();
  const placed = useLists((lists) => lists.placed);
  const total = placed + useLists((lists) => lists.toPlace);
  const hasSections = useLists(({ sections }) => sections[0] !== sections.at(-1));
  const hasDocument = useProject(({ documents }) => documents.length > 0);
  const sure = sureCards(useProject()).length;
  return (
    <>
      <label className={styles.progress}>
        {t('cards.progress', { placed, total })}
        <progress value={placed} max={total || 1} />
      </label>
      <div className={styles.actions}>
        <Button disabled={sure === 0} onClick={() => runCommand('card.place-sure')}>
          {t('cards.place-sure.count', { count: sure })}
        </Button>
        <IconButton look="plain" icon={Plus} label={t('cards.new')} onClick={() => runCommand('card.new')} />
      </div>
      {hasSections && <Button onClick={() => runCommand('walkthrough.open')}>{t('walkthrough.open')}</Button>}
      {hasDocument && placed < total && (
        <Button icon={Sparkles} onClick={() => runCommand('assistant.ask')}>
          {t('assistant.ask')}
        </Button>
      )}
    </>
  );
}

function withHeadings(ids: readonly string[], sections: readonly string[], untitled: string): ListRow[] {
  const rows: ListRow[] = [];
  let run: { heading: string; ids: string[] } | undefined;
  for (const [index, id] of ids.entries()) {
    const heading = sections[index] || untitled;
    if (heading !== run?.heading) {
      run = { heading, ids: [] };
      if (rows.length > 0 || heading !== untitled) rows.push(run);
    }
    run.ids.push(id);
    rows.push(id);
  }
  return rows;
}

function UnplacedCards(): ReactNode {
  const t = useT();
  const ids = useLists((lists) => lists.unplaced);
  const toPlace = useLists((lists) => lists.toPlace);
  const hasCards = useProject(({ requirements }) => requirements.size > 0);
  const sections = useLists((lists) => lists.sections);
  const rows = useMemo(() => withHeadings(ids, sections, t('cards.no-section')), [ids, sections, t]);
  if (rows.length > 0) return <CardList label={t('cards.to-place')} rows={rows} rowHeight={70} Card={ListedCard} />;
  if (toPlace > 0) {
    return (
      <Empty title={t('cards.none-match')}>
        <Button onClick={clearFilter}>{t('filter.clear')}</Button>
      </Empty>
    );
  }
  if (hasCards) return <Empty title={t('cards.all-placed')} hint={t('cards.all-placed.hint')} />;
  return (
    <Empty title={t('cards.none')} hint={t('cards.none.hint')}>
      <Button look="primary" icon={FileText} onClick={() => runCommand('import.document')}>
        {t('cards.import')}
      </Button>
    </Empty>
  );
}

function SetAsideCards(): ReactNode {
  const t = useT();
  const ids = useLists((lists) => lists.setAside);
  const isDropTarget = useDrag(({ over }) => over?.isAside === true);
  const current = useSelection((selection) => selection.current);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const card = currentProject().requirements.get(current ?? '');
    if (card && mainCardOf(currentProject(), card).skip) setOpen(true);
  }, [current]);
  const isShown = isOpen && ids.length > 0;
  return (
    <div data-drop="aside" className={clsx(styles.aside, isShown && styles.pile, isDropTarget && styles.dropTarget)}>
      <Button
        look="quiet"
        icon={isShown ? ChevronDown : ChevronRight}
        disabled={ids.length === 0}
        aria-expanded={isShown}
        onClick={() => setOpen(!isOpen)}
      >
        {t('cards.aside', { count: ids.length })}
      </Button>
      {isShown && (
        <CardList label={t('cards.aside', { count: ids.length })} rows={ids} rowHeight={70} Card={ListedCard} />
      )}
    </div>
  );
}

function FilterBar(): ReactNode {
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
        <FilterMenuItems />
      </Menu>
    </div>
  );
}

/** Names the feature that the board is filtered by, and leads to its wires. */
function FilteredFeature(): ReactNode {
  const t = useT();
  const name = useFilter(({ tag }) => tag);
  if (!name) return null;
  const showGraph = (): void => {
    chooseFeature({ by: 'tag', name });
    showView('graph');
  };
  return (
    <div className={styles.actions}>
      <Button look="primary" icon={Workflow} className={styles.feature} onClick={showGraph}>
        <span>{t('filter.graph', { name })}</span>
      </Button>
      <IconButton look="plain" icon={X} label={t('filter.clear')} onClick={clearFilter} />
    </div>
  );
}

function FilterMenuItems(): ReactNode {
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

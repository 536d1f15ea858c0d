import type { ReactNode } from 'react';
import { place, setAside } from '../../core/edits/place';
import type { Requirement } from '../../schemas/requirement';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { Select } from '../ui/fields';
import { sharedBy } from './shared-by';

const IN = 'in ';

/** Shows and changes the cards' class. Unlike the number keys, it also reaches classes after the ninth. */
export function PlaceSelect({ requirements }: { requirements: readonly Requirement[] }): ReactNode {
  const t = useT();
  const classes = useProject((project) => project.classes);
  const ids = requirements.map(({ id }) => id);
  const value = sharedBy(requirements, ({ skip, placedIn }) =>
    skip ? 'aside' : placedIn === undefined ? 'list' : IN + placedIn,
  );
  const options = [
    ...(value === undefined ? [{ value: '', label: t('inspector.mixed') }] : []),
    { value: 'list', label: t('inspector.not-placed') },
    ...classes.map(({ id, name, base }) => ({ value: IN + id, label: name || base })),
    { value: 'aside', label: t('inspector.is-aside') },
  ];
  const move = (to: string): boolean =>
    edit(to === 'aside' ? setAside(ids) : place(ids, to === 'list' ? undefined : to.slice(IN.length)));
  return <Select aria-label={t('inspector.class')} value={value ?? ''} options={options} onChange={move} />;
}

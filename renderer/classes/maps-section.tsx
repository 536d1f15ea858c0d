import type { ReactNode } from 'react';
import { toggled, unlessEmpty } from '../../core/collections';
import { inherited } from '../../core/project/hierarchy';
import { pinnedMapsOf } from '../../core/project/maps';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { Checkbox } from '../ui/fields';
import { Hint, Section } from '../ui/section';
import styles from './classes.module.css';

/** The maps that a class is on. Only those that it lists itself can be unticked. */
export function MapsSection({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const classes = useProject((project) => project.classes);
  const maps = useProject((project) => project.maps);
  if (!maps || maps.length < 2) return null;
  const pinned = new Set(pinnedMapsOf({ classes, maps }, projectClass).map(({ id }) => id));
  const isImplied = (id: string): boolean => pinned.has(id) && !projectClass.maps?.includes(id);
  const toggle = (id: string): void => {
    const listed = toggled(new Set(inherited({ classes }, projectClass, 'maps')), id);
    edit({ type: 'change-class', change: { id: projectClass.id, maps: unlessEmpty([...listed]) ?? null } });
  };
  return (
    <Section title={t('class.maps')}>
      <div className={styles.wrap}>
        {maps.map(({ id, name }) => (
          <Checkbox key={id} checked={pinned.has(id)} disabled={isImplied(id)} onChange={() => toggle(id)}>
            {name}
          </Checkbox>
        ))}
      </div>
      {pinned.size === 0 && <Hint>{t('class.maps.any')}</Hint>}
      {[...pinned].some(isImplied) && <Hint>{t('class.maps.implied')}</Hint>}
    </Section>
  );
}

import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { detachDetails } from '../../core/edits/place';
import { detailsOf } from '../../core/project/requirements';
import type { Assessment } from '../../core/rules/finding';
import styles from '../links/links.module.css';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { selectCards } from '../store/selection';
import { IconButton } from '../ui/button';
import { Section } from '../ui/section';
export function DetailsSection({ card: { requirement } }: { card: Assessment }): ReactNode {
  const t = useT();
  const requirements = useProject((project) => project.requirements);
  const details = detailsOf({ requirements }, requirement.id);
  if (details.length === 0) return null;
  return (
    <Section title={t('details.title')}>
      <ul className={styles.list}>
        {details.map(({ id, text }) => (
          <li key={id}>
            <button type="button" className={styles.other} title={text} onClick={() => selectCards([id])}>
              <small>{id}</small> {text}
            </button>
            <IconButton
              small
              icon={Unlink}
              label={t('details.detach.one', { id })}
              onClick={() => edit(detachDetails(currentProject(), [id]))}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

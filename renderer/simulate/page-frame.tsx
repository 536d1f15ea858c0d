import type { ReactNode } from 'react';
import { mapsOf } from '../../core/project/maps';
import { MapChooser } from '../maps/map-chooser';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { ToneIcon } from '../ui/marks';
import { Hint, Row } from '../ui/section';
import styles from './page.module.css';
import type { SimulatePage } from './simulation';

interface Props {
  readonly page: SimulatePage;
  readonly title: string;
  /** What the page is played on. Unless this is given, a project with several maps gets the map chooser. */
  readonly chooser?: ReactNode;
  /** Shown beside the title. */
  readonly controls?: ReactNode;
  /** A caveat shown above the content. */
  readonly remark?: string | false;
  /** A note shown below the content. */
  readonly footnote?: string;
  readonly children: ReactNode;
}

export function PageFrame({ page, title, chooser, controls, remark, footnote, children }: Props): ReactNode {
  const t = useT();
  const hasMaps = useProject((project) => mapsOf(project).length > 1);
  const shownChooser = chooser ?? (hasMaps && <MapChooser />);
  return (
    <section className={styles.page} aria-label={title}>
      <header>
        <div>
          <h2>{title}</h2>
          <Hint>{t(`simulate.about.${page}`)}</Hint>
        </div>
        <Row>{controls}</Row>
      </header>
      {shownChooser && <div className={styles.chooser}>{shownChooser}</div>}
      {remark && (
        <p className={styles.remark}>
          <ToneIcon tone="info" /> {remark}
        </p>
      )}
      {children}
      {footnote && (
        <footer>
          <Hint>{footnote}</Hint>
        </footer>
      )}
    </section>
  );
}

import type { ReactNode } from 'react';
import { useT } from '../store/preferences';
import { ToneIcon } from '../ui/marks';
import { Hint, Row } from '../ui/section';
import styles from './page.module.css';
import type { SimulatePage } from './simulation';

interface Props {
  readonly page: SimulatePage;
  readonly title: string;
  /** Shown beside the title. */
  readonly controls?: ReactNode;
  /** A caveat shown above the content. */
  readonly remark?: string | false;
  /** A note shown below the content. */
  readonly footnote?: string;
  readonly children: ReactNode;
}

export function PageFrame({ page, title, controls, remark, footnote, children }: Props): ReactNode {
  const t = useT();
  return (
    <section className={styles.page} aria-label={title}>
      <header>
        <div>
          <h2>{title}</h2>
          <Hint>{t(`simulate.about.${page}`)}</Hint>
        </div>
        <Row>{controls}</Row>
      </header>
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

import type { ReactNode } from 'react';
import { useT } from '../store/preferences';
import { followLinkDrag } from './link-drag';
import styles from './links.module.css';

/** The dot on a card's edge that starts a link drag. Keyboard users have the Link command instead. */
export function LinkHandle({ id }: { id: string }): ReactNode {
  const t = useT();
  return (
    <span
      aria-hidden
      data-link-handle
      className={styles.handle}
      title={t('links.handle')}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.stopPropagation();
        followLinkDrag(id, event.nativeEvent);
      }}
    />
  );
}

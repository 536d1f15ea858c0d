import { type ReactNode, useMemo } from 'react';
import { WindowedList } from '../ui/windowed-list';
import styles from './code.module.css';

/** How many lines stay visible below the highlighted one. */
const CONTEXT_LINES = 4;

/** Shows a read-only file with line numbers, and optionally highlights one line. */
export function SourceLines({ text, label, marked }: { text: string; label: string; marked?: number }): ReactNode {
  const lines = useMemo(() => text.split(/\r\r?\n|\r|\n/).map((line, index) => ({ line, number: index + 1 })), [text]);
  return (
    <WindowedList
      className={styles.source}
      role="region"
      aria-label={label}
      tabIndex={0}
      items={lines}
      rowHeight={18}
      keyOf={({ number }) => String(number)}
      reveal={marked === undefined ? -1 : Math.min(marked + CONTEXT_LINES, lines.length) - 1}
    >
      {({ line, number }) => (
        <pre data-line={number} aria-current={number === marked && 'location'}>
          <span>{line}</span>
        </pre>
      )}
    </WindowedList>
  );
}

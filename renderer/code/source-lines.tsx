import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Place } from '../../core/code/scan';
import { decodeText } from '../../formats/read/decode-text';
import type { Folder } from '../host/host-interface';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { Panel } from '../ui/panel';
import { WindowedList } from '../ui/windowed-list';
import styles from './code.module.css';

/** Lines kept in sight below the marked one. */
const CONTEXT = 4;

/** A file to read, with numbered lines and perhaps one marked. */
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
      reveal={marked === undefined ? -1 : Math.min(marked + CONTEXT, lines.length) - 1}
    >
      {({ line, number }) => (
        <pre data-line={number} aria-current={number === marked && 'location'}>
          <span>{line}</span>
        </pre>
      )}
    </WindowedList>
  );
}

export function SourcePanel({ folder, place: { file, line } }: { folder: Folder; place: Place }): ReactNode {
  const t = useT();
  const [read, setRead] = useState<{ file: string; text: string }>();
  useEffect(() => {
    let isWanted = true;
    void attempt(async () => {
      const text = decodeText(await folder.read(file));
      if (isWanted) setRead({ file, text });
    });
    return () => {
      isWanted = false;
    };
  }, [folder, file]);
  return (
    <Panel name="source" label={t('code.source')} side="bottom" size="clamp(190px, 32vh, 380px)">
      <h2 className={styles.path}>{`${file}:${line}`}</h2>
      {read?.file === file && <SourceLines key={line} text={read.text} label={file} marked={line} />}
    </Panel>
  );
}

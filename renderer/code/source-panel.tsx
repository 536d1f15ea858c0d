import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Place } from '../../core/code/scan';
import { decodeText } from '../../formats/read/decode-text';
import type { Folder } from '../host/host-interface';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { IconButton } from '../ui/button';
import { Panel } from '../ui/panel';
import styles from './code.module.css';
import { SourceLines } from './source-lines';

interface Props {
  readonly folder: Folder;
  readonly place: Place;
  onClose(): void;
}

/** Shows the source around a line. It reads the file from disk again, since a scan does not keep the text. */
export function SourcePanel({ folder, place: { file, line }, onClose }: Props): ReactNode {
  const t = useT();
  const [read, setRead] = useState<{ file: string; text: string }>();
  useEffect(() => {
    let isCurrent = true;
    void attempt(async () => {
      const { text } = await decodeText(await folder.read(file));
      if (isCurrent) setRead({ file, text });
    });
    return () => {
      isCurrent = false;
    };
  }, [folder, file]);
  return (
    <Panel name="source" label={t('code.source')} side="bottom" size="clamp(190px, 32vh, 380px)">
      <header className={styles.path}>
        <h2>{`${file}:${line}`}</h2>
        <IconButton small icon={X} label={t('app.close')} onClick={onClose} />
      </header>
      {read?.file === file && <SourceLines key={line} text={read.text} label={file} marked={line} />}
    </Panel>
  );
}

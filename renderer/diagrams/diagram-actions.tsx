import { Copy, Download, Image as ImageIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { pictureOf } from '../../formats/write/diagrams/svg-of';
import { message } from '../../messages/translator';
import { host } from '../host/host';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { pngOf } from './png-of';

/** The buttons that copy or save a diagram. `name` is the file name without its extension. */
export function DiagramActions({ source, name }: { source: string; name: string }): ReactNode {
  const t = useT();
  const png = async (): Promise<Blob> => pngOf(await pictureOf(source));

  const save = (extension: string, make: () => Promise<string | Uint8Array>): Promise<void> =>
    attempt(async () => {
      const saved = await host.saveFile({ name: `${name}.${extension}`, contents: await make() });
      if (saved !== undefined) notify(message('export.saved', { name: saved }));
    });
  const copyPicture = (): Promise<void> =>
    attempt(async () => {
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': png() })]);
      notify(message('app.copied'));
    });

  return (
    <>
      <Button icon={Copy} onClick={() => copyText(source)}>
        {t('diagrams.copy-source')}
      </Button>
      <Button icon={ImageIcon} onClick={copyPicture}>
        {t('diagrams.copy-picture')}
      </Button>
      <Button
        icon={Download}
        aria-label={t('diagrams.save', { format: 'SVG' })}
        onClick={() => save('svg', async () => (await pictureOf(source)).svg)}
      >
        SVG
      </Button>
      <Button
        icon={Download}
        aria-label={t('diagrams.save', { format: 'PNG' })}
        onClick={() => save('png', async () => new Uint8Array(await (await png()).arrayBuffer()))}
      >
        PNG
      </Button>
    </>
  );
}

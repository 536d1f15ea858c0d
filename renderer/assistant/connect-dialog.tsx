import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Program } from '../../schemas/bridge';
import { useFileStore } from '../files/open-file';
import { saveProject } from '../files/save-project';
import { host } from '../host/host';
import { openDialog } from '../store/dialogs';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Dialog } from '../ui/dialog';
import { Hint } from '../ui/section';
import { Segmented } from '../ui/segmented';
import styles from './assistant.module.css';
import { CLIENTS } from './client-setup';

/** Shows the lines that make a coding agent start Septet as its server for the open project. */
export async function showAgentSetup(): Promise<void> {
  const program = await host.ownProgram?.();
  await openDialog(() => <ConnectDialog program={program} />);
}

function ConnectDialog({ program }: { program: Program | undefined }): ReactNode {
  const t = useT();
  const file = useFileStore((state) => state.file);
  const [name, setName] = useState('Claude Code');
  const client = CLIENTS.get(name);
  const { command, args } = program ?? { command: 'septet', args: [] };
  const lines = file && client?.lines({ command, args: [...args, 'mcp', file.location ?? file.name] });
  const action = lines ? (
    <Button look="primary" icon={Copy} onClick={() => copyText(lines)}>
      {t('app.copy')}
    </Button>
  ) : (
    <Button look="primary" onClick={() => attempt(saveProject)}>
      {t('files.save')}
    </Button>
  );
  return (
    <Dialog title={t('agent.title')} size="medium" actions={action}>
      <p>{t('agent.about')}</p>
      {lines ? (
        <>
          <Segmented
            label={t('agent.client')}
            value={name}
            options={[...CLIENTS.keys()].map((value) => ({ value, label: value }))}
            onChange={setName}
          />
          <p>{client?.file ? t('agent.where.file', { name: client.file }) : t('agent.where.command')}</p>
          <pre className={styles.lines}>{lines}</pre>
          {!program && <Hint>{t('agent.browser')}</Hint>}
          <Hint>{t('agent.code')}</Hint>
        </>
      ) : (
        <p>{t('agent.unsaved')}</p>
      )}
    </Dialog>
  );
}

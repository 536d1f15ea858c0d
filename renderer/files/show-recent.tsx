import { openDialog } from '../store/dialogs';
import { currentT } from '../store/preferences';
import { Dialog } from '../ui/dialog';
import { RecentProjects } from './recent-projects';

export function showRecent(): Promise<unknown> {
  const t = currentT();
  return openDialog((close) => (
    <Dialog title={t('files.recent')} size="medium">
      <RecentProjects empty={<p>{t('files.recent.none')}</p>} onOpen={close} />
    </Dialog>
  ));
}

import { faultsOf } from '../../core/code/faults/faults-of';
import { projectOfScan } from '../../core/code/project-of-scan';
import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import { startProject } from '../files/start-project';
import type { Folder } from '../host/host-interface';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { showView } from '../store/view';
import { scanInWorker } from './scan-in-worker';
import { type Scanned, useCode } from './scanned';

async function scannedIn(folder: Folder | undefined): Promise<Scanned | undefined> {
  const scan = folder && (await scanInWorker(folder));
  if (!folder || !scan) return undefined;
  if (scan.files + scan.skipped.length === 0) throw new Refusal(message('code.no-source', { path: folder.name }));
  return { folder, scan };
}

/** Checks the code in a folder against the open project. */
export async function checkFolder(folder: Folder | undefined): Promise<void> {
  const scanned = await scannedIn(folder);
  if (!scanned) return;
  useCode.setState({ scanned, shown: undefined });
  showView('code');
}

export async function startFromCode(folder: Folder | undefined): Promise<void> {
  const scanned = await scannedIn(folder);
  const project = scanned && projectOfScan(scanned.scan, currentT());
  if (!scanned || !project || !(await startProject(project))) return;
  const findingCount = faultsOf(scanned.scan).length;
  useCode.setState({ scanned, page: findingCount > 0 ? 'faults' : 'classes' });
  showView('board');
  const summary = message('code.started', {
    classes: project.classes.length,
    cards: project.requirements.size,
    faults: findingCount,
  });
  const action = { label: message('code.show-faults'), perform: () => showView('code') };
  notify(summary, findingCount > 0 ? { action } : {});
}

import { scanFindings } from '../../core/scan/findings/scan-findings';
import { projectOfScan } from '../../core/scan/project-of-scan';
import type { Scan } from '../../core/scan/scan';
import { stockPacksOf } from '../../core/scan/stock-packs';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { startProject } from '../files/open-project';
import type { Folder } from '../host/host-interface';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { showView } from '../store/view';
import { runWork } from '../work/run-work';
import { type ScannedFolder, useCodeStore } from './code-store';
import { lendFolder } from './lend-folder';
import { chooseStockPacks } from './stock-dialog';

async function scanPickedFolder(folder: Folder | undefined): Promise<ScannedFolder | undefined> {
  const scan = folder && (await scanInWorker(folder));
  if (!folder || !scan) return undefined;
  if (scan.files + scan.skipped.length === 0) throw new UserError(message('code.no-source', { path: folder.name }));
  return { folder, scan };
}

/** Checks the code in a folder against the open project. */
export async function checkFolder(folder: Folder | undefined): Promise<void> {
  const scanned = await scanPickedFolder(folder);
  if (!scanned) return;
  useCodeStore.setState({ scanned, shown: undefined });
  showView('code');
}

export async function startFromCode(folder: Folder | undefined): Promise<void> {
  const scanned = await scanPickedFolder(folder);
  const packs = scanned && (await chooseStockPacks(stockPacksOf(scanned.scan)));
  if (!scanned || !packs) return;
  const project = projectOfScan(scanned.scan, currentT(), packs);
  if (!(await startProject(project))) return;
  const findings = scanFindings(scanned.scan, packs);
  const findingCount = findings.length;
  const notes = findings.filter(({ severity }) => severity === 'info').length;
  useCodeStore.setState({
    scanned,
    packs,
    page: findingCount > 0 ? 'findings' : scanned.scan.skipped.length > 0 ? 'skipped' : 'classes',
  });
  showView('board');
  const summary = message('code.started', {
    classes: project.classes.length,
    cards: project.requirements.size,
    findings: findingCount - notes,
    notes,
    skipped: scanned.scan.skipped.length,
  });
  const action = { label: message('code.show-findings'), perform: () => showView('code') };
  notify(summary, findingCount + scanned.scan.skipped.length > 0 ? { action } : {});
}

/** Scans a folder and shows progress. Returns `undefined` if the user cancels. */
function scanInWorker(folder: Folder): Promise<Scan | undefined> {
  const worker = new Worker(new URL('./scan-work.ts', import.meta.url), { type: 'module' });
  lendFolder(folder, worker);
  return runWork<string, Scan>(worker, folder.name, message('code.scanning', { name: folder.name }));
}

import { scanFindings } from '../../core/scan/findings/scan-findings';
import { projectOfScan } from '../../core/scan/project-of-scan';
import type { Scan } from '../../core/scan/scan';
import { readFoundFile, SOURCE_QUERY, skippedFiles } from '../../formats/read/cpp/source-files';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { startProject } from '../files/open-project';
import type { Folder } from '../host/host-interface';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { showView } from '../store/view';
import { runWork } from '../work/run-work';
import { type ScannedFolder, useCodeStore } from './code-store';
import type { ScanRequest } from './scan-work';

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
  const project = scanned && projectOfScan(scanned.scan, currentT());
  if (!scanned || !project || !(await startProject(project))) return;
  const findingCount = scanFindings(scanned.scan).length;
  useCodeStore.setState({ scanned, page: findingCount > 0 ? 'findings' : 'classes' });
  showView('board');
  const summary = message('code.started', {
    classes: project.classes.length,
    cards: project.requirements.size,
    findings: findingCount,
  });
  const action = { label: message('code.show-findings'), perform: () => showView('code') };
  notify(summary, findingCount > 0 ? { action } : {});
}

const FILES_AT_ONCE = 24;

/** Scans a folder and shows progress. Returns `undefined` if the user cancels. */
export async function scanInWorker(folder: Folder): Promise<Scan | undefined> {
  const listing = await folder.list(SOURCE_QUERY);
  const { files } = listing;
  const passed = skippedFiles(listing);
  const worker = new Worker(new URL('./scan-work.ts', import.meta.url), { type: 'module' });
  const request = { name: folder.name, total: passed.length + files.length };
  let isFinished = false;
  const scanning = runWork<ScanRequest, Scan>(worker, request, message('code.scanning', { name: folder.name })).finally(
    () => {
      isFinished = true;
    },
  );
  const sendFiles = async (): Promise<void> => {
    for (const skipped of passed) worker.postMessage(skipped);
    for (let start = 0; start < files.length && !isFinished; start += FILES_AT_ONCE) {
      const batch = files.slice(start, start + FILES_AT_ONCE).map((file) => readFoundFile(file, folder.read));
      for (const found of await Promise.all(batch)) worker.postMessage(found);
    }
  };
  const [scan] = await Promise.all([scanning, sendFiles()]);
  return scan;
}

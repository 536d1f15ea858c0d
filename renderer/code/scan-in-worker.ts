import type { Scan } from '../../core/code/scan';
import { foundFile, passedFiles, SOURCE_QUERY } from '../../formats/read/cpp/source-files';
import { message } from '../../messages/translator';
import type { Folder } from '../host/host-interface';
import { runWork } from '../work/run-work';
import type { ScanRequest } from './scan-work';

const FILES_AT_ONCE = 24;

/** Scans a folder and shows progress. Returns `undefined` if the user cancels. */
export async function scanInWorker(folder: Folder): Promise<Scan | undefined> {
  const listing = await folder.list(SOURCE_QUERY);
  const { files } = listing;
  const passed = passedFiles(listing);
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
      const batch = files.slice(start, start + FILES_AT_ONCE).map((file) => foundFile(file, folder.read));
      for (const found of await Promise.all(batch)) worker.postMessage(found);
    }
  };
  const [scan] = await Promise.all([scanning, sendFiles()]);
  return scan;
}

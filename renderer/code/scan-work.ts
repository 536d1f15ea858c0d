import type { Scan } from '../../core/scan/scan';
import { scanProject } from '../../formats/read/scan-project';
import { message } from '../../messages/translator';
import { serveWork } from '../work/serve-work';
import { borrowedFolder } from './lend-folder';

const PROGRESS_EVERY_MS = 100;

serveWork<string, Scan>((name, reportProgress) => {
  let lastSaid = 0;
  return scanProject(borrowedFolder(name), (done, total) => {
    if (Date.now() - lastSaid < PROGRESS_EVERY_MS) return;
    lastSaid = Date.now();
    reportProgress({ doing: message('code.progress', { done, total }), share: done / total });
  });
});

import { message } from '../../messages/translator';
import { runWork } from '../work/run-work';
import type { ImportRequest, PlannedImport } from './import-work';

/** Returns `undefined` if the user cancels. */
export function planInWorker(request: ImportRequest): Promise<PlannedImport | undefined> {
  const worker = new Worker(new URL('./import-work.ts', import.meta.url), { type: 'module' });
  return runWork<ImportRequest, PlannedImport>(worker, request, message('import.planning'));
}

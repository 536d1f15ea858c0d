import { message } from '../../messages/translator';
import { runWork } from '../work/run-work';
import type { ImportRequest, Planned } from './import-work';

/** Returns `undefined` if the user cancels. */
export function planInWorker(request: ImportRequest): Promise<Planned | undefined> {
  const worker = new Worker(new URL('./import-work.ts', import.meta.url), { type: 'module' });
  return runWork<ImportRequest, Planned>(worker, request, message('import.planning'));
}

import { host } from '../host/host';
import { openProject } from './open-project';

/** Call it during the drop event. */
export async function openDropped(item: DataTransferItem): Promise<void> {
  await openProject(await host.projects.ofDrop(item));
}

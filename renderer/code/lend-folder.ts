import type { ProjectFolder } from '../../formats/read/scan-project';
import type { Message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { ByteRange, FileQuery } from '../../schemas/files';

/** A worker cannot reach the host, so it asks the page for each thing that it needs. Nothing is read ahead. */
type FolderRequest =
  | { readonly report: 'list'; readonly query: FileQuery }
  | { readonly report: 'read'; readonly path: string; readonly range: ByteRange };

type FolderReply<Value> = { readonly value: Value } | { readonly reason: Message } | { readonly error: string };

/** In the page: answers a worker's requests for as long as the worker lives. */
export function lendFolder(folder: ProjectFolder, worker: Worker): void {
  worker.addEventListener('message', async ({ data, ports: [port] }: MessageEvent<FolderRequest>) => {
    if (!port) return;
    const reply = (outcome: FolderReply<unknown>): void => port.postMessage(outcome);
    try {
      reply({ value: await (data.report === 'list' ? folder.list(data.query) : folder.read(data.path, data.range)) });
    } catch (error) {
      reply(error instanceof UserError ? { reason: error.reason } : { error: String(error) });
    }
    port.close();
  });
}

function ask<Value>(request: FolderRequest): Promise<Value> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<FolderReply<Value>>) => {
      port1.close();
      if ('value' in data) resolve(data.value);
      else reject('reason' in data ? new UserError(data.reason) : new Error(data.error));
    };
    postMessage(request, { transfer: [port2] });
  });
}

/** In the worker: the folder that the page lends. */
export function borrowedFolder(name: string): ProjectFolder {
  return {
    name,
    list: (query) => ask({ report: 'list', query }),
    read: (path, range) => ask({ report: 'read', path, range }),
  };
}

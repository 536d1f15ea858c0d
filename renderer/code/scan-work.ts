import type { Scan } from '../../core/scan/scan';
import { scanFiles } from '../../formats/read/cpp/scan-files';
import type { FoundFile } from '../../formats/read/cpp/source-files';
import { message } from '../../messages/translator';
import { serveWork } from '../work/serve-work';

/** The worker cannot read files, so after this request the page sends `total` files, one message each. */
export interface ScanRequest {
  readonly name: string;
  readonly total: number;
}

const PROGRESS_INTERVAL = 20;

async function* receiveFiles(total: number): AsyncGenerator<FoundFile> {
  const files = new ReadableStream<FoundFile>({
    start: (queue) => addEventListener('message', ({ data }: MessageEvent<FoundFile>) => queue.enqueue(data)),
  }).getReader();
  for (let count = 0; count < total; count++) {
    const { value } = await files.read();
    if (value) yield value;
  }
}

serveWork<ScanRequest, Scan>(({ name, total }, reportProgress) =>
  scanFiles(name, receiveFiles(total), (done) => {
    if (done % PROGRESS_INTERVAL === 0)
      reportProgress({ doing: message('code.progress', { done, total }), share: done / total });
  }),
);

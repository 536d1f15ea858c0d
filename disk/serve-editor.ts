import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { editorFile } from './editor-file';

const LOOPBACK = '127.0.0.1';
/** Guards against DNS rebinding: another site can point its name at this machine, but its Host header gives it away. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export interface EditorServer {
  readonly server: Server;
  readonly url: string;
}

/** Serves the built editor, and nothing else, to this machine alone. Port 0 takes any free one. */
export async function serveEditor(editorFolder: string, port: number): Promise<EditorServer> {
  const server = createServer(async ({ method, url = '/', headers: { host = '' } }, response) => {
    if (!OWN_HOST.test(host)) return response.writeHead(403).end();
    if (method !== 'GET' && method !== 'HEAD') return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const { status, headers, body } = await editorFile(editorFolder, url);
    return response.writeHead(status, headers).end(body);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  const address = server.address();
  return { server, url: `http://${LOOPBACK}:${typeof address === 'object' ? address?.port : port}/` };
}

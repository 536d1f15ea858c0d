import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { errorCodeOf } from '../../disk/disk-error';
import { type EditorServer, serveEditor } from '../../disk/serve-editor';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { defineCommand } from '../command';

/** A browser stores preferences per origin, so the same port is used whenever it is free. */
const DEFAULT_PORT = 7377;
const HIGHEST_PORT = 65_535;
/** The build puts the editor beside the command. */
const EDITOR = join(dirname(fileURLToPath(import.meta.url)), '..', 'renderer');

async function serveOn(given: string | undefined): Promise<EditorServer> {
  if (given === undefined) return serveEditor(EDITOR, DEFAULT_PORT).catch(() => serveEditor(EDITOR, 0));
  const port = Number(given);
  if (!/^\d+$/.test(given) || port > HIGHEST_PORT)
    throw new UserError(message('files.serve.bad-port', { port: given }));
  return serveEditor(EDITOR, port).catch((error: unknown) => {
    throw new UserError(message('files.serve.port-refused', { port, code: errorCodeOf(error) ?? String(error) }));
  });
}

export const command = defineCommand({
  summary: 'files.serve.summary',
  operands: [],
  options: { port: { takes: 'N', help: 'files.serve.port' } },
  async run(call) {
    if (!existsSync(join(EDITOR, 'index.html'))) throw new UserError(message('files.serve.not-built'));
    const { server, url } = await serveOn(call.option('port'));
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close().closeAllConnections());
    await Promise.all([once(server, 'close'), call.print([call.t('files.serve.running', { url })])]);
    return 'fine';
  },
});

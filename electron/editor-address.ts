import { join } from 'node:path';
import { app, protocol } from 'electron';
import { editorFile } from '../disk/editor-file';

const SCHEME = 'septet';
/** Set by `npm run dev`. A packaged app loads its own files, whatever its environment says. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const EDITOR_ADDRESS = `${devServer ?? `${SCHEME}://app`}/`;

export function isEditorAddress(url: string): boolean {
  // The development server reloads the page over a socket.
  return (devServer ? url.replace(/^ws:/, 'http:') : url).startsWith(EDITOR_ADDRESS);
}

/** Must be called before the app is ready. */
export function registerEditorScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function handleEditorScheme(): void {
  const folder = join(app.getAppPath(), 'out', 'renderer');
  protocol.handle(SCHEME, async ({ url }) => {
    const { body, ...head } = await editorFile(folder, url);
    return new Response(body, head);
  });
}

import type { Session, WebContents } from 'electron';
import { isEditorAddress } from './editor-address';

const PERMISSIONS: ReadonlySet<string> = new Set(['clipboard-sanitized-write', 'clipboard-read', 'fullscreen']);

/** Stops a page from navigating away, opening a window or embedding another page. */
export function lockDownContents(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    // A reload counts as a navigation.
    if (event.url !== contents.getURL()) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}

/** Blocks devices, downloads and the network, even if the content security policy were bypassed. */
export function lockDownSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(PERMISSIONS.has(permission)));
  session.setPermissionCheckHandler((_contents, permission) => PERMISSIONS.has(permission));
  session.on('will-download', (event) => event.preventDefault());
  // The spelling checker fetches a dictionary for each of its languages.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !isEditorAddress(url) && !/^(blob|data|devtools):/.test(url) });
  });
}

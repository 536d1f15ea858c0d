import { extname } from 'node:path';
import { pathInside } from './folder';
import { readFile } from './read-file';

/** The page may load its own files and nothing else. React Flow and Mermaid set inline styles. */
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

export interface EditorFile {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: Uint8Array<ArrayBuffer>;
}

/** Responds to a request for a file of the built editor. The desktop app and `septet serve` both use it. */
export async function editorFile(editorFolder: string, url: string): Promise<EditorFile> {
  try {
    const name = decodeURIComponent(new URL(url, 'septet://app').pathname).slice(1) || 'index.html';
    const body = await readFile(pathInside(editorFolder, name));
    const headers = {
      'content-type': MEDIA_TYPES[extname(name)] ?? 'application/octet-stream',
      'content-security-policy': CONTENT_POLICY,
      'x-content-type-options': 'nosniff',
    };
    return { status: 200, headers, body };
  } catch {
    return { status: 404, headers: {} };
  }
}

import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../tests/drivers/test-in-folder';
import { serveEditor } from './serve-editor';

test('the server gives the editor’s files to this machine, and nothing else', async ({ folder, onTestFinished }) => {
  mkdirSync(join(folder, 'editor'));
  writeFileSync(join(folder, 'editor', 'index.html'), 'editor');
  writeFileSync(join(folder, 'private.txt'), 'private');
  const { server, url } = await serveEditor(join(folder, 'editor'), 0);
  onTestFinished(() => server.close().closeAllConnections());
  const statusOf = async (options: object) => (await once(request(url, options).end(), 'response'))[0].statusCode;

  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  const page = await fetch(url);
  expect(await page.text()).toBe('editor');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'none'");
  for (const path of ['/../private.txt', '/..%2Fprivate.txt', `/${join(folder, 'private.txt')}`, '/%', '/%00']) {
    expect(await statusOf({ path }), path).toBe(404);
  }
  expect(await statusOf({ method: 'PUT' })).toBe(405);
  expect(await statusOf({ headers: { host: 'other.invalid' } })).toBe(403);
});

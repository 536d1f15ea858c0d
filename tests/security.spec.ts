import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from './drivers/test';

/** A server of the test's own, which stands for any other site. */
const test = base.extend<{ elsewhere: { url: string; visits: string[] } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async elsewhere({}, use) {
    const visits: string[] = [];
    const server = createServer(({ url = '' }, response) => {
      visits.push(url);
      response.end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, visits });
    server.close().closeAllConnections();
  },
});

test.describe('@desktop', () => {
  test('the page is sandboxed and isolated, and has no Node and no devices', async ({ launch }) => {
    const { page, electron } = await launch();
    expect(page.url()).toBe('septet://app/');
    const preferences = await electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      nodeIntegrationInSubFrames: false,
      webSecurity: true,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
      webviewTag: false,
    });
    expect(await page.evaluate('[typeof require, typeof process, typeof Buffer]')).toEqual(Array(3).fill('undefined'));
    expect(await page.evaluate('Object.keys(septetBridge)')).toEqual(['ask', 'listen', 'grantDropped']);
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    for (const name of ['camera', 'microphone', 'geolocation'] as const) {
      expect(await page.evaluate(async (name) => (await navigator.permissions.query({ name })).state, name)).toBe(
        'denied',
      );
    }
  });

  test('the page runs only its own scripts, reads only its own files and goes nowhere', async ({
    launch,
    elsewhere,
    write,
    pageErrors,
  }) => {
    const { page, electron } = await launch();
    const fetched = (url: string) => page.evaluate((url) => fetch(url).then(({ status }) => status, String), url);
    expect(await fetched('index.html')).toBe(200);
    expect(await fetched('..%2Fmain%2Fmain.js')).toBe(404);
    expect(await fetched(pathToFileURL(write('private.txt', 'private')).href)).toContain('Failed to fetch');
    expect(await fetched(elsewhere.url)).toContain('Failed to fetch');

    const ran = await page.evaluate(async () => {
      setTimeout('window.ran = true');
      await new Promise((resolve) => setTimeout(resolve));
      document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
      return 'ran' in window;
    });
    expect(ran).toBe(false);
    expect(await page.evaluate((url) => window.open(url), elsewhere.url)).toBeNull();

    const navigation = await electron.evaluate(({ webContents }, url) => {
      const [contents] = webContents.getAllWebContents();
      void contents.executeJavaScript(`location.assign('${url}')`);
      return new Promise((resolve) => contents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)));
    }, elsewhere.url);
    expect(navigation).toBe(true);
    // Behind the content policy, the session itself lets nothing out.
    expect(await electron.evaluate(({ net }, url) => net.fetch(url).catch(String), elsewhere.url)).toContain('BLOCKED');
    expect(elsewhere.visits).toEqual([]);
    expect(pageErrors.splice(0).join()).toContain('Content Security Policy');
  });

  test('the main process answers only the editor, in known forms, about what the user chose', async ({
    launch,
    write,
  }) => {
    const app = await launch();
    const ask = (name: string, request?: unknown) =>
      app.page.evaluate(([name, request]) => septetBridge.ask(name, request).catch(String), [name, request]);
    const outside = write('private.txt', 'private');
    expect(await ask('constructor')).toContain('invalid_value');
    expect(await ask('readProject', outside)).toContain('Invalid UUID');
    expect(await ask('readProject', randomUUID())).toContain('never given');
    expect(await ask('discardJournal', '../recent')).toContain('Invalid UUID');
    expect(await app.page.evaluate((path) => septetBridge.grantDropped(new File([], path)), outside)).toEqual({});

    await app.pick(dirname(write('Source/a.h', '')), async () => {
      const { handle } = (await ask('pickFolder')).value;
      const range = { offset: 0, length: 100 };
      expect(await ask('readInFolder', { handle, path: 'a.h', range })).toHaveProperty('value');
      expect(await ask('readInFolder', { handle, path: '../private.txt', range })).toMatchObject({
        error: { id: 'disk.outside' },
      });
    });

    const stranger = await app.electron.evaluate(async ({ BrowserWindow }, preload) => {
      const window = new BrowserWindow({ show: false, webPreferences: { preload } });
      await window.loadURL('data:text/html,');
      return window.webContents.executeJavaScript("septetBridge.ask('recentProjects').catch(String)");
    }, resolve('out/preload/preload.cjs'));
    expect(stranger).toContain('Only the editor may send requests');
  });

  test('starting, opening a project and showing every view asks nothing of the network', async ({
    launch,
    folder,
    elsewhere,
  }) => {
    const log = join(folder, 'net-log.json');
    const app = await launch({ args: [`--log-net-log=${log}`] });
    await app.open('examples/arena.septet.json');
    const requests: string[] = [];
    app.page.on('request', (request) => requests.push(request.url()));
    const tabs = app.page.getByRole('tablist', { name: 'Views' }).getByRole('tab');
    for (const tab of await tabs.all()) {
      await tab.click();
      await expect(app.page.locator('main > *').first()).toBeVisible();
    }
    expect(requests.filter((url) => !/^(septet|blob|data):/.test(url))).toEqual([]);

    // One request of the test's own shows that the log would have seen another.
    await app.electron.evaluate(({ session }, url) => {
      session.defaultSession.webRequest.onBeforeRequest(null);
      return session.defaultSession.fetch(url).then(({ ok }) => ok);
    }, elsewhere.url);
    await app.electron.close();
    const { events } = JSON.parse(readFileSync(log, 'utf8'));
    const addresses = JSON.stringify(events).match(/(https?|wss?):\/\/[\w.-]+/g);
    expect(new Set(addresses?.map((address) => new URL(address).hostname))).toEqual(new Set(['127.0.0.1']));
    expect(elsewhere.visits).toEqual(['/']);
  });
});

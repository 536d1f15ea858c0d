import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { compared, printTable, runNode, SEPTET, withWindow } from './harness';

function untilShown(folder: string, launch: Parameters<typeof withWindow>[1], selector: string): Promise<number> {
  const began = Date.now();
  return withWindow(folder, launch, async (page) => {
    await page.waitForURL((url) => url.href !== 'about:blank', { waitUntil: 'commit' });
    // A locator polls at growing intervals, which would be counted as start-up time.
    await page.evaluate(`new Promise(function look(done) {
      const isShown = document.querySelector('${selector}')?.checkVisibility({ visibilityProperty: true });
      if (isShown) done(); else requestAnimationFrame(() => look(done));
    })`);
    return Date.now() - began;
  });
}

export async function benchStart(folder: string): Promise<void> {
  const example = join(folder, 'arena.septet.json');
  copyFileSync('examples/arena.septet.json', example);
  const board = (home?: string) => () =>
    untilShown(folder, { args: [example], home }, '[data-class] [data-requirement]');
  const empty = (home?: string) => () => untilShown(folder, { appFolder: 'bench/window', home }, 'p');
  printTable(
    ['ms', 'Septet', 'bare', 'ratio'],
    [
      await compared('first board on a new profile, against an empty Electron window', 9, board(), empty(), 2),
      await compared('the same on later starts', 13, board(join(folder, 'ours')), empty(join(folder, 'bare')), 2),
      await compared(
        '`septet check`, against `node -e 0`',
        21,
        () => runNode([SEPTET, 'check', example]).ms,
        () => runNode(['-e', '0']).ms,
        5,
      ),
    ],
  );
}

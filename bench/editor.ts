import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { sampleGame, WIRED_FEATURE } from '../tests/samples/sample-project';
import { against, figure, median, printTable, repeated, saveIn, withWindow } from './harness';

export interface PointerPosition {
  readonly x: number;
  readonly y: number;
}

/** The processor time, in milliseconds, that the page's main thread spends on an input and on drawing its result. */
type Meter = (input: () => Promise<unknown>) => Promise<number>;

const drawn = (page: Page): Promise<unknown> =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');

async function meterOf(page: Page): Promise<Meter> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN) * 1000;
  };
  const gross: Meter = async (input) => {
    await drawn(page);
    const before = await spent();
    await input();
    await drawn(page);
    return (await spent()) - before;
  };
  // Measuring has its own cost. The smallest cost of an empty input is subtracted from every measurement.
  const overhead = Math.min(...(await repeated(21, () => gross(async () => undefined))));
  return async (input) => (await gross(input)) - overhead;
}

async function centreOf(page: Page, selector: string): Promise<PointerPosition> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not on screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const STEPS = 60;

/** Drags the pointer and returns the median cost of one step. The button is still down afterwards. */
async function sweep(page: Page, meter: Meter, from: PointerPosition, to: PointerPosition): Promise<number> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const costs = await repeated(STEPS, (step) => {
    const share = (step + 1) / STEPS;
    return meter(() => page.mouse.move(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share));
  });
  return median(costs);
}

const SIZES = [200, 2000, 20_000];
const WINDOW = { width: 1600, height: 900 };
/** What an edit may cost at each size. Four drag steps are about one frame at 60 Hz. */
const MOST_DRAG_STEPS = [4, 4, 8];
const EDITS = 21;
/** Long enough for what a click leaves for later, which is no cost of the key that follows it. */
const SETTLE_MS = 250;
const NEXT_CARD = '[data-drop="list"] [data-requirement]';

type GestureCosts = Readonly<Record<string, number>>;

async function pan(page: Page, meter: Meter): Promise<number> {
  const pane = await page.locator('.react-flow__pane').boundingBox();
  const from = { x: (pane?.x ?? 0) + 3, y: (pane?.y ?? 0) + 10 };
  const place = () => page.locator('.react-flow__viewport').getAttribute('style');
  const before = await place();
  const cost = await sweep(page, meter, from, { x: from.x + 240, y: from.y + 120 });
  await page.mouse.up();
  expect(await place(), 'the board was panned').not.toBe(before);
  return cost;
}

async function septetCosts(page: Page): Promise<GestureCosts> {
  await page.setViewportSize(WINDOW);
  await page.locator(NEXT_CARD).first().waitFor();
  const meter = await meterOf(page);
  const placed = async (): Promise<number> => Number(await page.locator('progress').first().getAttribute('value'));
  const placedBefore = await placed();
  const target = await centreOf(page, '[data-class="hud"]');
  const drag = await sweep(page, meter, await centreOf(page, NEXT_CARD), target);
  await page.mouse.up();

  const drops = await repeated(EDITS, async () => {
    await page.locator(NEXT_CARD).first().hover();
    await page.mouse.down();
    await page.mouse.move(target.x, target.y, { steps: 2 });
    return meter(() => page.mouse.up());
  });
  expect(await placed(), 'each drop placed a card').toBe(placedBefore + 1 + EDITS);

  const keys = await repeated(EDITS, async (turn) => {
    await page.locator('[data-class="mode"] [data-requirement]').first().click();
    await page.waitForTimeout(SETTLE_MS);
    return meter(() => page.keyboard.press(String(5 + (turn % 2))));
  });
  await page.locator('[data-class="mode"] [data-requirement]').first().click();
  await page.keyboard.press('F2');
  await page.keyboard.press('End');
  const letters = await repeated(EDITS, (turn) =>
    meter(() => page.keyboard.type(' shown on the kill feed'.charAt(turn))),
  );
  await expect(page.locator('[data-class="mode"] [aria-selected="true"]'), 'the card was reworded').toContainText(
    'kill',
  );
  await page.keyboard.press('Enter');
  const maps = await repeated(EDITS - 1, async (turn) => {
    await page.getByRole('radio', { name: turn % 2 === 0 ? 'Lobby' : 'Arena' }).hover();
    await page.mouse.down();
    return meter(() => page.mouse.up());
  });
  const edits = { drop: median(drops), key: median(keys), letter: median(letters), map: median(maps) };
  return { ...edits, drag, pan: await pan(page, meter), wire: await wireCost(page, meter) };
}

/** Draws a wire between the two cards of `sampleGame`'s small feature, and undoes it. */
async function wireCost(page: Page, meter: Meter): Promise<number> {
  await page.getByRole('tab', { name: 'Graph' }).click();
  await page.getByText(WIRED_FEATURE, { exact: true }).first().click();
  const wires = page.locator('[data-hop]');
  await page.locator('[data-requirement="price"]').waitFor();
  const before = await wires.count();
  const costs = await repeated(EDITS, async () => {
    await page.locator('[data-requirement="buy"] .source').hover();
    await page.mouse.down();
    const { x, y } = await centreOf(page, '[data-requirement="price"]');
    await page.mouse.move(x, y, { steps: 3 });
    const cost = await meter(() => page.mouse.up());
    await expect(wires, 'a wire was drawn').toHaveCount(before + 1);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(wires).toHaveCount(before);
    return cost;
  });
  return median(costs);
}

async function baselineCosts(page: Page): Promise<GestureCosts> {
  await page.setViewportSize(WINDOW);
  await page.locator('.react-flow__edge').first().waitFor({ state: 'attached' });
  const meter = await meterOf(page);
  const from = await centreOf(page, '.react-flow__node');
  const drag = await sweep(page, meter, from, { x: from.x + 900, y: from.y + 300 });
  await page.mouse.up();
  expect((await centreOf(page, '.react-flow__node')).x, 'the node was dragged').toBeGreaterThan(from.x + 800);
  const drops = await repeated(5, async () => {
    const { x, y } = await centreOf(page, '.react-flow__node');
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 20, y, { steps: 2 });
    return meter(() => page.mouse.up());
  });
  return { drag, drop: median(drops), pan: await pan(page, meter) };
}

export async function benchEditor(folder: string): Promise<void> {
  const outDir = join(folder, 'baseline');
  await build({ root: 'bench/baseline', base: './', plugins: [react()], logLevel: 'error', build: { outDir } });
  const page = pathToFileURL(join(outDir, 'index.html'));
  const ours: GestureCosts[] = [];
  const stock: GestureCosts[] = [];
  for (const size of SIZES) {
    ours.push(await withWindow(folder, { args: [saveIn(folder, `editor-${size}`, sampleGame(size))] }, septetCosts));
    stock.push(await withWindow(folder, { appFolder: 'bench/window', args: [`${page}#${size}`] }, baselineCosts));
  }

  const series = (all: readonly GestureCosts[], name: string): number[] =>
    all.map((costs) => costs[name] ?? Number.NaN);
  const frameRow = (title: string, name: string): string[] => {
    const [small = 0, medium = 0, large = 0] = series(ours, name);
    const theirs = series(stock, name);
    const both = [small, medium, large].map((cost, index) => `${figure(cost)} / ${figure(theirs[index] ?? 0)}`);
    return [title, ...both, against(medium / (theirs[1] ?? 0), 0.2), against(large / small, 1.5)];
  };
  const editRow = (title: string, name: string): string[] => {
    const costs = series(ours, name);
    const inSteps = costs.map((cost, at) => against(cost / (ours[at]?.drag ?? 0), MOST_DRAG_STEPS[at] ?? 0));
    return [title, ...costs.map((cost, at) => `${figure(cost)}, ${inSteps[at]}`)];
  };
  const sizes = SIZES.map((size) => `${figure(size)} cards`);
  printTable(
    ['ms, Septet / stock', ...sizes, 'of stock, at 2,000', '20,000 against 200'],
    [frameRow('drag step', 'drag'), frameRow('pan frame', 'pan')],
  );
  printTable(
    ['ms to updated problems, and in drag steps', ...sizes],
    [
      editRow('drop', 'drop'),
      ['drop in stock React Flow', ...series(stock, 'drop').map(figure)],
      editRow('number key', 'key'),
      editRow('typed letter', 'letter'),
      editRow('wire drawn', 'wire'),
      editRow('change of map', 'map'),
    ],
  );
}

import type { Page } from '@playwright/test';
import { median, repeated } from './figures';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The processor time, in milliseconds, that the page's main thread spends on an input and on drawing its result. */
export type Meter = (input: () => Promise<unknown>) => Promise<number>;

const drawn = (page: Page): Promise<unknown> =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');

export async function meterOf(page: Page): Promise<Meter> {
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

export async function centreOf(page: Page, selector: string): Promise<Point> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not on screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const STEPS = 60;

/** Drags the pointer and returns the median cost of one step. The button is still down afterwards. */
export async function sweep(page: Page, meter: Meter, from: Point, to: Point): Promise<number> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const costs = await repeated(STEPS, (step) => {
    const share = (step + 1) / STEPS;
    return meter(() => page.mouse.move(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share));
  });
  return median(costs);
}

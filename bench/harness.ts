import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, type Page } from '@playwright/test';
import { writeProject } from '../formats/project/write-project';
import type { Project } from '../schemas/project';
import { desktopCommand } from '../tests/drivers/desktop-app';

export const SEPTET = 'out/cli/septet.js';

/** Extra certificates triple the time that Node takes to start, which would flatter every ratio. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs Node and returns the elapsed time and standard error. Status 1 only means that `check` found errors. */
export function runNode(args: readonly string[]): { ms: number; stderr: string } {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    env,
  });
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(' ')} ended with ${status}: ${stderr}`);
  return { ms: performance.now() - began, stderr };
}

/** Runs an Electron app, with new user data unless a `home` is given, for as long as `use` takes. */
export async function withWindow<Result>(
  folder: string,
  launch: { appFolder?: string; args?: readonly string[]; home?: string },
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const [executablePath, ...args] = desktopCommand(launch.home ?? mkdtempSync(join(folder, 'run-')), launch);
  const electron = await _electron.launch({ executablePath, args: ['--lang=en-US', ...args] });
  try {
    const page = await electron.firstWindow();
    page.setDefaultTimeout(600_000);
    return await use(page);
  } finally {
    // Closing would ask about unsaved work.
    const closed = electron.waitForEvent('close');
    await electron.evaluate(({ app }) => app.exit()).catch(() => undefined);
    await closed;
  }
}

export function saveIn(folder: string, name: string, project: Project): string {
  const path = join(folder, `${name}.septet.json`);
  writeFileSync(path, writeProject(project));
  return path;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function repeated<Value>(times: number, run: (turn: number) => Value | Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  for (let turn = 0; turn < times; turn++) values.push(await run(turn));
  return values;
}

export const figure = (value: number): string =>
  value.toLocaleString('en-US', { maximumFractionDigits: value < 100 ? 1 : 0 });

/** Formats a ratio with its limit. */
export function against(ratio: number, limit: number): string {
  return `${ratio.toFixed(2)} (${ratio <= limit ? 'within' : '**over**'} ${limit})`;
}

type TimedRun = () => number | Promise<number>;

/** The two runs alternate, so that other load on the machine affects both alike. */
export async function compared(
  title: string,
  turns: number,
  ours: TimedRun,
  bare: TimedRun,
  limit: number,
): Promise<string[]> {
  const pairs = await repeated(turns, async () => ({ ours: await ours(), bare: await bare() }));
  const [mine, least] = [median(pairs.map((pair) => pair.ours)), median(pairs.map((pair) => pair.bare))];
  return [title, figure(mine), figure(least), against(mine / least, limit)];
}

export function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${lines.join('\n')}`);
}

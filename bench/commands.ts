import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../core/collections';
import { applyEdits } from '../core/edits/apply-edits';
import { place } from '../core/edits/place';
import type { Project } from '../schemas/project';
import { sampleProject } from '../tests/samples/sample-project';
import { against, figure, median, printTable, repeated, runNode, SEPTET, saveIn, withWindow } from './harness';

interface CommandCost {
  readonly ms: number;
  readonly megabytes: number;
}

const PRINT_PEAK_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function command(...args: string[]): CommandCost {
  const { ms, stderr } = runNode(['--import', PRINT_PEAK_MEMORY, SEPTET, ...args]);
  return { ms, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

function documentOf({ requirements }: Project): string {
  const sections = [...groupBy(requirements.values(), ({ section }) => section)];
  return sections
    .map(([title, cards]) => `## ${title}\n\n${cards.map(({ text }) => `- ${text}.\n`).join('')}`)
    .join('\n');
}

/** A branch on which every tenth card was moved. */
function branch(project: Project, offset: number): Project {
  const ids = [...project.requirements.keys()].filter((_, index) => index % 10 === offset);
  return applyEdits(project, [place(ids, 'pawn')]);
}

/** Measures the time from launch until the board shows, and the page's heap at that moment. */
function opening(folder: string, file: string): Promise<CommandCost> {
  const began = performance.now();
  return withWindow(folder, { args: [file] }, async (page) => {
    await page.locator('[data-class] [data-requirement]').first().waitFor();
    const ms = performance.now() - began;
    const { usedSize } = await (await page.context().newCDPSession(page)).send('Runtime.getHeapUsage');
    return { ms, megabytes: usedSize / 2 ** 20 };
  });
}

function jobsOf(folder: string, size: number): Map<string, () => CommandCost | Promise<CommandCost>> {
  const project = sampleProject(size);
  const base = saveIn(folder, `base-${size}`, project);
  const theirs = saveIn(folder, `theirs-${size}`, branch(project, 1));
  const document = join(folder, `design-${size}.md`);
  writeFileSync(document, documentOf(project));
  const fresh = (name: string): string => {
    rmSync(join(folder, name), { force: true });
    return join(folder, name);
  };
  const exported = (format: string) => () =>
    command('export', base, '--format', format, '--table', 'contract', '-o', fresh(`out.${format}`));
  return new Map<string, () => CommandCost | Promise<CommandCost>>([
    ['open in the app', () => opening(folder, base)],
    ['import --place', () => command('import', document, '--place', '-o', fresh('imported.septet.json'))],
    ['check', () => command('check', base)],
    ['export md', exported('md')],
    ['export xlsx', exported('xlsx')],
    ['diff', () => command('diff', base, theirs)],
    ['merge', () => command('merge', base, saveIn(folder, `ours-${size}`, branch(project, 2)), theirs)],
  ]);
}

async function typical(job: () => CommandCost | Promise<CommandCost>): Promise<CommandCost> {
  const costs = await repeated(3, job);
  return { ms: median(costs.map(({ ms }) => ms)), megabytes: median(costs.map(({ megabytes }) => megabytes)) };
}

export async function benchCommands(folder: string): Promise<void> {
  const larger = jobsOf(folder, 20_000);
  const rows: string[][] = [];
  for (const [name, job] of jobsOf(folder, 2000)) {
    const [small, large] = [await typical(job), await typical(larger.get(name) ?? job)];
    const cells = (of: keyof CommandCost): string[] => [
      figure(small[of]),
      figure(large[of]),
      against(large[of] / small[of], 12),
    ];
    rows.push([name, ...cells('ms'), ...cells('megabytes')]);
  }
  printTable(['', 'ms at 2,000', 'at 20,000', 'ratio', 'MB at 2,000', 'at 20,000', 'ratio'], rows);
}

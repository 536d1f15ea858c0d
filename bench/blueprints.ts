import { join } from 'node:path';
import { blueprintAsset, textureAsset } from '../tests/samples/assets';
import { writeFiles } from '../tests/samples/blueprint-game';
import { figure, median, printTable, repeated, runNode, SEPTET } from './harness';

const PARENTS = ['Actor', 'Actor', 'Actor', '/Script/UMG.UserWidget', 'Character', 'ActorComponent', 'PlayerState'];
const TEXTURE_BYTES = 2 ** 20;
const PRINT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const numbered = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Forty nodes, which is about the mean of the real projects that the reader was measured on. */
function blueprintAt(index: number): Uint8Array {
  const neighbour = `/Game/Blueprints/BP_Thing${Math.max(0, index - 1)}`;
  return blueprintAsset({
    name: `BP_Thing${index}`,
    parent: PARENTS[index % PARENTS.length] ?? 'Actor',
    variables: numbered(4, (each) => ({ name: `Value${each}`, replicated: each === 0 })),
    events: numbered(5, (each) => ({
      name: `Event${each}`,
      rpc: each === 0 ? 'Server' : undefined,
      steps: [
        ['reads', 'Value1', each === 1 ? neighbour : undefined],
        ['reads', 'Value2'],
        ['writes', 'Value3'],
        ['calls', 'PrintString', 'KismetSystemLibrary'],
        ['calls', 'Delay', 'KismetSystemLibrary'],
      ],
    })),
  });
}

export async function benchBlueprints(folder: string): Promise<void> {
  const game = join(folder, 'Blueprints');
  const scanning = async (title: string): Promise<string[]> => {
    const runs = await repeated(3, () => {
      const { ms, stderr } = runNode(['--import', PRINT_USAGE, SEPTET, 'scan', game, '--json']);
      const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
      return { ms, processor: (usage.userCPUTime + usage.systemCPUTime) / 1000, megabytes: usage.maxRSS / 1024 };
    });
    return [
      title,
      ...(['ms', 'processor', 'megabytes'] as const).map((key) => figure(median(runs.map((run) => run[key])))),
    ];
  };
  for (let index = 0; index < 1000; index++)
    writeFiles(game, { [`Content/Blueprints/BP_Thing${index}.uasset`]: blueprintAt(index) });
  const alone = await scanning('1,000 Blueprints');
  const texture = textureAsset(TEXTURE_BYTES);
  for (let index = 0; index < 500; index++) writeFiles(game, { [`Content/Textures/T_${index}.uasset`]: texture });
  printTable(['scan --json', 'ms', 'processor ms', 'MB'], [alone, await scanning('and 500 textures of 1 MB')]);
}

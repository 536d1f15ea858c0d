import { groupBy } from '../../../core/collections';
import { folderOf } from '../../../core/project/class-tree';
import type { Family } from '../../../core/unreal/facts';
import { CLASS_COLOURS } from '../class-colours';
import type { DiagramClass, DiagramContext } from './diagram-context';
import { indented, initDirective, quoted, TEXT_COLOUR } from './mermaid-syntax';

/** A mind map colours its branches from the theme's scale, which has this many colours besides the root's. */
const SCALE_LENGTH = 11;

interface Branch {
  readonly name: string;
  readonly family: Family;
  readonly leaves: readonly string[];
}

/** Classes with their cards, or in an overview, folders with their classes. */
function branchesOf(context: DiagramContext, boxes: readonly DiagramClass[]): Branch[] {
  const { project, t } = context;
  if (context.isOverview) {
    context.summarised = true;
    return [...groupBy(boxes, ({ holder }) => folderOf(project, holder))].map(([name, held]) => ({
      name: name || t('diagrams.other-classes'),
      family: held[0]?.facts.family ?? 'Actor',
      leaves: [held.map(({ holder }) => context.name(holder.name)).join(' · ')],
    }));
  }
  const truncate = context.share(boxes.map(({ cards }) => cards));
  return boxes.map(({ holder, facts, cards }) => ({
    name: holder.name,
    family: facts.family,
    leaves: context.labels(truncate(cards)),
  }));
}

/** The project, its classes around it, and their cards as leaves. */
export function mindmap(context: DiagramContext): string[] {
  const boxes = context.boxes();
  const drawn = branchesOf(context, boxes.shown);
  const branches = drawn.flatMap(({ name, leaves }, at) => [
    `c${at + 1}[${quoted(context.name(name))}]`,
    ...indented(leaves.map((text, index) => `c${at + 1}r${index + 1}(${quoted(text)})`)),
  ]);
  const others = boxes.more > 0 ? [`others[${quoted(context.t('diagrams.more-classes', { count: boxes.more }))}]`] : [];
  const scale = drawn.slice(0, SCALE_LENGTH).flatMap(({ family }, index) => [
    [`cScale${index + 1}`, CLASS_COLOURS[family].fill],
    [`cScaleLabel${index + 1}`, TEXT_COLOUR],
  ]);

  return [
    'mindmap',
    ...indented([`root((${quoted(context.name(context.project.name))}))`, ...indented([...branches, ...others])]),
    // Mermaid 11 allows nothing between `mindmap` and the root.
    initDirective({ mindmap: { maxNodeWidth: 460, padding: 8 } }, Object.fromEntries(scale)),
  ];
}

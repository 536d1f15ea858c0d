import type { Assessment } from '../../../core/rules/finding';
import { type Best, isOneClass, type TreeStep } from '../../../core/unreal/decision-tree';
import { KINDS } from '../../../schemas/needs';
import type { DiagramContext } from './diagram-context';
import { indented, initDirective, NEUTRAL_STYLE, quoted, styleOf, titled, titledInline } from './mermaid-syntax';

interface Fork {
  readonly steps: Map<TreeStep, Fork>;
  readonly leaves: Map<Best | null, Assessment[]>;
}

/** The lines of text that a slide has room for, beside the leaves' borders. */
const SLIDE_LINES = 64;

const newFork = (): Fork => ({ steps: new Map(), leaves: new Map() });

/** The part of the decision tree that these cards go through. */
function treeOfCards(cards: readonly Assessment[]): Fork {
  const root = newFork();
  const rank = ({ needs }: Assessment): number => (needs.kind ? KINDS.indexOf(needs.kind) : KINDS.length);
  for (const card of cards.toSorted((a, b) => rank(a) - rank(b))) {
    let fork = root;
    for (const step of card.answer.path) {
      const next = fork.steps.get(step) ?? newFork();
      fork.steps.set(step, next);
      fork = next;
    }
    if (!fork.leaves.get(card.answer.best)?.push(card)) fork.leaves.set(card.answer.best, [card]);
  }
  return root;
}

function leavesOf({ steps, leaves }: Fork): Assessment[][] {
  return [...leaves.values(), ...[...steps.values()].flatMap(leavesOf)];
}

/** Consecutive steps with no alternative among these cards share one node. */
function untilFork(path: TreeStep[], fork: Fork): { path: TreeStep[]; fork: Fork } {
  const [only, ...others] = fork.steps;
  return only && others.length + fork.leaves.size === 0 ? untilFork([...path, only[0]], only[1]) : { path, fork };
}

/** The decision tree, with each card at the leaf that its needs lead to. */
export function tree(context: DiagramContext): string[] {
  const { t } = context;
  const root = treeOfCards(context.cards);
  const leaves = leavesOf(root);
  const truncate = context.share(leaves, Math.max(0, Math.floor(SLIDE_LINES / Math.max(1, leaves.length)) - 2));
  let count = 0;

  const leaf = (from: string, best: Best | null, cards: Assessment[]): string[] => {
    const key = `n${++count}`;
    const isClass = isOneClass(best);
    const title = isClass ? best : t(`diagrams.tree.${best ?? 'unknown'}`);
    return [
      `${from} --> ${key}[${titledInline(title, ...context.labels(truncate(cards)))}]`,
      `style ${key} ${isClass ? styleOf(best) : NEUTRAL_STYLE}`,
    ];
  };
  const branches = (from: string, { steps, leaves }: Fork): string[] => [
    ...[...steps].flatMap(([step, next]) => {
      const key = `n${++count}`;
      const { path, fork } = from === 'root' ? { path: [step], fork: next } : untilFork([step], next);
      return [
        `${from} --> ${key}(${quoted(path.map((each) => t(`step.${each}`)).join('\n'))})`,
        ...branches(key, fork),
      ];
    }),
    ...[...leaves].flatMap(([best, cards]) => leaf(from, best, cards)),
  ];

  return [
    'flowchart LR',
    initDirective({
      flowchart: { nodeSpacing: 4, rankSpacing: 28, padding: 4, wrappingWidth: 560, minNodeWidth: 40 },
    }),
    ...indented([`root([${titled(t('need.kind'))}])`, ...branches('root', root)]),
  ];
}

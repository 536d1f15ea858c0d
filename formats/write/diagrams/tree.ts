import type { Best, Step } from '../../../core/framework/tree';
import { isOneClass } from '../../../core/framework/tree';
import type { Assessment } from '../../../core/judge/analysis';
import { KINDS } from '../../../schemas/needs';
import { quoted, titled } from './literal';
import type { Sheet } from './sheet';
import { GROUND, indented, settings, styleOf } from './syntax';

interface Fork {
  readonly turns: Map<Step, Fork>;
  readonly leaves: Map<Best | null, Assessment[]>;
}

const newFork = (): Fork => ({ turns: new Map(), leaves: new Map() });

/** The part of the decision tree that these cards go through. */
function grown(cards: readonly Assessment[]): Fork {
  const root = newFork();
  const rank = ({ needs }: Assessment): number => (needs.kind ? KINDS.indexOf(needs.kind) : KINDS.length);
  for (const card of cards.toSorted((a, b) => rank(a) - rank(b))) {
    let fork = root;
    for (const turn of card.answer.path) {
      const next = fork.turns.get(turn) ?? newFork();
      fork.turns.set(turn, next);
      fork = next;
    }
    if (!fork.leaves.get(card.answer.best)?.push(card)) fork.leaves.set(card.answer.best, [card]);
  }
  return root;
}

function leavesOf({ turns, leaves }: Fork): Assessment[][] {
  return [...leaves.values(), ...[...turns.values()].flatMap(leavesOf)];
}

/** Turns with no alternative among these cards share one node. */
function untilFork(path: Step[], fork: Fork): { path: Step[]; fork: Fork } {
  const [only, ...others] = fork.turns;
  return only && others.length + fork.leaves.size === 0 ? untilFork([...path, only[0]], only[1]) : { path, fork };
}

/** The decision tree, with each card at the leaf that its needs lead to. */
export function tree(sheet: Sheet): string[] {
  const { t } = sheet;
  const root = grown(sheet.cards);
  const partOf = sheet.share(leavesOf(root));
  let count = 0;

  const leaf = (from: string, best: Best | null, cards: Assessment[]): string[] => {
    const key = `n${++count}`;
    const isClass = isOneClass(best);
    const title = isClass ? best : t(`diagrams.tree.${best ?? 'unknown'}`);
    return [
      `${from} --> ${key}[${titled(title, ...sheet.labels(partOf(cards), 100))}]`,
      `style ${key} ${isClass ? styleOf(best) : GROUND}`,
    ];
  };
  const branches = (from: string, { turns, leaves }: Fork): string[] => [
    ...[...turns].flatMap(([turn, next]) => {
      const key = `n${++count}`;
      const { path, fork } = from === 'root' ? { path: [turn], fork: next } : untilFork([turn], next);
      return [
        `${from} --> ${key}(${quoted(path.map((each) => t(`step.${each}`)).join('\n'))})`,
        ...branches(key, fork),
      ];
    }),
    ...[...leaves].flatMap(([best, cards]) => leaf(from, best, cards)),
  ];

  return [
    'flowchart LR',
    settings({ flowchart: { nodeSpacing: 12, rankSpacing: 36, padding: 8, wrappingWidth: 560, minNodeWidth: 40 } }),
    ...indented([`root([${titled(t('need.kind'))}])`, ...branches('root', root)]),
  ];
}

import type { Node } from './tree';

/** A name or a mark in a function's body, with the nodes beside it. */
export interface Occurrence {
  readonly node: Node;
  readonly siblings: readonly Node[];
  readonly index: number;
  /** The occurrence of the brackets that hold it. */
  readonly within?: Occurrence;
}

/** Every node at any depth, in the order of the text. */
export function occurrencesIn(siblings: readonly Node[], within?: Occurrence, found: Occurrence[] = []): Occurrence[] {
  for (const [index, node] of siblings.entries()) {
    const occurrence = { node, siblings, index, within };
    found.push(occurrence);
    if (node.children) occurrencesIn(node.children, occurrence, found);
  }
  return found;
}

/** The text of the node so many places on, or back. */
export function beside({ siblings, index }: Occurrence, offset: number): string {
  return siblings[index + offset]?.text ?? '';
}

/** Whether a name is the class's own: bare, or after `this->`. */
export function isOwn(name: Occurrence): boolean {
  const before = beside(name, -1);
  return before === '->' ? beside(name, -2) === 'this' : before !== '.' && before !== '::';
}

/** The nodes that follow, to the end of their statement. Nothing that Septet reads from one is long. */
export function restOfStatement({ siblings, index }: Occurrence): Node[] {
  const rest = siblings.slice(index + 1, index + 40);
  const end = rest.findIndex(({ text }) => text === ';');
  return end < 0 ? rest : rest.slice(0, end);
}

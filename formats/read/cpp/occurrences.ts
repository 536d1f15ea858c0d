import type { Node } from './tree';

/** A node in a function's body, together with its position among its siblings. */
export interface Occurrence {
  readonly node: Node;
  readonly siblings: readonly Node[];
  readonly index: number;
  /** The enclosing pair of brackets. */
  readonly within?: Occurrence;
}

/** Lists every node at any depth, in source order. */
export function occurrencesIn(siblings: readonly Node[], within?: Occurrence, found: Occurrence[] = []): Occurrence[] {
  for (const [index, node] of siblings.entries()) {
    const occurrence = { node, siblings, index, within };
    found.push(occurrence);
    if (node.children) occurrencesIn(node.children, occurrence, found);
  }
  return found;
}

/** Returns the text of the sibling at this offset, or an empty string if there is none. */
export function beside({ siblings, index }: Occurrence, offset: number): string {
  return siblings[index + offset]?.text ?? '';
}

/** Whether a name may be a member of this class, because it is unqualified or follows `this->`. */
export function isOwn(name: Occurrence): boolean {
  const before = beside(name, -1);
  return before === '->' ? beside(name, -2) === 'this' : before !== '.' && before !== '::';
}

/** Returns the rest of the statement. The search is bounded, since the scan only needs short statements. */
export function restOfStatement({ siblings, index }: Occurrence): Node[] {
  const rest = siblings.slice(index + 1, index + 40);
  const end = rest.findIndex(({ text }) => text === ';');
  return end < 0 ? rest : rest.slice(0, end);
}

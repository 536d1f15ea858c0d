import { findNodeAtLocation, parseTree, visit } from 'jsonc-parser';
import type { JsonPath } from '../../schemas/json';

/** Both count from 1, as editors do. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Where a value stands in a JSON text or, if it is missing, the object that lacks it. */
export function positionOf(text: string, path: JsonPath): Position {
  const tree = parseTree(text);
  const steps = path.filter((step) => typeof step !== 'symbol');
  for (let length = steps.length; tree && length > 0; length--) {
    const node = findNodeAtLocation(tree, steps.slice(0, length));
    if (node) return positionAt(text, node.offset);
  }
  return { line: 1, column: 1 };
}

/** The line of everything down to a card's fields, by its path with `/` between the steps: `requirements/3/text`. */
export function linesOf(text: string): ReadonlyMap<string, number> {
  const lines = new Map<string, number>();
  visit(text, {
    onObjectProperty(key, _offset, _length, line, _column, pathOf) {
      const path = pathOf();
      if (path.length > 2) return;
      lines.set([...path, key].join('/'), line + 1);
      if (!lines.has(path.join('/'))) lines.set(path.join('/'), line + 1);
    },
  });
  return lines;
}

import { type RefObject, useEffect, useState } from 'react';
import type { Position } from '../../core/cards/card-from-passage';

interface ChosenText {
  readonly from: Position;
  readonly to: Position;
}

/** Returns the browser's text selection as block positions, or `undefined` if no text in `page` is selected. */
export function useChosenText(page: RefObject<HTMLElement | null>): ChosenText | undefined {
  const [selected, setSelected] = useState<ChosenText>();
  useEffect(() => {
    const update = (): void => setSelected(page.current ? chosenIn(page.current) : undefined);
    document.addEventListener('selectionchange', update);
    return () => document.removeEventListener('selectionchange', update);
  }, [page]);
  return selected;
}

function chosenIn(page: HTMLElement): ChosenText | undefined {
  const selection = getSelection();
  if (!selection?.toString().trim() || !page.contains(selection.anchorNode)) return undefined;
  const range = selection.getRangeAt(0);
  const blocks = [...page.querySelectorAll<HTMLElement>('[data-block]')].filter((block) => range.intersectsNode(block));
  const [first, last] = [blocks[0], blocks.at(-1)];
  if (!first || !last) return undefined;
  return {
    from: positionIn(first, range.startContainer, range.startOffset) ?? {
      block: Number(first.dataset.block),
      offset: 0,
    },
    to: positionIn(last, range.endContainer, range.endOffset) ?? {
      block: Number(last.dataset.block),
      offset: Infinity,
    },
  };
}

function positionIn(block: HTMLElement, node: Node, offset: number): Position | undefined {
  if (!block.contains(node)) return undefined;
  const before = new Range();
  before.setStart(block, 0);
  before.setEnd(node, offset);
  return { block: Number(block.dataset.block), offset: before.toString().length };
}

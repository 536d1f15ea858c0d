import { blockText, type DesignDocument } from '../../schemas/outline';
import { headingPathsOf } from '../document/sections';
import { sentencesOf } from '../document/sentences';

/** A value with the words that state it. There are none where it follows from what the documents never mention. */
export interface Stated<Value> {
  readonly value: Value;
  readonly quote?: string;
}

/** A heading, a sentence or a table's row. */
export interface Passage {
  readonly text: string;
  readonly isHeading: boolean;
  readonly headings: readonly string[];
}

export const NOT_THIS_GAME =
  /future|stretch|nice.to.have|out of scope|won.?t have|post.?launch|wish ?list|competit(?:or|ion)|inspir|influence|referenc|similar games|market|未来|后续|展望|远期|竞品|参考|市场/i;

/** What the documents say of the game itself, without their code, their wishes and what they say of other games. */
export function passagesOf(documents: readonly DesignDocument[]): Passage[] {
  return documents.flatMap((document) =>
    document.blocks.flatMap((block, at) => {
      const headings = headingPathsOf(document)[at] ?? [];
      if (block.type === 'code' || headings.some((heading) => NOT_THIS_GAME.test(heading))) return [];
      const text = blockText(block);
      const isHeading = block.type === 'heading';
      const parts = isHeading || block.type === 'row' ? [text] : sentencesOf(text).map((range) => text.slice(...range));
      return parts.map((part) => ({ text: part.slice(0, 400), isHeading, headings }));
    }),
  );
}

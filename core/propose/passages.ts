import { blockText, type DesignDocument } from '../../schemas/outline';
import { headingPathsOf } from '../document/sections';
import { sentencesOf } from '../document/sentences';
import { memoize } from '../memoize';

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

/** Headings over wishes and over other games. A "Black Market" and a "Future City" are in this one. */
const NOT_THIS_GAME =
  /\bfuture(?:$| (?:work|plan|feature|idea|dev|enhance|improve|update|content|goal|addition|expan|consider|scope|road|release|version))|\bstretch\b|nice.to.have|out of scope|won.?t have|post.?launch|wish ?list|\bcompetitor|^(?:the )?competition$|competitive analysis|\binspir(?:ation|ed)|\binfluences|\breferences?\b|similar games|\bmarketing|(?:^|target |the |& |and )market\b|未来(?!城|世界|战)|后续|展望|远期|竞品|参考|市场/i;

/** The heading that stands over a whole document of several sections. It is the game's name, whatever its words. */
export const titleOfDocument = memoize((document: DesignDocument): string | undefined => {
  const paths = [...new Set(headingPathsOf(document))].filter((path) => path.length > 0);
  const title = paths[0]?.[0];
  return paths.length > 2 && paths.every(([first]) => first === title) ? title : undefined;
});

export const isOfOtherGame = (heading: string): boolean => NOT_THIS_GAME.test(heading);

/** What the documents say of the game itself, without their code, their wishes and what they say of other games. */
export function passagesOf(documents: readonly DesignDocument[]): Passage[] {
  return documents.flatMap((document) =>
    document.blocks.flatMap((block, at) => {
      const headings = headingPathsOf(document)[at] ?? [];
      const sections = headings.filter((heading) => heading !== titleOfDocument(document));
      if (block.type === 'code' || sections.some(isOfOtherGame)) return [];
      const text = blockText(block);
      const isHeading = block.type === 'heading';
      const parts = isHeading || block.type === 'row' ? [text] : sentencesOf(text).map((range) => text.slice(...range));
      return parts.map((part) => ({ text: part.slice(0, 400), isHeading, headings }));
    }),
  );
}

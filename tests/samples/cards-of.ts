import { readFileSync } from 'node:fs';
import { draftCards } from '../../core/import/drafting/draft-cards';
import { readDocument } from '../../formats/read/read-document';

export const fixture = (name: string) => new Uint8Array(readFileSync(`formats/read/fixtures/${name}`));

/** Imports a file. Each of `cards` is written as `section ¦ text`. */
export async function cardsOf(name: string, contents: string | Uint8Array = fixture(name)) {
  const outline = await readDocument({
    name,
    bytes: typeof contents === 'string' ? new TextEncoder().encode(contents) : contents,
  });
  const { drafts, leftOut } = draftCards(outline.blocks);
  return {
    drafts,
    notices: outline.notices,
    texts: drafts.map(({ text }) => text),
    cards: drafts.map(({ section, text }) => (section ? `${section} ¦ ${text}` : text)),
    leftOut: [...outline.leftOut, ...leftOut].map(({ reason, text }) => `${reason}: ${text}`),
    reasons: [...new Set([...outline.leftOut, ...leftOut].map(({ reason }) => reason))].sort(),
  };
}

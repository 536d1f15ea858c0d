import type { Piece } from './outline/piece';

const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n((?:[\w-]+ ?[:=].*\n)(?:(?:[\w-]+ ?[:=]|[ \t]|- |#).*\n|\n){0,200}?)(?:\1|\.\.\.)[ \t]*(?:\n|$)/;

/** Removes the YAML or TOML front matter that static site generators put at the top of a page. */
export function withoutFrontMatter(text: string): { body: string; pieces: Piece[] } {
  const [whole = '', , settings] = FRONT_MATTER.exec(text) ?? [];
  return {
    body: text.slice(whole.length),
    pieces: settings ? [{ type: 'left-out', reason: 'cover', text: settings }] : [],
  };
}

import {
  countWords,
  endsSentence,
  endsWithColon,
  hasIdeographs,
  isName,
  isStatement,
  runInLabelOf,
  titleOf,
  withoutParentheses,
} from '../../../core/document/prose';
import { sentencesOf } from '../../../core/document/sentences';
import { PLACEHOLDER, PROMPT } from '../../../core/import/drafting/boilerplate-patterns';
import type { LinePiece, Piece } from './piece';
import { isNumbered } from './text-lines';

const HEADING_SIZE_RATIO = 1.12;
const MAX_HEADING_WORDS = 12;

/**
 * Styles are unreliable. This promotes lines that only look like headings, and demotes body text that is styled as one.
 */
export function findHeadings(given: readonly Piece[]): Piece[] {
  const pieces = given.map((piece, index) => demoteIfBodyText(piece, given[index - 1], given[index + 1]));
  const lines = pieces.filter((piece) => piece.type === 'line');
  const bodySize = commonestSize(lines);
  const boldStandsOut = lines.filter(({ isBold }) => isBold).length < lines.length * 0.7;
  const hasBoldTitles = lines.some(({ isBold, text }) => isBold && !endsWithColon(text));
  const titles = pieces.flatMap((piece) => (piece.type === 'heading' ? [piece.text] : []));
  const hasStyles = titles.length > 1;
  const hasColonTitles = titles.filter(endsWithColon).length > titles.length / 2;
  const hasBlanks = lines.some(({ isTight }, index) => index > 0 && !isTight);

  const isHeading = (line: LinePiece, before: Piece | undefined, [next, afterNext]: readonly Piece[]): boolean => {
    const { text, marker, size = bodySize } = line;
    if (!next || endsSentence(text.replace(/[?？]$/, '')) || countWords(text) > MAX_HEADING_WORDS) return false;
    if (size > bodySize * HEADING_SIZE_RATIO && (!marker || isNumbered(marker))) return true;
    const isBold = boldStandsOut && !!line.isBold;
    if (marker) return isNumbered(marker) && isNumberedHeading(line, before, next, isBold);
    if (endsWithColon(text) && hasColonTitles) return isName(text, 4) && !/ \p{Ll}{4}/u.test(text);
    if (endsWithColon(text)) {
      return !hasStyles && !hasBoldTitles && isPlainTitle(text) && (isListOrTable(next) || isParagraph(next));
    }
    if (isBold) return isName(text, 8) || /[?？]$/.test(text);
    if (/^(?:【.+】|第.{1,3}(?:[章节]|部分).*)$/.test(text)) return true;
    const followsFragment = before?.type === 'line' && !before.marker && !!line.isTight && isName(before.text);
    if (!isName(text, 5) || (line.isTight && hasBlanks) || followsFragment) return false;
    if (isListOrTable(next)) return !hasStyles && !PLACEHOLDER.test(text);
    if (next.type !== 'line') return false;
    if (/^[\p{Lu}\d &/-]{4,}$/u.test(text)) return /\p{Ll}/u.test(next.text);
    return !hasStyles && countWords(text) <= 4 && isTitleOfProse(text, next, afterNext, hasBlanks);
  };

  return pieces.map((piece, index) => {
    if (piece.type !== 'line' || !isHeading(piece, pieces[index - 1], pieces.slice(index + 1, index + 3))) return piece;
    const { text, marker, size, isBold } = piece;
    return { type: 'subheading', text, size, look: [marker, size, isBold, endsWithColon(text)].join() };
  });
}

function demoteIfBodyText(piece: Piece, before: Piece | undefined, next: Piece | undefined): Piece {
  if (piece.type !== 'heading') return piece;
  const { text } = piece;
  const words = countWords(withoutParentheses(titleOf(text)));
  const isEmpty = next === undefined || (next.type === 'heading' && next.level <= piece.level);
  const isSentence = /[.。;；!！]$/.test(text) && words > (isEmpty ? 2 : 5);
  const isBodyText =
    isSentence ||
    (words > 18 && !/[?？]$/.test(text)) ||
    (isEmpty && words > 4 && (before?.type === 'heading' || isStatement(text)));
  return isBodyText ? { type: 'line', text } : piece;
}

function commonestSize(lines: readonly LinePiece[]): number {
  const lengthBySize = new Map<number, number>();
  for (const { size = 0, text } of lines) lengthBySize.set(size, (lengthBySize.get(size) ?? 0) + text.length);
  return [...lengthBySize].sort((a, b) => b[1] - a[1])[0]?.[0] || 12;
}

function isListOrTable(piece: Piece): boolean {
  return piece.type === 'row' || (piece.type === 'line' && piece.marker !== undefined);
}

function isParagraph(piece: Piece): boolean {
  return piece.type === 'line' && sentencesOf(piece.text).length > 1;
}

/** "Kill count" before a sentence is a requirement. A heading is in title case or has more text under it. */
function isTitleOfProse(text: string, next: LinePiece, afterNext: Piece | undefined, standsApart: boolean): boolean {
  const isTitleCase = /^\p{Lu}/u.test(text) && !/ \p{Ll}{4}/u.test(text);
  const hasParagraph = isParagraph(next);
  const second = afterNext?.type === 'line' ? afterNext : undefined;
  const hasLines = isBody(next.text) && !!second && isBody(second.text);
  if (!standsApart) return isTitleCase && (hasParagraph || hasLines);
  if (isTitleCase) return isBody(next.text) || (!next.isTight && !!second?.isTight);
  return hasParagraph || (isBody(next.text) && !!next.isTight) || (hasIdeographs(text) && text.length <= 4 && hasLines);
}

function isBody(text: string): boolean {
  return endsSentence(text) || countWords(text) >= 7 || runInLabelOf(text) !== undefined;
}

/** "Scoring:" is a title; "While neutral:" is a condition that each item under it needs. */
function isPlainTitle(text: string): boolean {
  return isName(text, 2.5) && !/^(?:while|on|after|before|during|in|for|at)\b|[时后下中]：$/i.test(text);
}

/** "2. Scoring" is a heading unless it is one of several consecutive numbered items. */
function isNumberedHeading(line: LinePiece, before: Piece | undefined, next: Piece, isBold: boolean): boolean {
  const hasSameMarker = (other: Piece | undefined): boolean => other?.type === 'line' && other.marker === line.marker;
  if (!isName(line.text, 6) || endsWithColon(line.text) || (line.indent ?? 0) > 1 || hasSameMarker(next)) return false;
  if (before?.type === 'line' && endsWithColon(before.text)) return false;
  if (line.marker?.startsWith('一') || line.marker?.startsWith('1.1')) return next.type !== 'heading';
  if (next.type === 'row' || next.type === 'code') return true;
  if (next.type !== 'line' || (hasSameMarker(before) && !isBold)) return false;
  return !next.marker || next.marker.startsWith('1.1') || (next.indent ?? 0) <= (line.indent ?? 0);
}

const MIN_SECTIONS = 3;

/** A document that is one nested list has its sections at the list's top level: topics, or a template's questions. */
export function withListAsSections(pieces: readonly Piece[]): readonly Piece[] {
  if (pieces.filter(({ type }) => type === 'heading' || type === 'subheading').length > 1) return pieces;
  const isItem = (piece: Piece | undefined): piece is LinePiece => piece?.type === 'line' && piece.marker !== undefined;
  const isTop = (piece: Piece | undefined): piece is LinePiece => isItem(piece) && (piece.indent ?? 0) < 2;
  const titles = new Set(
    pieces.filter((piece, index) => {
      const next = pieces[index + 1];
      if (!isTop(piece) || !isItem(next) || isTop(next)) return false;
      return PROMPT.test(piece.text) || (isName(piece.text, 3) && !endsWithColon(piece.text));
    }),
  );
  if (titles.size < Math.max(MIN_SECTIONS, pieces.filter(isTop).length * 0.6)) return pieces;
  return pieces.map((piece) =>
    piece.type === 'line' && titles.has(piece) ? { type: 'subheading', look: 'list', text: piece.text } : piece,
  );
}

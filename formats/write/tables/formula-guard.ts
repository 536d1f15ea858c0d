/**
 * Spreadsheets treat these as the start of a formula, even after spaces. East Asian versions accept the full-width
 * forms too.
 */
export const FORMULA_START = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

const needsGuard = (text: string): boolean => FORMULA_START.test(text.replace(/^'+/, ''));

/**
 * A CSV cell has no type, so a leading apostrophe marks it as text. A formula that already starts with apostrophes gets
 * one more.
 */
export function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

export function unguarded(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell;
}

/** A spreadsheet takes these for a formula, also after spaces, and an East Asian one their full-width forms too. */
export const FORMULA_START = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

const needsGuard = (text: string): boolean => FORMULA_START.test(text.replace(/^'+/, ''));

/** A CSV cell has no type, so an apostrophe keeps it text. One that has apostrophes already gets another. */
export function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

export function unguarded(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell;
}

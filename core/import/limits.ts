/** The most that one document may hold. Each is far above the longest design documents. */
export const DOCUMENT_LIMITS = {
  textMegabytes: 16,
  /** Applies to a web page, which may embed its images, and to the unpacked text of a Word or Excel file. */
  markupMegabytes: 64,
  blocks: 200_000,
  cards: 50_000,
  columns: 200,
  /** Lists, quotes or HTML elements inside one another. */
  nesting: 200,
  pages: 3000,
} as const;

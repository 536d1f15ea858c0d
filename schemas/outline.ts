import { z } from 'zod';
import { openObject } from './json';

/** What a table's column gives to the card of each row. */
export const COLUMN_ROLES = ['text', 'name', 'detail', 'id', 'class', 'owner', 'section', 'ignore'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export const blockSchema = z.discriminatedUnion('type', [
  openObject({ type: z.literal('heading'), level: z.int().min(1), text: z.string() }),
  openObject({ type: z.literal('paragraph'), text: z.string() }),
  openObject({ type: z.literal('item'), depth: z.int().min(0), text: z.string() }),
  openObject({ type: z.literal('code'), text: z.string() }),
  openObject({
    type: z.literal('row'),
    cells: z.array(z.string()),
    header: z.boolean().optional(),
    /** On a header row, the roles that a person chose for the columns. */
    columns: z.array(z.enum(COLUMN_ROLES)).optional(),
  }),
]);

/** A design document as the project stores it, so that passages show without the original file. */
export const documentSchema = openObject({ id: z.string().min(1), name: z.string(), blocks: z.array(blockSchema) });

const blockRangeShape = { block: z.int().min(0), range: z.tuple([z.int().min(0), z.int().min(0)]) };
const blockRangeSchema = openObject(blockRangeShape);

/** The document block and text range that a card came from. An empty range means that the passage is gone. */
export const sourceSchema = openObject({
  document: z.string(),
  ...blockRangeShape,
  /** The rest of a passage that runs over several blocks. */
  more: z.array(blockRangeSchema).optional(),
});

export type Range = RequirementSource['range'];
export type BlockRange = z.infer<typeof blockRangeSchema>;
export type DocumentBlock = z.infer<typeof blockSchema>;
export type DesignDocument = z.infer<typeof documentSchema>;
export type RequirementSource = z.infer<typeof sourceSchema>;

/** The text that a source's range indexes into. */
export function blockText(block: DocumentBlock): string {
  return block.type === 'row' ? block.cells.join(' | ') : block.text;
}

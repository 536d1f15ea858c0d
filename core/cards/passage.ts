import { blockText, type DesignDocument, type Source } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { cached } from '../cached';
import { headingPaths } from './sections';

/** The text that a card was made from, with the rest of its paragraph, list item or row. */
export interface Passage {
  readonly documentName: string;
  /** Outermost first. */
  readonly headings: readonly string[];
  readonly before: string;
  readonly text: string;
  readonly after: string;
}

/** An empty range marks a card whose passage was removed in a newer version of the document. */
export function goneFrom(document: string): Source {
  return { document, block: 0, range: [0, 0] };
}

export function isGone({ range: [start, end] }: Source): boolean {
  return start >= end;
}

const pathsOf = cached(({ blocks }: DesignDocument) => headingPaths(blocks));

export function passageOf({ documents }: Pick<Project, 'documents'>, { source }: Requirement): Passage | undefined {
  const document = documents.find(({ id }) => id === source?.document);
  const block = source && document?.blocks[source.block];
  if (!source || !document || !block) return undefined;
  const whole = blockText(block);
  const [start, end] = source.range;
  if (isGone(source) || start >= whole.length) return undefined;

  return {
    documentName: document.name,
    headings: pathsOf(document)[source.block] ?? [],
    before: whole.slice(0, start),
    text: whole.slice(start, end),
    after: whole.slice(end),
  };
}

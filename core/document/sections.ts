import type { DesignDocument, DocumentBlock } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { memoize } from '../memoize';
import { foldCase } from '../text';
import { titleOf, withoutParentheses } from './prose';
import { sentencesOf } from './sentences';

export const LONGEST_TITLE = 80;

/** A heading in a template may be a whole paragraph. Its first sentence is enough to name the section. */
function shortenHeading(heading: string): string {
  const first = heading.slice(0, LONGEST_TITLE * 4).replace(/(?<=\p{Ll}{2})\.$/u, '');
  if (first.length <= LONGEST_TITLE) return first;
  const sentence = withoutParentheses(first.slice(...(sentencesOf(first)[0] ?? [0])))
    .replace(/ ?\.$/, '')
    .replace(/ +/g, ' ');
  return sentence.length <= LONGEST_TITLE ? sentence : `${sentence.slice(0, LONGEST_TITLE).replace(/ \S*$/, '')}…`;
}

/** For each block, the titles of the headings above it, outermost first. A heading's path includes itself. */
export function headingPaths(blocks: readonly DocumentBlock[]): (readonly string[])[] {
  let open: { level: number; title: string }[] = [];
  let path: readonly string[] = [];
  return blocks.map((block) => {
    if (block.type === 'heading') {
      const title = titleOf(shortenHeading(block.text));
      open = [...open.filter(({ level }) => level < block.level), { level: block.level, title }];
      path = open.map((each) => each.title);
    }
    return path;
  });
}

/** For each block, its nearest heading. If that title occurs under several parents, the parent is included. */
export function sectionsOf(blocks: readonly DocumentBlock[]): (string | undefined)[] {
  const paths = headingPaths(blocks);
  const parents = new Map<string | undefined, Set<string | undefined>>();
  for (const path of new Set(paths)) {
    if (path.at(-1) === path.at(-2)) continue;
    parents.set(path.at(-1), (parents.get(path.at(-1)) ?? new Set<string | undefined>()).add(path.at(-2)));
  }
  return paths.map((path) => ((parents.get(path.at(-1))?.size ?? 0) > 1 ? path.slice(-2).join(' › ') : path.at(-1)));
}

/** The stored document that a card came from. */
export function documentOf(
  { documents }: Pick<Project, 'documents'>,
  source: Requirement['source'],
): DesignDocument | undefined {
  return documents.find(({ id }) => id === source?.document);
}

export const headingPathsOf = memoize(({ blocks }: DesignDocument) => headingPaths(blocks));

/** The headings over a card, outermost first. A card that was typed, or moved to another section, has only that section. */
export function headingsOf(
  { documents }: Pick<Project, 'documents'>,
  { source, section }: Requirement,
): readonly string[] {
  const document = documentOf({ documents }, source);
  const path = source && document ? headingPathsOf(document)[source.block] : undefined;
  const stated = section?.split(' › ') ?? [];
  const own = path?.at(-1)?.split(' › ').at(-1);
  const at = own === undefined ? -1 : stated.lastIndexOf(own);
  // An import extends a section with the labels of the lists that the card stands in.
  return path && at >= 0 ? [...path, ...stated.slice(at + 1)] : stated;
}

const firstHeadingOf = memoize(
  (document: DesignDocument) => headingPathsOf(document).find(({ length }) => length)?.[0],
);

/** The headings that say what a card is about. A title names the game: not all of "Zombie Game GDD" is about zombies. */
export function topicHeadingsOf(project: Pick<Project, 'name' | 'documents'>, card: Requirement): readonly string[] {
  const headings = headingsOf(project, card);
  const document = documentOf(project, card.source);
  const first = document && firstHeadingOf(document);
  const isTitle = first !== undefined && first === headings[0] && foldCase(first).includes(foldCase(project.name));
  return isTitle ? headings.slice(1) : headings;
}

/** The headings that all these paths start with. */
export function sharedHeadings([first = [], ...rest]: readonly (readonly string[])[]): readonly string[] {
  const end = first.findIndex((heading, at) => rest.some((path) => path[at] !== heading));
  return end < 0 ? first : first.slice(0, end);
}

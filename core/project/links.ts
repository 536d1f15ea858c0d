import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { cachedLately } from '../cached-lately';

const NONE: readonly Link[] = [];

const byEnd = cachedLately((links: readonly Link[]): ReadonlyMap<string, readonly Link[]> => {
  const index = new Map<string, Link[]>();
  for (const link of links) {
    for (const end of [link.from, link.to]) if (!index.get(end)?.push(link)) index.set(end, [link]);
  }
  return index;
});

/** The links that start or end at a requirement. */
export function linksOf({ links }: Pick<Project, 'links'>, id: string): readonly Link[] {
  return byEnd(links).get(id) ?? NONE;
}

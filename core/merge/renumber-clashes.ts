import type { Side } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { renameRequirements } from '../compare/rename-requirements';
import { renumbered } from '../compare/renumbered';
import { nextIdAfter } from '../project/ids';
import { mapVersions, otherSide, type Versions } from './versions';

export interface Renumbered {
  readonly projects: Versions<Project>;
  /** Maps each old id to its new id. */
  readonly newIds: ReadonlyMap<string, string>;
  readonly nextId: number;
}

/** Where both sides gave the same id to different cards, renumbers the card of `side` and every reference to it. */
export function renumberClashes(projects: Versions<Project>, side: Side): Renumbered {
  const { base, ours, theirs } = projects;
  const used = mapVersions(projects, idsMentionedIn);
  const everyId = [...used.base, ...used.ours, ...used.theirs];
  let nextId = nextIdAfter(everyId, Math.max(base.nextId, ours.nextId, theirs.nextId));
  const newIds = new Map<string, string>();
  for (const id of used[side]) {
    // The same text means the same card, as after a cherry-pick or when both sides imported one document.
    const isSame = ours.requirements.get(id)?.text === theirs.requirements.get(id)?.text;
    if (used[otherSide(side)].has(id) && !used.base.has(id) && !isSame) newIds.set(id, `R-${nextId++}`);
  }
  if (newIds.size === 0) return { projects, newIds, nextId: Math.max(ours.nextId, theirs.nextId) };
  return { projects: { ...projects, [side]: renumbered(projects[side], newIds) }, newIds, nextId };
}

/** Includes the ids of deleted cards that a signature or a review still mentions. */
function idsMentionedIn(project: Project): Set<string> {
  const ids = new Set(project.requirements.keys());
  renameRequirements(project, (id) => {
    ids.add(id);
    return id;
  });
  return ids;
}

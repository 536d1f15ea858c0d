import type { Side } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { renameRequirements } from '../compare/rename-requirements';
import { renumbered } from '../compare/renumbered';
import { nextIdAfter } from '../project/ids';
import { mapVersions, otherSide, type Versions } from './versions';

export interface Renumbered {
  readonly projects: Versions<Project>;
  /** By the id that the card had. */
  readonly newIds: ReadonlyMap<string, string>;
  readonly nextId: number;
}

/** Where both sides gave one id to different cards, that of `side` takes a new one, in every place that names it. */
export function renumberClashes(projects: Versions<Project>, side: Side): Renumbered {
  const { base, ours, theirs } = projects;
  const used = mapVersions(projects, idsMentionedIn);
  const everyId = [...used.base, ...used.ours, ...used.theirs];
  let nextId = nextIdAfter(everyId, Math.max(base.nextId, ours.nextId, theirs.nextId));
  const newIds = new Map<string, string>();
  for (const id of used[side]) {
    // With the same words it is the same card: a commit picked onto both branches, or one document imported on both.
    const isSame = ours.requirements.get(id)?.text === theirs.requirements.get(id)?.text;
    if (used[otherSide(side)].has(id) && !used.base.has(id) && !isSame) newIds.set(id, `R-${nextId++}`);
  }
  if (newIds.size === 0) return { projects, newIds, nextId: Math.max(ours.nextId, theirs.nextId) };
  return { projects: { ...projects, [side]: renumbered(projects[side], newIds) }, newIds, nextId };
}

/** A card that was added, signed and deleted again still owns its id. */
function idsMentionedIn(project: Project): Set<string> {
  const ids = new Set(project.requirements.keys());
  renameRequirements(project, (id) => {
    ids.add(id);
    return id;
  });
  return ids;
}

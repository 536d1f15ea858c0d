import type { Side } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { termsOf } from '../contract/terms-of';
import { nextIdAfter } from '../project/ids';
import { renameRequirements } from './rename-requirements';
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
  const renamed = renameRequirements(projects[side], (id) => newIds.get(id) ?? id);
  const renumbered = stillSigned(projects[side], renamed, newIds);
  return { projects: { ...projects, [side]: renumbered }, newIds, nextId };
}

/** A signature's digest covers the ids of a card's links. What was signed before the renumbering is signed after it. */
function stillSigned(before: Project, after: Project, newIds: ReadonlyMap<string, string>): Project {
  if (!after.signatures) return after;
  const lines = new Map<string, string>();
  for (const card of before.requirements.values()) {
    const renamed = after.requirements.get(newIds.get(card.id) ?? card.id) ?? card;
    lines.set(`${renamed.id} ${termsOf(before, card)}`, `${renamed.id} ${termsOf(after, renamed)}`);
  }
  const signatures = after.signatures.map((each) => ({
    ...each,
    covers: each.covers.map((line) => lines.get(line) ?? line),
  }));
  return { ...after, signatures };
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

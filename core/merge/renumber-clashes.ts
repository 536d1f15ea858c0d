import { dequal } from 'dequal';
import { type Message, message } from '../../messages/translator';
import { SIDES, type Side } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { unlessEmpty } from '../collections';
import { findRenumberings, renameRequirements, renumbered } from '../compare/rename-requirements';
import { nextIdAfter } from '../project/ids';
import { mapVersions, otherSide, type Versions } from './merge-values';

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
  const project = renumbered(projects[side], newIds);
  const records = [...newIds].flatMap(([from, to]) => {
    const card = project.requirements.get(to);
    return card ? [{ from, to, text: card.text }] : [];
  });
  const renumberings = unlessEmpty([...(project.renumberings ?? []), ...records]);
  return { projects: { ...projects, [side]: { ...project, ...(renumberings && { renumberings }) } }, newIds, nextId };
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

/**
 * Where an earlier merge gave a card a new id on one side, gives it that id on the other side and in the base too.
 * Otherwise the other side's edits to that card would be applied to the card that kept the old id.
 */
export function followRenumberings(given: Versions<Project>): { projects: Versions<Project>; notes: Message[] } {
  let projects = given;
  const notes: Message[] = [];
  for (const side of SIDES) {
    const [base, ahead, behind] = [projects.base, projects[side], projects[otherSide(side)]];
    const newIds = new Map(
      [...findRenumberings(base, ahead)].filter(
        ([id, fresh]) => ahead.requirements.has(id) && !behind.requirements.has(fresh),
      ),
    );
    for (const [id, fresh] of newIds) {
      const isTouched = !dequal(base.requirements.get(id), behind.requirements.get(id));
      if (isTouched) notes.push(message('merge.followed', { id, fresh }));
    }
    projects = { ...projects, base: renumbered(base, newIds), [otherSide(side)]: renumbered(behind, newIds) };
  }
  return { projects, notes };
}

import { dequal } from 'dequal';
import { UserError } from '../../messages/user-error';
import type { AssistantMark, Marked } from '../../schemas/assistant-mark';
import type { Edit, RequirementChange } from '../../schemas/edit';
import type { Game } from '../../schemas/game';
import { own } from '../../schemas/json';
import type { Link } from '../../schemas/link';
import type { GameMap, Travel } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { unlessEmpty } from '../collections';
import { applyEdit, applyEdits } from '../edits/apply-edits';
import { changeBetween } from '../edits/change';
import { writeOutMaps } from '../edits/new-map';
import { isPlaceField } from '../project/assistant-marks';
import { classById } from '../project/classes';
import { isA } from '../project/hierarchy';
import { detailsOf } from '../project/requirements';
import { isOneMode } from '../project/roster';

interface ChangeOf<Of, Thing> {
  /** It stays the same when the proposal is corrected or the project reloaded. */
  readonly key: string;
  readonly of: Of;
  /** It is absent for something new. */
  readonly before?: Thing;
  readonly after: Thing;
  readonly why?: string;
}

export type CardChange = ChangeOf<'requirement', Requirement>;

/** One thing that a person can tick. */
export type ProposedChange =
  | ChangeOf<'game', Game>
  | ChangeOf<'class', ProjectClass>
  | ChangeOf<'map', GameMap>
  | ChangeOf<'travel', Travel>
  | CardChange
  | ChangeOf<'link', Link>;

export interface Outcome {
  readonly edits: readonly Edit[];
  readonly project: Project;
  /** The chosen changes, without those that rest on one that was not chosen, as a card does on its new class. */
  readonly taken: ReadonlySet<ProposedChange>;
}

/** The edits that make these changes, and mark them as the assistant's. */
export function takeChanges(project: Project, chosen: readonly ProposedChange[]): Outcome {
  const misfits = new Set<ProposedChange>();
  const steps = chosen.flatMap((change) => stepsOf(change).map((edit, stage) => ({ change, edit, stage })));
  const edits: Edit[] = [];
  let structure = project;
  for (const { change, edit } of steps.sort((a, b) => a.stage - b.stage)) {
    const next = edit && tryEdit(structure, edit);
    if (edit && next) edits.push(edit);
    else if (edit) misfits.add(change);
    structure = next ?? structure;
  }
  for (const change of cardMisfits(structure, chosen)) misfits.add(change);
  if (misfits.size > 0) {
    return takeChanges(
      project,
      chosen.filter((each) => !misfits.has(each)),
    );
  }
  edits.push(...keepingImplied(project, structure), ...markOnProject(project, chosen), ...cardEdits(project, chosen));
  return { edits, project: applyEdits(project, edits), taken: new Set(chosen) };
}

function tryEdit(project: Project, edit: Edit): Project | undefined {
  try {
    return applyEdit(project, edit);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/**
 * A change's edits by stage, since changes refer to each other in any order: first everything is made to exist, or let go of
 * the relations that change, then it gets its base, and then the rest.
 */
function stepsOf(change: ProposedChange): (Edit | undefined)[] {
  switch (change.of) {
    case 'game':
      return [{ type: 'change-settings', change: { game: change.after } }];
    case 'class': {
      const { before, after } = change;
      const { id, base, name } = after;
      const { base: rebased, ...rest } = changeBetween(before ?? { id, base, name }, after);
      const released = { ...('parent' in rest && { parent: null }), ...('ownedBy' in rest && { ownedBy: null }) };
      return [
        before
          ? unlessEmpty(released) && { type: 'change-class', change: { id, ...released } }
          : { type: 'add-class', class: { id, base, name } },
        rebased && { type: 'change-class', change: { id, base } },
        { type: 'change-class', change: { ...rest, id, assistant: markOf(before, after) } },
      ];
    }
    case 'map': {
      const { id, name } = change.after;
      const rest = changeBetween(change.before ?? { id, name }, change.after);
      const added: Edit | undefined = change.before ? undefined : { type: 'add-map', map: { id, name } };
      return [added, undefined, { type: 'change-map', change: { ...rest, id } }];
    }
    case 'travel':
      return [undefined, { type: 'store-travel', travel: change.after }];
    case 'requirement':
    case 'link':
      return [];
  }
}

/** The fields in which a thing differs from what it was, or all that a new one has. */
export function changedFields<Thing extends object>(before: Thing | undefined, after: Thing): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (field) => field !== 'id' && field !== 'assistant' && !dequal(own(before, field), own(after, field)),
  );
}

function markOf(before: Marked | undefined, after: Marked, ...more: string[]): AssistantMark {
  const fields = [...new Set([...(before?.assistant?.set ?? []), ...changedFields(before, after), ...more])];
  const present = fields.filter((field) => field === 'links' || own(after, field) !== undefined);
  return { ...after.assistant, set: present.length > 0 ? present : fields };
}

const PROJECT_FIELDS = new Map([
  ['game', 'game'],
  ['map', 'maps'],
  ['travel', 'travels'],
]);

function markOnProject({ assistant }: Project, changes: readonly ProposedChange[]): Edit[] {
  const fields = changes.flatMap(({ of }) => PROJECT_FIELDS.get(of) ?? []);
  const set = [...new Set([...(assistant?.set ?? []), ...fields])];
  return fields.length > 0 ? [{ type: 'change-settings', change: { assistant: { ...assistant, set } } }] : [];
}

/** A project's first maps or second GameMode end what it only implied, so whatever the proposal left open is written out. */
function keepingImplied(before: Project, after: Project): Edit[] {
  const { maps = [] } = after;
  if (before.maps?.length || (maps.length === 0 && (isOneMode(after) || !isOneMode(before)))) return [];
  const edits = writeOutMaps(before).flatMap((edit): Edit[] => {
    if (edit.type === 'add-map') {
      const isListed = maps.some(({ mode }) => isA(after, classById(after, mode), edit.map.mode ?? ''));
      return maps.length === 0 || isListed ? [] : [edit];
    }
    if (edit.type !== 'change-class' || !edit.change.roster) return [edit];
    const mode = classById(after, edit.change.id);
    const roster = { ...edit.change.roster, ...mode?.roster };
    return [{ ...edit, change: { id: edit.change.id, roster, assistant: mode?.assistant ?? null } }];
  });
  return edits.filter((edit) => tryEdit(after, edit));
}

function cardChangesIn(changes: readonly ProposedChange[]): Map<string, CardChange> {
  return new Map(changes.flatMap((each) => (each.of === 'requirement' ? [[each.after.id, each] as const] : [])));
}

function cardMisfits(project: Project, changes: readonly ProposedChange[]): ProposedChange[] {
  const changed = cardChangesIn(changes);
  const cardWith = (id: string): Requirement | undefined => changed.get(id)?.after ?? project.requirements.get(id);
  return changes.filter(({ of, after }) => {
    if (of === 'link') return !cardWith(after.from) || !cardWith(after.to);
    if (of !== 'requirement') return false;
    if (after.partOf === undefined) return after.placedIn !== undefined && !classById(project, after.placedIn);
    const main = cardWith(after.partOf);
    const keepsDetails = detailsOf(project, after.id).some(({ id }) => cardWith(id)?.partOf === after.id);
    return !main || main.partOf !== undefined || keepsDetails;
  });
}

/** A card that a person lets the assistant change is no longer the card that was agreed. */
function cardEdits(project: Project, chosen: readonly ProposedChange[]): Edit[] {
  const changed = cardChangesIn(chosen);
  const links = chosen.flatMap(({ of, after }) => (of === 'link' ? [after] : []));
  const linking = new Set(links.map(({ from }) => from));
  const changes = [...new Set([...changed.keys(), ...linking])].flatMap((id): RequirementChange[] => {
    const before = project.requirements.get(id);
    const after = changed.get(id)?.after ?? before;
    if (!after) return [];
    const { placedIn = null, partOf = null, skip = null } = after;
    return [
      {
        ...changeBetween(before ?? { id, text: after.text }, after),
        ...(changedFields(before, after).some(isPlaceField) && { placedIn, partOf, skip }),
        ...(before?.status === 'agreed' && { status: null }),
        id,
        assistant: markOf(before, after, ...(linking.has(id) ? ['links'] : [])),
      },
    ];
  });
  const added = [...changed.values()].flatMap(({ before, after: { id, text } }) => (before ? [] : [{ id, text }]));
  return [
    { type: 'add-requirements', requirements: added },
    { type: 'change-requirements', changes },
    { type: 'add-links', links },
  ];
}

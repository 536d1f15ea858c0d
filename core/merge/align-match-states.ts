import { dequal } from 'dequal';
import { type Conflict, SIDES, type Side } from '../../schemas/conflict';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { patched } from '../collections';
import { findStateRenames, statesOf, transitionsAt } from '../compare/state-renames';
import { applyEdits } from '../edits/apply-edits';
import { classById } from '../project/classes';
import { removeState, renameState } from '../simulate/match-flow-edits';
import { isEngineState, transitionKey } from '../unreal/match-states';
import { mapVersions, otherSide, type Versions } from './merge-values';

/**
 * A match state has no id, and transitions refer to it by name. So before the merge each state gets one name in all
 * three versions, and a state that one side removed is put back if the other side renamed it or worked on it.
 */
export function alignMatchStates(given: Versions<Project>): Aligned {
  let { projects, conflicts } = alignProjectFlow(given);
  for (const { id, matchFlow } of given.base.classes) {
    if (!matchFlow || SIDES.some((side) => !classById(given[side], id))) continue;
    // A GameMode's own flow is aligned in the place of the project's, and then put back.
    const own = alignProjectFlow(
      mapVersions(projects, (each) => ({ ...each, matchFlow: classById(each, id)?.matchFlow })),
    );
    const before = projects;
    const putBack = (version: keyof typeof before): Project => ({
      ...before[version],
      classes: before[version].classes.map((each) =>
        each.id === id ? patched(each, { matchFlow: own.projects[version].matchFlow }) : each,
      ),
    });
    projects = { base: putBack('base'), ours: putBack('ours'), theirs: putBack('theirs') };
    conflicts = [...conflicts, ...own.conflicts.map((each) => ({ ...each, at: ['classes', id, ...each.at] }))];
  }
  return { projects, conflicts };
}

interface Aligned {
  readonly projects: Versions<Project>;
  readonly conflicts: Conflict[];
}

function alignProjectFlow(given: Versions<Project>): Aligned {
  let projects = given;
  const conflicts: Conflict[] = [];
  const newNames = mapVersions(given, (project) => findStateRenames(given.base, project));
  const renamed = new Set<string>();
  for (const state of statesOf(given.base)) {
    const names = mapVersions(newNames, (each) => each.get(state) ?? state);
    const name = names.ours === state ? names.theirs : names.ours;
    if (name === state) continue;
    renamed.add(name);
    if (names.theirs !== state && names.theirs !== name) {
      conflicts.push({ kind: 'changed', at: pathOf(name), ours: { name }, theirs: { name: names.theirs } });
    }
    const rename = (version: keyof typeof names): Project =>
      names[version] !== name && statesOf(projects[version]).includes(names[version])
        ? applyEdits(projects[version], [renameState(projects[version], names[version], name)])
        : projects[version];
    projects = { base: rename('base'), ours: rename('ours'), theirs: rename('theirs') };
  }
  for (const by of SIDES) {
    const { base, [by]: remover, [otherSide(by)]: keeper } = projects;
    const isWorkedOn = (state: string): boolean =>
      transitionsAt(keeper, state).some((each) => !transitionsAt(base, state).some((was) => dequal(was, each)));
    const contested = statesOf(base)
      .filter((state) => statesOf(keeper).includes(state) && !statesOf(remover).includes(state))
      .filter((state) => renamed.has(state) || isWorkedOn(state));
    for (const state of contested) conflicts.push({ kind: 'removed', at: pathOf(state), by });
    if (contested.length > 0) projects = { ...projects, [by]: withStatesBack(remover, base, contested) };
  }
  return { projects, conflicts };
}

function withStatesBack(remover: Project, base: Project, returning: readonly string[]): Project {
  const states = [...statesOf(remover), ...returning];
  const exists = (state: string): boolean => isEngineState(state) || states.includes(state);
  const restored = returning
    .flatMap((state) => transitionsAt(base, state))
    .filter(({ from, to }) => exists(from) && exists(to))
    .map((each) => ({ ...each, requirements: each.requirements.filter((id) => remover.requirements.has(id)) }));
  const all = [...(remover.matchFlow?.transitions ?? []), ...restored];
  const transitions = [...new Map(all.map((each) => [transitionKey(each), each])).values()];
  return { ...remover, matchFlow: { ...remover.matchFlow, states, transitions } };
}

const pathOf = (state: string): string[] => ['matchFlow', 'states', state];

/** The match state that a conflict is about, if it is about one. */
export function contestedState({ at }: Conflict): string | undefined {
  const [flow, list, state] = at[0] === 'classes' ? at.slice(2) : at;
  return flow === 'matchFlow' && list === 'states' ? state : undefined;
}

/** Settles a conflict about a match state, together with the transitions into and out of it. */
export function settleState(project: Project, conflict: Conflict, side: Side): Edit[] {
  const state = contestedState(conflict);
  const classId = conflict.at[0] === 'classes' ? conflict.at[1] : undefined;
  const owner = classId === undefined ? project : classById(project, classId);
  if (state === undefined || !owner) return [];
  const stored = { classId, matchFlow: owner.matchFlow };
  if (conflict.kind === 'removed') return side === conflict.by ? [removeState(stored, state)] : [];
  const { name } = conflict[side];
  return typeof name === 'string' ? [renameState(stored, state, name)] : [];
}

import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import type { ContractMember } from '../../contract/member';
import { memberOf } from '../../contract/member';
import type { ProposedMember } from '../../contract/proposed-member';
import { proposedMemberOf } from '../../contract/proposed-member';
import { classNamesOf } from '../../project/class-names';
import { classOf } from '../../project/classes';
import { type CodeClass, lineageOf, type Scan } from '../scan';
import { blueprintMemberKey, blueprintsFor, withOnlyChild } from './blueprint-pairing';
import type { CodeMember } from './drift';

/** Matches the contract's classes and cards to the code's classes and members. */
export interface Pairing {
  readonly project: Project;
  readonly scan: Scan;
  readonly classes: ReadonlyMap<ProjectClass, CodeClass>;
  /** The same classes, except that a C++ class with one Blueprint child is given as that child. */
  readonly spawned: ReadonlyMap<ProjectClass, CodeClass>;
  /** It also knows the copies of a C++ class, of which only the first is checked. */
  readonly contractClassOf: ReadonlyMap<CodeClass, ProjectClass>;
  /** By requirement id, for the cards whose member is in their class or one of its parents. */
  readonly members: ReadonlyMap<string, CodeMember>;
  /** The members of the code's gameplay classes that match no card. */
  readonly free: readonly CodeMember[];
}

function membersOf(holder: CodeClass): CodeMember[] {
  return [...holder.properties, ...holder.functions].map((member) => ({ holder, member }));
}

/** A card's member. Code may have one even for a card that names none, under the name that Septet would propose. */
export function expectedMember(project: Project, id: string): ProposedMember & Partial<ContractMember> {
  return memberOf(project, id) ?? proposedMemberOf(project, id);
}

/** The names that a card's member may have: the contract's, what a person wrote (`AHero::Fire()`), and the proposal. */
export function namesOf(project: Project, { id, symbol }: Requirement): string[] {
  const written = symbol?.trim().replace(/\(.*$/s, '').split('::').at(-1);
  return [
    ...new Set([
      expectedMember(project, id).symbol,
      ...(written ? [written] : []),
      proposedMemberOf(project, id).symbol,
    ]),
  ];
}

const hasTag = (comment: string | undefined, id: string): boolean => ` ${comment}`.includes(` ${id}:`);

/** Whether a card has no member, and stands in its class's comment as the skeleton wrote it. */
export function isListedResponsibility(
  project: Project,
  { id }: Requirement,
  codeClass: CodeClass | undefined,
): boolean {
  return hasTag(codeClass?.comment, id) && !memberOf(project, id);
}

/** Whether a member's comment has a card's id, as the skeleton writes it. */
export function isTagged({ member }: CodeMember, { id }: Requirement): boolean {
  return hasTag(member.comment, id);
}

export function pairingOf(project: Project, scan: Scan): Pairing {
  const byName = new Map(scan.classes.toReversed().flatMap((each) => (each.asset ? [] : [[each.name, each]])));
  const classes = new Map<ProjectClass, CodeClass>();
  const names = classNamesOf(project);
  const reserved = new Set(names.values());
  const inCpp = (projectClass: ProjectClass): CodeClass | undefined => {
    const name = names.get(projectClass);
    if (name === undefined) return undefined;
    // The code may have a name that breaks the conventions, as the contract wrote it.
    return byName.get(name) ?? (reserved.has(projectClass.name) ? undefined : byName.get(projectClass.name));
  };
  const blueprints = blueprintsFor(
    scan,
    project.classes.filter((each) => !inCpp(each)),
  );
  for (const projectClass of project.classes) {
    const found = inCpp(projectClass) ?? blueprints.get(projectClass);
    if (found) classes.set(projectClass, found);
  }
  const listed = new Map([...classes].map(([projectClass, codeClass]) => [codeClass, projectClass]));
  const spawned = new Map(
    [...classes].map(([projectClass, found]) => [projectClass, withOnlyChild(scan, found, (each) => listed.has(each))]),
  );
  const finders = new Map([...spawned].map(([projectClass, found]) => [projectClass, memberFinderOf(scan, found)]));
  const members = new Map<string, CodeMember>();
  for (const card of project.requirements.values()) {
    const holder = classOf(project, card);
    const find = holder && finders.get(holder);
    if (!find || isListedResponsibility(project, card, classes.get(holder))) continue;
    const named = find(namesOf(project, card));
    const found = named.find((each) => isTagged(each, card)) ?? named[0];
    if (found) members.set(card.id, found);
  }
  const children = [...spawned].map(([projectClass, codeClass]) => [codeClass, projectClass] as const);
  const contractClassOf = new Map([...children, ...listed]);
  for (const copy of scan.classes) {
    const first = byName.get(copy.name);
    const projectClass = first && listed.get(first);
    if (projectClass) contractClassOf.set(copy, projectClass);
  }
  const taken = new Set([...members.values()].map(({ member }) => member));
  const free = scan.classes
    .filter((each) => contractClassOf.has(each) || (each.base && !each.asset?.pack))
    .filter((each) => each.asset || byName.get(each.name) === each)
    .flatMap(membersOf)
    .filter(({ member }) => !taken.has(member));
  return { project, scan, classes, spawned, contractClassOf, members, free };
}

/** Finds the members with these names in a class and its parents, exact matches first. */
function memberFinderOf(scan: Scan, codeClass: CodeClass): (names: readonly string[]) => CodeMember[] {
  const parentsFirst = lineageOf(scan, codeClass).toReversed().flatMap(membersOf);
  const exact = new Map(parentsFirst.map((each) => [each.member.name, each]));
  const inBlueprints = parentsFirst.filter(({ holder }) => holder.asset);
  const loose = new Map(inBlueprints.map((each) => [blueprintMemberKey(each.member.name), each]));
  return (names) => [
    ...names.flatMap((name) => exact.get(name) ?? []),
    ...names.flatMap((name) => loose.get(blueprintMemberKey(name)) ?? []),
  ];
}

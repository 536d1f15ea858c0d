import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import { groupBy } from '../../collections';
import { memberOf } from '../../contract/member';
import { ownerOf } from '../../contract/owners';
import {
  type CardProgress,
  type ClassProgress,
  countsOf,
  type Progress,
  type ProgressCounts,
} from '../../contract/progress';
import { memoize } from '../../memoize';
import { hasCode } from '../../project/class-names';
import { cardsIn } from '../../project/inheritance';
import { accessorsOf, isStub, ownCodeOf } from '../own-code';
import type { CodeClass, FunctionDefinition } from '../scan';
import type { CodeCheck } from './check-code';
import { type CodeMember, type Drift, isProperty } from './drift';
import { isListedResponsibility, isTagged } from './pairing';

/** A function that is still the skeleton's empty body. An RPC that only carries a request has no card of its own. */
export interface Stub {
  readonly projectClass: ProjectClass;
  readonly card?: Requirement;
  readonly holder: CodeClass;
  readonly definition: FunctionDefinition;
}

export interface CodeProgress extends Progress {
  readonly stubs: readonly Stub[];
}

/** What the whole code says, which each class is judged by. */
interface Evidence {
  readonly check: CodeCheck;
  readonly driftByCard: ReadonlyMap<string | undefined, readonly Drift[]>;
  /** Every name in the functions that programmers wrote. */
  readonly usedNames: ReadonlySet<string>;
}

/** A value that the skeleton declared is `unused` until a programmer's code uses it. */
type MemberState = CardProgress | 'unused';

/** Tells how far the code has come with each card, class and assignee. Nothing that the skeleton wrote counts as built. */
export const progressOf = memoize((check: CodeCheck): CodeProgress => {
  const { project, scan } = check.pairing;
  const evidence: Evidence = {
    check,
    driftByCard: groupBy(check.drift, (each) => ('card' in each ? each.card.id : undefined)),
    usedNames: new Set(scan.classes.flatMap(ownCodeOf).flatMap(({ reads, writes }) => [...reads, ...writes])),
  };
  const judged = project.classes.map((each) => [each.id, judgeClass(evidence, each)] as const);
  const states = judged.flatMap(([, { cards }]) => cards);
  const assignees = [...groupBy(states, ([card]) => ownerOf(project, card))];
  return {
    cards: new Map(states.map(([{ id }, state]) => [id, state])),
    classes: new Map(judged.map(([id, { state, counts }]) => [id, { state, counts }])),
    assignees: new Map(assignees.map(([name, held]) => [name, countsOf(held.map(([, state]) => state))])),
    total: countsOf(states.map(([, state]) => state)),
    stubs: judged.flatMap(([, { stubs }]) => stubs),
  };
});

interface JudgedClass {
  readonly state: ClassProgress;
  readonly counts: ProgressCounts;
  readonly cards: readonly (readonly [Requirement, CardProgress])[];
  readonly stubs: readonly Stub[];
}

function judgeClass(evidence: Evidence, projectClass: ProjectClass): JudgedClass {
  const { pairing, unread, drift } = evidence.check;
  const { project } = pairing;
  const codeClass = pairing.classes.get(projectClass);
  const held = cardsIn(project, projectClass);
  const throughout = (state: CardProgress): JudgedClass => ({
    state,
    counts: countsOf(held.map(() => state)),
    cards: held.map((card) => [card, state]),
    stubs: [],
  });
  if (unread.has(projectClass)) return throughout('unchecked');
  if (!codeClass) return throughout(hasCode(projectClass) ? 'not-started' : 'unchecked');

  const stubs = stubsOf(evidence.check, projectClass, codeClass);
  const spawned = pairing.spawned.get(projectClass);
  const isBegun = ownCodeOf(codeClass).length > 0 || (spawned?.asset !== undefined && spawned.functions.length > 0);
  const states = held.map((card) => [card, stateOfCard(evidence, card, codeClass, isBegun)] as const);
  // Blueprints may be all that use a value, so it is taken as built once the functions beside it are.
  const isFinished = isBegun && stubs.length === 0 && states.every(([, state]) => state !== 'not-started');
  const cards = states.map(
    ([card, state]) => [card, state === 'unused' ? (isFinished ? 'built' : 'stub') : state] as const,
  );
  const counts = countsOf(cards.map(([, state]) => state));

  const hasDrifted = drift.some(
    (each) => 'projectClass' in each && each.projectClass === projectClass && each.severity !== 'info',
  );
  // The skeleton writes no assets, so a Blueprint with no cards is done once somebody has made it.
  const isMade = isBegun || (codeClass.asset !== undefined && held.length === 0);
  return { state: hasDrifted ? 'drifted' : stateOfClass(counts, stubs.length > 0, isMade), counts, cards, stubs };
}

function stateOfClass(counts: ProgressCounts, hasEmptyFunction: boolean, isBegun: boolean): ClassProgress {
  if (counts.drifted > 0) return 'drifted';
  const hasStub = hasEmptyFunction || counts.stub > 0;
  const hasWork = isBegun || counts.built > 0;
  if (!hasStub && counts['not-started'] === 0) return hasWork ? 'built' : 'unchecked';
  if (hasWork) return 'partly-built';
  return hasStub ? 'stub' : 'not-started';
}

/** The card that a shared or inherited member is written for. */
function declaringCard(project: Project, card: Requirement): Requirement {
  return project.requirements.get(memberOf(project, card.id)?.declaredBy ?? '') ?? card;
}

function stateOfCard(evidence: Evidence, card: Requirement, codeClass: CodeClass, isBegun: boolean): MemberState {
  const { pairing, cards } = evidence.check;
  const { standing, found } = cards.get(card.id) ?? {};
  const declaring = declaringCard(pairing.project, card);
  if (found && standing === 'drifted') return 'drifted';
  // A parent's function is not the override that a child's card asks for. An RPC is overridden by its body alone.
  if (found && !isProperty(found) && declaring.placedIn !== card.placedIn && found.holder !== codeClass) {
    const overrides = bodiesOf({ ...found, holder: codeClass });
    return overrides.length === 0 ? 'not-started' : overrides.every(isStub) ? 'stub' : 'built';
  }
  if (found) return stateOfMember(evidence, declaring, found);

  const drift = [card, declaring].flatMap(({ id }) => evidence.driftByCard.get(id) ?? []);
  if (drift.some(({ rule, message }) => rule === 'code-member-elsewhere' || message.id === 'code.renamed'))
    return 'drifted';
  // A responsibility has no name to look for. Only in a class with no code of its own is it known not to be built.
  if (!memberOf(pairing.project, card.id)) {
    if (isBegun) return 'unchecked';
    return isListedResponsibility(pairing.project, card, codeClass) ? 'stub' : 'not-started';
  }
  return standing === 'drifted' ? 'not-started' : 'unchecked';
}

function stateOfMember({ usedNames }: Evidence, declaring: Requirement, found: CodeMember): MemberState {
  if (found.holder.asset) return 'built';
  const bodies = bodiesOf(found);
  if (bodies.length > 0) return bodies.every(isStub) ? 'stub' : 'built';
  // A function with no body in C++ is left to a Blueprint or to a child class.
  if (!isProperty(found)) return 'unchecked';
  const { name } = found.member;
  const isUsed = [name, ...accessorsOf(name)].some((each) => usedNames.has(each));
  return isUsed || !isTagged(found, declaring) ? 'built' : 'unused';
}

/** The definitions that do a member's work. A number that a rule states is applied by a function named after it. */
function bodiesOf(found: CodeMember): FunctionDefinition[] {
  const { name } = found.member;
  const wanted = isProperty(found) ? `Apply${name}` : name;
  return found.holder.definitions.filter((each) => each.name.replace(/_Implementation$/, '') === wanted);
}

/** An empty function that serves no card, such as an override that only calls its parent's, is no stub. */
function stubsOf({ pairing, cards }: CodeCheck, projectClass: ProjectClass, holder: CodeClass): Stub[] {
  const served = new Map<FunctionDefinition, Requirement>();
  for (const card of cardsIn(pairing.project, projectClass)) {
    const found = cards.get(card.id)?.found;
    const bodies = found ? bodiesOf({ ...found, holder }) : [];
    for (const body of bodies.every(isStub) ? bodies : []) if (!served.has(body)) served.set(body, card);
  }
  const rpcs = new Set(holder.functions.flatMap(({ name, rpc }) => (rpc ? `${name}_Implementation` : [])));
  return holder.definitions
    .filter((each) => isStub(each) && (served.has(each) || rpcs.has(each.name) || each.name === 'ActivateAbility'))
    .map((definition) => ({ projectClass, card: served.get(definition), holder, definition }));
}

import { dequal } from 'dequal';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { cardLines } from '../../schemas/signature';
import { declarationOf, memberOf } from '../contract/member';
import { signatureStatuses } from '../contract/signing';
import { memoize } from '../memoize';
import { classOf } from '../project/classes';
import { lineageOf } from '../project/hierarchy';
import { cardsIn } from '../project/inheritance';
import { detailsOf, mainCardOf } from '../project/requirements';
import { type ProposedChange, takeChanges } from './take-changes';

/**
 * The changes that only a person may take, because they would disturb an agreed or a signed card. That can happen from afar,
 * as when the game goes offline or the card's class gets another parent, so the changes are tried and not reasoned about.
 */
export function heldChanges(project: Project, changes: readonly ProposedChange[]): Set<ProposedChange> {
  const settled = settledCards(project);
  if (settled.size === 0) return new Set();
  const held = new Set(
    changes.filter(({ of, after }) =>
      of === 'link' ? settled.has(after.from) : of === 'requirement' && settled.has(after.id),
    ),
  );
  const leavesAlone = leavesAloneTest(project, settled);
  let admitted: ProposedChange[] = [];
  /** Admits what it can by halves, and returns whether that was all. */
  const admit = (candidates: readonly ProposedChange[], areKnownToDisturb = false): boolean => {
    const tried = [...admitted, ...candidates];
    if (!areKnownToDisturb && leavesAlone(takeChanges(project, tried).project)) {
      admitted = tried;
      return true;
    }
    const half = candidates.length >> 1;
    if (half === 0) for (const each of candidates) held.add(each);
    else {
      const isFirstHalfHarmless = admit(candidates.slice(0, half));
      admit(candidates.slice(half), isFirstHalfHarmless);
    }
    return false;
  };
  admit(changes.filter((each) => !held.has(each)));
  return held;
}

/** The ids of the cards that are agreed or signed. */
export function settledCards({ requirements, signatures = [] }: Project): Set<string> {
  const agreed = [...requirements.values()].flatMap(({ id, status }) => (status === 'agreed' ? [id] : []));
  const signed = signatures.flatMap(({ covers }) => [...cardLines(covers).keys()]);
  return new Set([...agreed, ...signed].filter((id) => requirements.has(id)));
}

/** Makes the test of whether these cards are in another version of a project all that they are in this one. */
function leavesAloneTest(before: Project, ids: ReadonlySet<string>): (after: Project) => boolean {
  const keeps = (viewOf: (project: Project, cards: readonly Requirement[]) => unknown) => {
    const view = memoize((project: Project) =>
      viewOf(
        project,
        [...ids].flatMap((id) => project.requirements.get(id) ?? []),
      ),
    );
    return (after: Project): boolean => dequal(view(before), view(after));
  };
  const keepsCards = keeps(placesAndDetails);
  const keepsSignatures = keeps(signatureStanding);
  const keepsNeighbours = keeps(neighbours);
  const keepsMembers = keeps(declarations);
  // Naming members takes an analysis, so it is the last resort.
  return (after) => keepsCards(after) && keepsSignatures(after) && (keepsNeighbours(after) || keepsMembers(after));
}

function placesAndDetails(project: Project, cards: readonly Requirement[]): unknown {
  return cards.map((card) => {
    const { placedIn, skip } = mainCardOf(project, card);
    return [card, placedIn, skip, detailsOf(project, card.id).map(({ text }) => text)];
  });
}

function signatureStanding(project: Project): unknown {
  const signed = project.signatures ? signatureStatuses(project).filter(({ signature }) => signature) : [];
  const outdated = signed.map(({ owner, changed, removed }) => [owner, [changed, removed]]);
  return [project.signatures, Object.fromEntries(outdated)];
}

/** The cards with which these could share a member: those of their classes, and of the parents. */
function neighbours(project: Project, cards: readonly Requirement[]): unknown {
  const holders = new Set(cards.flatMap((card) => classOf(project, card) ?? []));
  return [...holders].map((holder) => lineageOf(project, holder).map((each) => [each.base, cardsIn(project, each)]));
}

/** Cards with one symbol share a member, so another card can change the C++ of one that nobody touched. */
function declarations(project: Project, cards: readonly Requirement[]): unknown {
  return cards.map(({ id }) => memberOf(project, id)).map((member) => member && declarationOf(member));
}

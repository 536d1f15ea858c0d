import { dequal } from 'dequal';
import type { Project } from '../../schemas/project';
import { cardLines } from '../../schemas/signature';
import { declarationOf, memberOf } from '../contract/member';
import { signatureStatuses } from '../contract/signing';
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
  const [standing, members] = [standingOf(project, settled), declarationsOf(project, settled)];
  const leavesAlone = (after: Project): boolean =>
    dequal(standingOf(after, settled), standing) && dequal(declarationsOf(after, settled), members);
  let admitted: ProposedChange[] = [];
  const admit = (candidates: readonly ProposedChange[]): void => {
    const tried = [...admitted, ...candidates];
    const half = candidates.length >> 1;
    if (leavesAlone(takeChanges(project, tried).project)) admitted = tried;
    else if (half === 0) for (const each of candidates) held.add(each);
    else for (const part of [candidates.slice(0, half), candidates.slice(half)]) admit(part);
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

/** These cards with their places and their details, and what each signature still covers. */
function standingOf(project: Project, ids: ReadonlySet<string>): unknown {
  const cards = [...ids].flatMap((id) => project.requirements.get(id) ?? []);
  const signed = project.signatures ? signatureStatuses(project).filter(({ signature }) => signature) : [];
  return [
    cards.map((card) => {
      const { placedIn, skip } = mainCardOf(project, card);
      return [card, placedIn, skip, detailsOf(project, card.id).map(({ text }) => text)];
    }),
    project.signatures,
    Object.fromEntries(signed.map(({ owner, changed, removed }) => [owner, [changed, removed]])),
  ];
}

/** Cards with one symbol share a member, so another card can change the C++ of one that nobody touched. */
function declarationsOf(project: Project, ids: ReadonlySet<string>): (string | undefined)[] {
  return [...ids].map((id) => {
    const member = memberOf(project, id);
    return member && declarationOf(member);
  });
}

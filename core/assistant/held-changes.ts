import { dequal } from 'dequal';
import type { Project } from '../../schemas/project';
import { cardLines } from '../../schemas/signature';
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
  const untouched = standingOf(project, settled);
  let admitted: ProposedChange[] = [];
  const admit = (candidates: readonly ProposedChange[]): void => {
    const tried = [...admitted, ...candidates];
    const half = candidates.length >> 1;
    if (dequal(standingOf(takeChanges(project, tried).project, settled), untouched)) admitted = tried;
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

/** All that must stay as it is for these cards to be left alone. */
function standingOf(project: Project, ids: ReadonlySet<string>): unknown {
  const cards = [...ids].flatMap((id) => project.requirements.get(id) ?? []);
  const signed = project.signatures ? signatureStatuses(project).filter(({ signature }) => signature) : [];
  return [
    cards.map((card) => [
      card,
      mainCardOf(project, card).placedIn,
      detailsOf(project, card.id).map(({ text }) => text),
    ]),
    project.signatures,
    Object.fromEntries(signed.map(({ owner, changed, removed }) => [owner, [changed, removed]])),
  ];
}

import type { Edit, RequirementChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { cardLines, type Signature } from '../../schemas/signature';
import { pinGuesses } from '../actions/answer-needs';
import { analyse } from '../analysis/analyse';
import { idsOf } from '../collections';
import { applyEdits } from '../edits/apply-edits';
import { applyChange } from '../edits/change';
import { lru } from '../memoize';
import { owningActor } from '../project/class-facts';
import { classTerms } from '../project/class-terms';
import { classOf } from '../project/classes';
import { randomId } from '../project/ids';
import { assigneesOf, linksOf } from '../project/requirements';
import { termsDigest } from './digest';
import { memberOf } from './member';
import { ownerOf } from './owners';

/** How an assignee's cards compare with what was signed. The lists hold requirement ids. */
export interface SignatureStatus {
  readonly owner: string;
  /** The placed cards that the assignee has now. */
  readonly cards: readonly string[];
  readonly signature?: Signature;
  readonly state: 'unsigned' | 'signed' | 'changed';
  readonly changed: readonly string[];
  readonly added: readonly string[];
  /** The signed cards that have since been deleted, unplaced or reassigned. */
  readonly removed: readonly string[];
}

function cardsByOwner(project: Project): Map<string, Requirement[]> {
  const signers = project.signatures?.map(({ owner }) => owner) ?? [];
  const byOwner = new Map([...assigneesOf(project), ...signers].map((owner): [string, Requirement[]] => [owner, []]));
  for (const requirement of project.requirements.values()) {
    if (classOf(project, requirement)) byOwner.get(ownerOf(project, requirement))?.push(requirement);
  }
  return byOwner;
}

const linkedIds = (project: Project, { id }: Requirement): string[] =>
  linksOf(project, id).map(({ from, to }) => (from === id ? to : from));

/** Where the other end of a link lives decides whether the link takes an RPC, and whether it can work at all. */
function homeOf(project: Project, id: string): string {
  const card = project.requirements.get(id);
  const holder = card && classOf(project, card);
  return holder ? owningActor(project, holder).base : 'none';
}

/** Makes the test of whether a card, its class and the ends of its links are as they were signed. */
function signedCardTest(project: Project, signature: Signature): (card: Requirement, digest: string) => boolean {
  const terms = new Map(Object.entries(signature.terms ?? {}));
  const changedClasses = idsOf(
    project.classes.filter((each) => terms.has(each.id) && terms.get(each.id) !== classTerms(project, each).signed),
  );
  const homes = [...cardLines(signature.linked ?? [])];
  const moved = new Set(homes.filter(([id, home]) => home !== homeOf(project, id)).map(([id]) => id));
  return (card, digest) => {
    if (changedClasses.has(card.placedIn ?? '') || linkedIds(project, card).some((id) => moved.has(id))) return false;
    if (digest === termsDigest(project, card)) return true;
    // A card that was reworded and then put back has lost what signing stored, but nothing else.
    const mayBePutBack = signature.terms !== undefined && !card.derived;
    return (
      mayBePutBack && digest === termsDigest(project, pinning(project, card.id).reduce(applyChange<Requirement>, card))
    );
  };
}

/** The change that stores a card's guessed needs and proposed member. */
function pinning(project: Project, id: string): RequirementChange[] {
  const card = analyse(project).cards.get(id);
  if (!card) return [];
  const { symbol, type, value, symbolError } = memberOf(project, id) ?? {};
  const member = { ...(symbol && !symbolError && { symbol }), ...(type && { type }), ...(value && { value }) };
  // The status is set again because storing a need would otherwise reset an agreed card to proposed.
  return [{ ...pinGuesses(card, member), status: card.requirement.status ?? null }];
}

function signatureStatusOf(project: Project, owner: string, held: readonly Requirement[]): SignatureStatus {
  const cards = held.map(({ id }) => id);
  // A merge of two branches can leave an assignee with two signatures. The later one counts.
  const signature = project.signatures
    ?.filter((each) => each.owner === owner)
    .reduce<Signature | undefined>((latest, each) => (latest && latest.date > each.date ? latest : each), undefined);
  if (!signature) return { owner, cards, state: 'unsigned', changed: [], added: [], removed: [] };
  const signed = cardLines(signature.covers);
  const isAsSigned = signedCardTest(project, signature);
  const changed: string[] = [];
  const added: string[] = [];
  for (const requirement of held) {
    const digest = signed.get(requirement.id);
    if (digest === undefined) added.push(requirement.id);
    else if (!isAsSigned(requirement, digest)) changed.push(requirement.id);
    signed.delete(requirement.id);
  }
  const removed = [...signed.keys()];
  const state = changed.length + added.length + removed.length > 0 ? 'changed' : 'signed';
  return { owner, cards, signature, state, changed, added, removed };
}

/** Returns one status for each assignee who has placed cards or a signature. */
export const signatureStatuses = lru((project: Project): readonly SignatureStatus[] =>
  [...cardsByOwner(project)]
    .map(([owner, held]) => signatureStatusOf(project, owner, held))
    .filter(({ cards, signature }) => cards.length > 0 || signature),
);

/**
 * Signs an assignee's part. Guessed needs and proposed members are stored, so that a newer Septet cannot change them.
 */
export function sign(project: Project, signer: Pick<Signature, 'owner' | 'name' | 'date'>): Edit[] {
  const changes =
    cardsByOwner(project)
      .get(signer.owner)
      ?.flatMap(({ id }) => pinning(project, id)) ?? [];
  const pin: Edit = { type: 'change-requirements', changes };
  const pinned = applyEdits(project, [pin]);
  const held = cardsByOwner(pinned).get(signer.owner) ?? [];
  const holders = new Set(held.flatMap((each) => classOf(pinned, each) ?? []));
  const linked = [...new Set(held.flatMap((each) => linkedIds(pinned, each)))];
  const signature: Signature = {
    id: randomId(),
    ...signer,
    covers: held.map((each) => `${each.id} ${termsDigest(pinned, each)}`),
    terms: Object.fromEntries([...holders].map((each) => [each.id, classTerms(pinned, each).signed])),
    ...(linked.length > 0 && { linked: linked.map((id) => `${id} ${homeOf(pinned, id)}`) }),
  };
  return [pin, withdrawSignature(project, signer.owner), { type: 'add-signatures', signatures: [signature] }];
}

export function withdrawSignature({ signatures = [] }: Project, owner: string): Edit {
  return { type: 'remove-signatures', ids: signatures.filter((each) => each.owner === owner).map(({ id }) => id) };
}

import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import type { Signature } from '../../schemas/signature';
import { confirmNeeds } from '../actions/answer-needs';
import { applyEdits } from '../edits/apply-edits';
import { lru } from '../memoize';
import { classOf } from '../project/classes';
import { randomId } from '../project/ids';
import { assigneesOf } from '../project/requirements';
import { DIGEST_LENGTH, termsDigest } from './digest';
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

function signatureStatusOf(project: Project, owner: string, held: readonly Requirement[]): SignatureStatus {
  const cards = held.map(({ id }) => id);
  // A merge of two branches can leave an assignee with two signatures. The later one counts.
  const signature = project.signatures
    ?.filter((each) => each.owner === owner)
    .reduce<Signature | undefined>((latest, each) => (latest && latest.date > each.date ? latest : each), undefined);
  if (!signature) return { owner, cards, state: 'unsigned', changed: [], added: [], removed: [] };
  const signed = new Map(
    signature.covers.map((line) => [line.slice(0, -DIGEST_LENGTH - 1), line.slice(-DIGEST_LENGTH)]),
  );
  const changed: string[] = [];
  const added: string[] = [];
  for (const requirement of held) {
    const digest = signed.get(requirement.id);
    if (digest !== termsDigest(project, requirement)) (digest === undefined ? added : changed).push(requirement.id);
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
  const ids =
    cardsByOwner(project)
      .get(signer.owner)
      ?.map(({ id }) => id) ?? [];
  const members = ids.map((id) => {
    const { symbol, type, value, symbolError } = memberOf(project, id);
    // The status is set again because confirming a need would otherwise reset an agreed card to proposed.
    return {
      id,
      ...(!symbolError && { symbol }),
      type,
      ...(value && { value }),
      status: project.requirements.get(id)?.status ?? null,
    };
  });
  const edits: Edit[] = [confirmNeeds(project, ids), { type: 'change-requirements', changes: members }];
  const settled = applyEdits(project, edits);
  const held = cardsByOwner(settled).get(signer.owner) ?? [];
  const covers = held.map((each) => `${each.id} ${termsDigest(settled, each)}`);
  const signatures = [{ id: randomId(), ...signer, covers }];
  return [...edits, withdrawSignature(project, signer.owner), { type: 'add-signatures', signatures }];
}

export function withdrawSignature({ signatures = [] }: Project, owner: string): Edit {
  return { type: 'remove-signatures', ids: signatures.filter((each) => each.owner === owner).map(({ id }) => id) };
}

import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { cardLines, type Signature } from '../../schemas/signature';
import { idsOf, patched } from '../collections';
import { classesOnOtherTerms, classTerms, hasSameStructure } from '../project/class-terms';
import { classOf } from '../project/classes';
import { changeRequirements } from './requirement-edits';

/**
 * Completes a list of edits: nothing stays agreed or signed in a class that now means something else, unless the same
 * list agreed to it or signed it.
 */
export function withChangedTerms(before: Project, after: Project, edits: readonly Edit[]): Project {
  if (hasSameStructure(before, after)) return after;
  const agreed = idsOf(
    edits.flatMap((each) => (each.type === 'change-requirements' ? each.changes.filter(({ status }) => status) : [])),
  );
  const isOutdated = (id: string): boolean => before.requirements.has(id) && !agreed.has(id);
  const changes = outdatedAgreements(before, after)
    .filter(isOutdated)
    .map((id) => ({ id, status: null }));
  const signatures = after.signatures?.map((each) =>
    before.signatures?.includes(each) ? withTermsOf(before, after, each) : each,
  );
  return patched(changeRequirements(after, changes), { signatures });
}

/** The ids of the cards that are agreed in one version of a project, in a class that has other terms in the other. */
export function outdatedAgreements(other: Project, agreed: Project): string[] {
  if (hasSameStructure(other, agreed)) return [];
  const cards = [...agreed.requirements.values()].filter(({ status }) => status === 'agreed');
  const holders = cards.flatMap((card) => classOf(agreed, card) ?? []);
  const changed = classesOnOtherTerms(other, agreed, 'agreed', holders);
  return cards.flatMap((card) => (changed.has(classOf(agreed, card)?.id ?? '') ? [card.id] : []));
}

/** A signature of release 0.1.0 has no terms. It gets those that its classes had until now, so that the change shows. */
function withTermsOf(before: Project, after: Project, signature: Signature): Signature {
  const cards = [...cardLines(signature.covers).keys()].flatMap((id) => before.requirements.get(id) ?? []);
  const holders = [...new Set(cards.flatMap((card) => classOf(before, card) ?? []))];
  const withoutTerms = holders.filter(({ id }) => !Object.hasOwn(signature.terms ?? {}, id));
  const changed = classesOnOtherTerms(before, after, 'signed', withoutTerms);
  const terms = holders.filter(({ id }) => changed.has(id)).map((each) => [each.id, classTerms(before, each).signed]);
  return terms.length > 0
    ? patched(signature, { terms: { ...Object.fromEntries(terms), ...signature.terms } })
    : signature;
}

import { message } from '../../../messages/translator';
import { type Project, worstFirst } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { analyse } from '../../analysis/analyse';
import { groupBy } from '../../collections';
import { owningActor } from '../../project/class-facts';
import { hasCode } from '../../project/class-names';
import { classOf } from '../../project/classes';
import type { Assessment } from '../../rules/finding';
import { lineageOf, type Scan, type SkippedFile } from '../scan';
import { classDrift } from './class-drift';
import { compareDeclaration } from './declaration-drift';
import { type CardInCode, type CodeMember, type Drift, isProperty, qualifiedName } from './drift';
import { behaviourOf, compareDuties } from './duty-drift';
import { expectedMember, isListedResponsibility, isTagged, namesOf, type Pairing, pairingOf } from './pairing';
import { unaccountedDrift } from './unaccounted-drift';
import { unreadClassesOf } from './unread-classes';

export interface CodeCheck {
  readonly pairing: Pairing;
  /** The worst first, without what is waived or switched off. */
  readonly drift: readonly Drift[];
  /** By id, for every placed card. */
  readonly cards: ReadonlyMap<string, CardInCode>;
  /** The classes that were not checked, each with the skipped file that may hold its code. */
  readonly unread: ReadonlyMap<ProjectClass, SkippedFile>;
}

/** Compares the code with the contract. */
export function checkCode(project: Project, scan: Scan): CodeCheck {
  const pairing = pairingOf(project, scan);
  const behaviours = new Map(
    [...pairing.spawned].map(([projectClass, codeClass]) => {
      const owner = pairing.spawned.get(owningActor(project, projectClass));
      return [projectClass, behaviourOf(scan, codeClass, owner === codeClass ? undefined : owner)];
    }),
  );
  const free = groupBy(pairing.free, ({ member }) => member.name);
  const tagged = groupBy(pairing.free, ({ member }) => member.comment?.split(':')[0]);
  const unread = unreadClassesOf(pairing);

  const drift = classDrift(pairing).filter((each) => !('projectClass' in each && unread.has(each.projectClass)));
  const cards = new Map<string, CardInCode>();
  const inUnread = new Set([...pairing.spawned].flatMap(([one, its]) => (unread.has(one) ? lineageOf(scan, its) : [])));
  const accounted = new Set(pairing.free.filter(({ holder }) => inUnread.has(holder)));
  const sharing = new Map<string, string>();
  for (const [id, card] of analyse(project).cards) {
    const holder = classOf(project, card.requirement);
    if (!holder) continue;
    const found = pairing.members.get(id);
    const [codeClass, behaviour] = [pairing.classes.get(holder), behaviours.get(holder)];
    if (unread.has(holder)) {
      cards.set(id, { standing: 'unchecked', found, skipped: unread.get(holder) });
      continue;
    }
    if (isListedResponsibility(project, card.requirement, codeClass)) {
      cards.set(id, { standing: 'unchecked' });
      continue;
    }
    const declaredBy = expectedMember(project, id).declaredBy ?? id;
    if (declaredBy !== id && project.requirements.get(declaredBy)?.placedIn === holder.id) {
      sharing.set(id, declaredBy);
      continue;
    }
    if (found && codeClass && behaviour) {
      // A child class may set its own value, but the duties are those of the card that declares the member.
      const isDeclaring = declaredBy === id;
      const comparisons = [
        ...compareDeclaration(pairing, card.requirement, found, pairing.spawned.get(holder) ?? codeClass),
        ...(isDeclaring ? [compareDuties(pairing, card, found, behaviour)] : []),
      ];
      const differences = comparisons.flatMap((each) => each.drift);
      const reported = applySeveritiesAndWaivers(project, differences);
      const notCompared = comparisons.flatMap((each) => each.notCompared);
      if (reported.length < differences.length) notCompared.push(message('code.not-compared.waived'));
      drift.push(...reported);
      cards.set(id, { standing: reported.length > 0 ? 'drifted' : 'kept', found, notCompared });
      continue;
    }
    const sameNamed = namesOf(project, card.requirement).flatMap((name) => free.get(name) ?? []);
    const elsewhere = rankCandidates(pairing, card, sameNamed);
    const renamed = renamedMember(pairing, card, tagged.get(id) ?? []);
    const successor = elsewhere[0] ?? renamed;
    if (successor) accounted.add(successor);
    const isEngineMember = !successor && expectedMember(project, id).symbolError === 'engine';
    const isChecked = (hasCode(holder) || codeClass !== undefined) && !(behaviour && isEngineMember);
    cards.set(id, { standing: isChecked ? 'drifted' : 'unchecked' });
    // A missing class is one finding, not one more for each of its cards.
    if (isChecked && behaviour) drift.push(missingMemberDrift(pairing, card, holder, elsewhere, renamed));
  }
  // A member that several cards share is reported once, and they all stand as the card that declares it does.
  for (const [id, declaredBy] of sharing) cards.set(id, cards.get(declaredBy) ?? { standing: 'unchecked' });
  const all = applySeveritiesAndWaivers(project, [...drift, ...unaccountedDrift(pairing, accounted)]);
  return { pairing, cards, unread, drift: all.sort(worstFirst) };
}

/**
 * A name that Septet only suggested may occur in an unrelated class by chance, so it counts only in the contract's
 * classes.
 */
function rankCandidates(
  { contractClassOf }: Pairing,
  { requirement, needs }: Assessment,
  sameNamed: CodeMember[],
): CodeMember[] {
  const rank = (each: CodeMember): number =>
    Number(isTagged(each, requirement)) * 2 + Number(contractClassOf.has(each.holder));
  const fits = (each: CodeMember): boolean =>
    rank(each) > 1 || (rank(each) > 0 && isProperty(each) === (needs.kind === 'data'));
  return sameNamed.filter((each) => requirement.symbol || fits(each)).sort((a, b) => rank(b) - rank(a));
}

/** The member that still has the card's id in its comment. The skeleton also tags the function that uses a number. */
function renamedMember(
  { project }: Pairing,
  { requirement, needs }: Assessment,
  tagged: readonly CodeMember[],
): CodeMember | undefined {
  const user = `Apply${expectedMember(project, requirement.id).symbol}`;
  return tagged.find(isProperty) ?? tagged.find(({ member }) => needs.kind !== 'data' && member.name !== user);
}

function missingMemberDrift(
  pairing: Pairing,
  { requirement: card }: Assessment,
  holder: ProjectClass,
  found: CodeMember[],
  renamed: CodeMember | undefined,
): Drift {
  const place = pairing.classes.get(holder);
  const className = place?.name ?? holder.name;
  const [first] = found;
  if (first) {
    const severity = card.symbol || isTagged(first, card) ? 'error' : 'warning';
    const texts = {
      message: message('code.member-elsewhere', { member: first.member.name, className, found: first.holder.name }),
      reason: message('code.member-elsewhere.reason'),
    };
    return { rule: 'code-member-elsewhere', severity, card, found, place: first.member, ...texts };
  }
  const about = { member: card.symbol || expectedMember(pairing.project, card.id).symbol, className };
  const id = card.symbol ? 'member-missing' : 'unmatched';
  if (renamed) {
    const texts = {
      message: message('code.renamed', { ...about, found: qualifiedName(renamed) }),
      reason: message('code.renamed.reason'),
    };
    return { rule: `code-${id}`, severity: card.symbol ? 'error' : 'warning', card, place: renamed.member, ...texts };
  }
  const texts = { message: message(`code.${id}`, about), reason: message(`code.${id}.reason`) };
  return { rule: `code-${id}`, severity: card.symbol ? 'error' : 'info', card, place, ...texts };
}

/** The rule under which a card's waiver for this drift is stored. Each duty is waived by itself. */
export const waiverRuleOf = (drift: Drift): string =>
  drift.rule === 'code-duty-undone' ? `code-${drift.duty}` : drift.rule;

function applySeveritiesAndWaivers({ severities }: Project, drift: readonly Drift[]): Drift[] {
  return drift.flatMap((each) => {
    const severity = severities?.[each.rule] ?? each.severity;
    const isWaived = 'card' in each && each.card.waivers?.some(({ rule }) => rule === waiverRuleOf(each));
    return severity === 'off' || isWaived ? [] : { ...each, severity };
  });
}

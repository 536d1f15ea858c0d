import { message } from '../../../messages/translator';
import { type Project, worstFirst } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { analyse } from '../../analysis/analyse';
import { groupBy } from '../../collections';
import { memberOf } from '../../contract/member';
import { classOf, owningActor } from '../../project/classes';
import { gameModeOf, rosterClass, SLOT_BASES } from '../../project/roster';
import type { Assessment } from '../../rules/finding';
import { hasCode } from '../class-names';
import { rosterIn } from '../class-setup';
import { lineageOf, type Scan } from '../scan';
import { type CardInCode, type CodeMember, type Drift, isProperty, qualifiedName, type Standing } from './drift';
import { behaviourOf, dutyDrift } from './duty-drift';
import { isTagged, namesOf, type Pairing, pairingOf } from './pairing';

export interface CodeCheck {
  readonly pairing: Pairing;
  /** The worst first, without what is waived or switched off. */
  readonly drift: readonly Drift[];
  /** By id, for every placed card. */
  readonly cards: ReadonlyMap<string, CardInCode>;
}

/** Compares the code with the contract. */
export function checkCode(project: Project, scan: Scan): CodeCheck {
  const pairing = pairingOf(project, scan);
  const behaviours = new Map(
    [...pairing.classes].map(([projectClass, codeClass]) => {
      const owner = pairing.classes.get(owningActor(project, projectClass));
      return [projectClass, behaviourOf(scan, codeClass, owner === codeClass ? undefined : owner)];
    }),
  );
  const free = groupBy(pairing.free, ({ member }) => member.name);

  const drift = classDrift(pairing);
  const cards = new Map<string, CardInCode>();
  const accounted = new Set<CodeMember>();
  for (const [id, card] of analyse(project).cards) {
    const holder = classOf(project, card.requirement);
    if (!holder) continue;
    const found = pairing.members.get(id);
    const behaviour = behaviours.get(holder);
    if (found && behaviour) {
      const undone = applySeveritiesAndWaivers(project, dutyDrift(pairing, card, found, behaviour));
      drift.push(...undone);
      cards.set(id, { standing: undone.length > 0 ? 'drifted' : 'kept', found });
      continue;
    }
    const sameNamed = namesOf(project, card.requirement).flatMap((name) => free.get(name) ?? []);
    const elsewhere = rankCandidates(pairing, card, sameNamed);
    if (elsewhere[0]) accounted.add(elsewhere[0]);
    const isEngineMember = elsewhere.length === 0 && memberOf(project, id).symbolError === 'engine';
    const isChecked = hasCode(holder) && !(behaviour && isEngineMember);
    cards.set(id, { standing: isChecked ? 'drifted' : 'unchecked' });
    // A missing class is one finding, not one more for each of its cards.
    if (isChecked && behaviour) drift.push(missingMemberDrift(pairing, card, holder, elsewhere));
  }
  const all = applySeveritiesAndWaivers(project, [...drift, ...unaccountedDrift(pairing, accounted)]);
  return { pairing, cards, drift: all.sort(worstFirst) };
}

/** Counts the cards that match the code, differ from it, or were not checked. */
export function standingsOf({ cards }: CodeCheck): Record<Standing, number> {
  const counts = { kept: 0, drifted: 0, unchecked: 0 };
  for (const { standing } of cards.values()) counts[standing]++;
  return counts;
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

function missingMemberDrift(
  pairing: Pairing,
  { requirement: card }: Assessment,
  holder: ProjectClass,
  found: CodeMember[],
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
  const about = { member: card.symbol || memberOf(pairing.project, card.id).symbol, className };
  const id = card.symbol ? 'member-missing' : 'unmatched';
  const texts = { message: message(`code.${id}`, about), reason: message(`code.${id}.reason`) };
  return { rule: `code-${id}`, severity: card.symbol ? 'error' : 'info', card, place, ...texts };
}

/**
 * Replicated properties that no card accounts for. Outside the contract's classes they are only info, since it may
 * cover part of a game.
 */
function unaccountedDrift({ scan, classes, free }: Pairing, accounted: ReadonlySet<CodeMember>): Drift[] {
  const covered = new Set([...classes.values()].flatMap((each) => lineageOf(scan, each)));
  return free
    .filter(isProperty)
    .filter((found) => found.member.replicated && !accounted.has(found))
    .map((found) => ({
      rule: 'code-unaccounted',
      severity: covered.has(found.holder) ? 'warning' : 'info',
      found,
      place: found.member,
      message: message('code.unaccounted', { member: qualifiedName(found) }),
      reason: message('code.unaccounted.reason'),
    }));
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

/** Classes that the code lacks or derives from another base, and default classes that differ from the contract. */
function classDrift(pairing: Pairing): Drift[] {
  const { project, classes } = pairing;
  const holders = new Set([...project.requirements.values()].flatMap(({ placedIn, skip }) => (skip ? [] : placedIn)));
  const differences = project.classes.filter(hasCode).flatMap((projectClass): Drift[] => {
    const { id, name, base } = projectClass;
    const found = classes.get(projectClass);
    if (!found) {
      const texts = { message: message('code.class-missing', { name }), reason: message('code.class-missing.reason') };
      return [{ rule: 'code-class-missing', severity: holders.has(id) ? 'error' : 'warning', projectClass, ...texts }];
    }
    if (!found.base || found.base === base || (base === 'Pawn' && found.base === 'SpectatorPawn')) return [];
    const texts = {
      message: message('code.other-base', { name: found.name, base, found: found.base }),
      reason: message('code.other-base.reason'),
    };
    return [{ rule: 'code-other-base', severity: 'error', projectClass, found, place: found, ...texts }];
  });
  const mode = gameModeOf(project);
  return [...differences, ...(mode ? rosterDrift(pairing, mode) : [])];
}

/**
 * A default class that C++ does not set is usually set in a Blueprint, so only one set to another class is reported.
 */
function rosterDrift({ project, scan, classes }: Pairing, projectClass: ProjectClass): Drift[] {
  const mode = classes.get(projectClass);
  return [...(mode ? rosterIn(scan, mode) : [])].flatMap(([slot, place]): Drift[] => {
    const agreed = rosterClass(project, slot);
    const [named] = [...classes].find(([, { name }]) => name === place.name) ?? [];
    if (!agreed || !named || named === agreed || !classes.has(agreed) || !SLOT_BASES[slot].includes(named.base))
      return [];
    const texts = {
      message: message('code.other-roster', { slot, agreed: agreed.name, found: place.name }),
      reason: message('code.other-roster.reason'),
    };
    return [{ rule: 'code-other-roster', severity: 'warning', projectClass, slot, named, place, ...texts }];
  });
}

import { ownerOf } from '../../core/contract/owners';
import { signatureStatuses } from '../../core/contract/signing';
import { classOf } from '../../core/project/classes';
import { assigneesOf, mainCardOf, sectionsOf, tagsOf } from '../../core/project/requirements';
import { type Assessment, openProblems } from '../../core/rules/finding';
import { hasGuesses } from '../../core/rules/read-card';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { STATUSES, statusOf } from '../../schemas/requirement';
import type { SelectOption } from '../ui/fields';
import type { Facet } from './table-state';

/** Classifies cards by one facet, for filtering and grouping. */
interface FacetValues {
  /** Every value of the facet, in display order. */
  options(project: Project, t: Translator): SelectOption<string>[];
  /** Returns a function that gives a card's values for the facet. */
  of(project: Project): (card: Assessment) => readonly string[];
}

export const classKey = (id: string): string => `class ${id}`;

const ATTENTION = ['problems', 'unchecked', 'guessed', 'waived', 'changed'] as const;

function nameOptions(names: readonly string[], none: string): SelectOption<string>[] {
  return [...names.map((name) => ({ value: name, label: name })), { value: '', label: none }];
}

function attentionOf(project: Project): (card: Assessment) => string[] {
  const changed = new Set(signatureStatuses(project).flatMap((signing) => [...signing.changed, ...signing.added]));
  return (card) => {
    const { requirement, findings, unchecked } = card;
    const holds = {
      problems: openProblems(card).length > 0,
      unchecked: unchecked !== undefined,
      guessed: hasGuesses(card),
      waived: findings.some(({ waiver }) => waiver),
      changed: changed.has(requirement.id),
    };
    return ATTENTION.filter((name) => holds[name]);
  };
}

export const FACET_VALUES: Readonly<Record<Facet, FacetValues>> = {
  class: {
    options: ({ classes }, t) => [
      { value: 'unplaced', label: t('contract.unplaced') },
      ...classes.map(({ id, name }) => ({ value: classKey(id), label: name })),
      { value: 'aside', label: t('contract.set-aside') },
    ],
    of:
      (project) =>
      ({ requirement }) => {
        const main = mainCardOf(project, requirement);
        const holder = classOf(project, main);
        return [holder ? classKey(holder.id) : main.skip ? 'aside' : 'unplaced'];
      },
  },
  owner: {
    options: (project, t) => nameOptions(assigneesOf(project), t('table.no-owner')),
    of: (project) => (card) => [ownerOf(project, card.requirement)],
  },
  status: {
    options: (_, t) => STATUSES.map((value) => ({ value, label: t(`status.${value}`) })),
    of: () => (card) => [statusOf(card.requirement)],
  },
  section: {
    options: (project, t) => nameOptions(sectionsOf(project), t('table.no-section')),
    of: () => (card) => [card.requirement.section ?? ''],
  },
  features: {
    options: (project, t) => nameOptions(tagsOf(project), t('table.none')),
    of: () => (card) => (card.requirement.tags?.length ? card.requirement.tags : ['']),
  },
  attention: {
    options: (_, t) => ATTENTION.map((value) => ({ value, label: t(`table.attention.${value}`) })),
    of: attentionOf,
  },
};

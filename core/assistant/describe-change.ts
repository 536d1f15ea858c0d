import type { Translator } from '../../messages/translator';
import { isObject, own } from '../../schemas/json';
import { fieldLabels } from '../compare/field-labels';
import { isPlaceField } from '../project/assistant-marks';
import { classById } from '../project/classes';
import type { ProposalPlan } from './plan-proposal';
import { changedFields, type ProposedChange } from './take-changes';

export interface DescribedProposal {
  /** What changes: a card's id and text, or a class's name. */
  readonly subject: string;
  /** The heart of the change, such as the class that a card goes to. */
  readonly result: string;
  /** The other fields that it sets. */
  readonly details: readonly string[];
}

/** Returns a function that puts each change of a plan into words, for the preview and the terminal. */
export function proposalDescriber(
  { project, proposed }: ProposalPlan,
  t: Translator,
): (change: ProposedChange) => DescribedProposal {
  const labels = fieldLabels([project, proposed], t);
  const listed = (items: readonly string[]): string => t('compare.list', { items });
  const cardLabel = (id: string): string => `${id} ${proposed.requirements.get(id)?.text}`;

  function fieldLines(path: readonly string[], before: unknown, after: unknown): string[] {
    if (isObject(after) && path[0] !== 'rows') {
      const fields = changedFields(isObject(before) ? before : undefined, after);
      if (path[0] !== 'needs') return fields.flatMap((key) => fieldLines([...path, key], own(before, key), after[key]));
      const needs = fields.map((key) => {
        const value = labels.value(['needs', key], after[key]);
        return typeof after[key] === 'string' ? value : `${labels.name(['needs', key])} ${value}`;
      });
      return [t('compare.field', { name: labels.name(path), value: listed(needs) })];
    }
    const value = [...(before === undefined ? [] : [before]), after]
      .map((each) => labels.value(path, each))
      .join(' → ');
    return [t('compare.field', { name: labels.name(path), value })];
  }

  return (change) => {
    const fields = changedFields<object>(change.before, change.after);
    const lines = (shown: readonly string[], ...path: string[]): string[] =>
      shown.flatMap((field) => fieldLines([...path, field], own(change.before, field), own(change.after, field)));
    const unless = (...told: string[]): string[] => fields.filter((field) => change.before || !told.includes(field));
    switch (change.of) {
      case 'game':
        return { subject: labels.name(['game']), result: '', details: lines(fields, 'game') };
      case 'class': {
        const { name, base } = classById(project, change.after.id) ?? change.after;
        const result = change.before ? '' : t('proposal.new-class', { base });
        return { subject: name, result, details: lines(unless('name', 'base')) };
      }
      case 'map': {
        const result = change.before ? '' : t('proposal.new-map');
        return { subject: (change.before ?? change.after).name, result, details: lines(unless('name'), 'maps') };
      }
      case 'travel':
        return { subject: labels.value(['travels'], change.after), result: labels.name(['travels']), details: [] };
      case 'requirement': {
        const { before, after } = change;
        const places = [...(before && (before.placedIn || before.partOf || before.skip) ? [before] : []), after];
        return {
          subject: before ? `${before.id} ${before.text}` : t('proposal.new-card', after),
          result: fields.some(isPlaceField) ? places.map(labels.place).join(' → ') : labels.place(after),
          details: lines(unless('text').filter((field) => !isPlaceField(field))),
        };
      }
      case 'link': {
        const { from, to, kind, otherPlayer } = change.after;
        const details = [cardLabel(to), ...(otherPlayer ? [t('field.links.otherPlayer')] : [])];
        return { subject: cardLabel(from), result: `${t(`link.${kind}`)} ${to}`, details };
      }
    }
  };
}

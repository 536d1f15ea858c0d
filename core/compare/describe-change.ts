import type { Translator } from '../../messages/translator';
import { own } from '../../schemas/json';
import { linkSchema } from '../../schemas/link';
import type { Change, Comparison } from './compare-projects';
import { type FieldWords, fieldWords } from './field-words';

export interface Described {
  /** A requirement's id. */
  readonly id?: string;
  /** What changed: a card's text, or a class's name. */
  readonly subject: string;
  /** How it changed, if the kind of change does not already say so. */
  readonly detail?: string;
}

/** Returns a function that describes each change. The terminal, Markdown and the app all use it. */
export function changeDescriber({ before, after }: Comparison, t: Translator): (change: Change) => Described {
  const labels = fieldWords([before, after], t);
  const textOf = (id: string): string => (after.requirements.get(id) ?? before.requirements.get(id))?.text ?? '';
  return (change) => {
    const { of, id = '', field } = change;
    const thing = change.after ?? change.before;
    switch (of) {
      case 'requirement':
        return { id, subject: textOf(id), detail: cardDetail(change, labels, t) };
      case 'class': {
        const detail = field.length > 0 ? fieldDetail(change, labels, t) : String(own(thing, 'base'));
        return { subject: t('compare.class', { name: labels.className(id) }), detail };
      }
      case 'link': {
        const { kind, to } = linkSchema.parse(thing);
        return {
          id,
          subject: textOf(id),
          detail: t('compare.link', { kind: t(`link.${kind}`), to, text: textOf(to) }),
        };
      }
      case 'document':
        return { subject: t('compare.document', { name: String(thing) }) };
      case 'project':
        return { subject: t('compare.project'), detail: fieldDetail(change, labels, t) };
    }
  };
}

function cardDetail(change: Change, labels: FieldWords, t: Translator): string {
  const { kind, field, before, after } = change;
  if (kind === 'added' || kind === 'removed') return labels.place(after ?? before);
  if (kind === 'moved') return `${labels.place(before)} → ${labels.place(after)}`;
  if (kind === 'reworded') return t('compare.was', { before: labels.value(field, before) });
  if (kind === 'renumbered') return t('compare.was', { before: String(before) });
  return fieldDetail(change, labels, t);
}

function fieldDetail({ field, before, after }: Change, labels: FieldWords, t: Translator): string {
  const value = `${labels.value(field, before)} → ${labels.value(field, after)}`;
  return t('compare.field', { name: labels.name(field), value });
}

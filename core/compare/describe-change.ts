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
  /** How, where the kind of change does not say it all. */
  readonly detail?: string;
}

/** Gives the words for each change of a comparison, the same in the terminal, in Markdown and in the app. */
export function changeDescriber({ before, after }: Comparison, t: Translator): (change: Change) => Described {
  const words = fieldWords([before, after], t);
  const textOf = (id: string): string => (after.requirements.get(id) ?? before.requirements.get(id))?.text ?? '';
  return (change) => {
    const { of, id = '', field } = change;
    const thing = change.after ?? change.before;
    switch (of) {
      case 'requirement':
        return { id, subject: textOf(id), detail: cardDetail(change, words, t) };
      case 'class': {
        const detail = field.length > 0 ? fieldDetail(change, words, t) : String(own(thing, 'base'));
        return { subject: t('compare.class', { name: words.className(id) }), detail };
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
        return { subject: t('compare.project'), detail: fieldDetail(change, words, t) };
    }
  };
}

function cardDetail(change: Change, words: FieldWords, t: Translator): string {
  const { kind, field, before, after } = change;
  if (kind === 'added' || kind === 'removed') return words.place(after ?? before);
  if (kind === 'moved') return `${words.place(before)} → ${words.place(after)}`;
  if (kind === 'reworded') return t('compare.was', { before: words.value(field, before) });
  if (kind === 'renumbered') return t('compare.was', { before: String(before) });
  return fieldDetail(change, words, t);
}

function fieldDetail({ field, before, after }: Change, words: FieldWords, t: Translator): string {
  const value = `${words.value(field, before)} → ${words.value(field, after)}`;
  return t('compare.field', { name: words.name(field), value });
}

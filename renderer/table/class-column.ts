import { place, placeOnAnswers, setAside } from '../../core/edits/place';
import { isOneClass } from '../../core/framework/tree';
import { verdictOn } from '../../core/judge/verdict';
import { classOf } from '../../core/project/classes';
import { classForAnswer } from '../../core/project/roster';
import type { Choice, Column, Subject } from './column';

/** Each class in the menu has the same verdict that the board shows during a drag. */
function choices({ project, card, t }: Subject, isSingle: boolean): Choice[] {
  const holder = classOf(project, card.requirement);
  const { skip = false } = card.requirement;
  const { best } = card.answer;
  const classes = project.classes.map((each): Choice => {
    const verdict = isSingle ? verdictOn(project, card, each) : undefined;
    return {
      label: each.name,
      base: each.base,
      verdict: verdict && { tone: verdict.tone, text: t(verdict.headline) },
      checked: isSingle && each === holder,
      edits: (_, ids) => place(ids, each.id),
    };
  });
  if (isSingle && isOneClass(best) && !classForAnswer(project, best)) {
    const edits: Choice['edits'] = (now, ids) =>
      placeOnAnswers(
        now,
        ids.map((id) => [id, best]),
      );
    classes.push({ label: t('table.new-class', { base: best }), base: best, checked: false, edits });
  }
  return [
    ...classes,
    { label: t('contract.unplaced'), checked: isSingle && !holder && !skip, edits: (_, ids) => place(ids, undefined) },
    { label: t('contract.set-aside'), checked: isSingle && skip, edits: (_, ids) => setAside(ids) },
  ];
}

export const classColumn: Column = {
  width: 190,
  content({ project, card: { requirement, answer }, t }) {
    const holder = classOf(project, requirement);
    if (holder) return { text: holder.name, base: holder.base };
    if (requirement.skip) return { text: t('contract.set-aside'), unset: 'inherited' };
    if (!isOneClass(answer.best)) return { text: t('contract.unplaced'), unset: 'inherited' };
    return { text: t('contract.suggested', { name: answer.best }), base: answer.best, unset: 'guess' };
  },
  editor: { type: 'choice', allowsBulkEdit: true, choices },
};

import { isOneClass } from '../../core/framework/tree';
import type { Fix } from '../../core/judge/analysis';
import { fixesFor } from '../../core/judge/fixes';
import { findingOf } from '../../core/review/agenda';
import { type Choice, effectOf, restOfClass } from '../../core/review/decide';
import type { Translator } from '../../messages/translator';
import type { ProjectClass } from '../../schemas/project-class';
import type { Command } from '../commands/command';
import { currentAnalysis } from '../store/analysis';
import { openDialog } from '../store/dialogs';
import { currentProject } from '../store/project';
import { agreeRestOfClass, currentClassId, currentItem, record } from './meeting';
import { ReasonDialog, type ReasonedKind } from './reason-dialog';

function isOpen(choice: Choice): boolean {
  const item = currentItem();
  return item !== undefined && effectOf(currentProject(), item, choice) !== undefined;
}

function atOnce(kind: 'agree' | 'aside' | 'split', key: string, label: Command['label'] = `choice.${kind}`): Command {
  return { id: `review.${kind}`, label, keys: [key], when: () => isOpen({ kind }), perform: () => record({ kind }) };
}

function reasoned(kind: ReasonedKind, key: string): Command {
  return {
    id: `review.${kind}`,
    label: `choice.${kind}`,
    keys: [key],
    when: () => isOpen({ kind, reason: '' }),
    async perform() {
      const choice = await openDialog<Choice>((close) => <ReasonDialog kind={kind} close={close} />);
      if (choice) record(choice);
    },
  };
}

function agreeLabel(t: Translator): string {
  const card = currentAnalysis().cards.get(currentItem()?.id ?? '');
  const best = card?.holder || card?.requirement.skip ? undefined : card?.answer.best;
  return isOneClass(best) ? t('choice.agree-to', { name: best }) : t('choice.agree');
}

function bestFix(): Fix | undefined {
  const item = currentItem();
  const finding = item && findingOf(currentProject(), item);
  return finding && fixesFor(currentProject(), finding)[0];
}

function restCount(): number {
  const classId = currentClassId();
  return classId === undefined ? 0 : restOfClass(currentProject(), classId).length;
}

/** In the order of the presenter's buttons. */
export const DECISION_COMMANDS: readonly Command[] = [
  atOnce('agree', 'A', agreeLabel),
  {
    id: 'review.fix',
    label(t) {
      const fix = bestFix();
      return fix ? t(fix.label) : t('choice.fix');
    },
    keys: ['F'],
    when: () => bestFix() !== undefined,
    perform() {
      const fix = bestFix();
      if (fix) record({ kind: 'fix', fix });
    },
  },
  atOnce('split', 'S'),
  reasoned('waive', 'W'),
  reasoned('dispute', 'D'),
  reasoned('defer', 'L'),
  reasoned('ask', 'Q'),
  reasoned('note', 'N'),
  atOnce('aside', 'X'),
  {
    id: 'review.agree-rest',
    label: (t) => (restCount() > 0 ? t('choice.agree-rest.count', { count: restCount() }) : t('choice.agree-rest')),
    keys: ['C'],
    when: () => restCount() > 0,
    perform: agreeRestOfClass,
  },
];

export const MOVE_COMMANDS: readonly Command[] = Array.from({ length: 9 }, (_, index): Command => {
  const target = (): ProjectClass | undefined => currentProject().classes[index];
  const choice = (): Choice => ({ kind: 'move', classId: target()?.id ?? '' });
  return {
    id: `review.move-${index + 1}`,
    label: (t) => t('choice.move', { name: target()?.name ?? '' }),
    keys: [String(index + 1)],
    when: () => target() !== undefined && isOpen(choice()),
    perform: () => record(choice()),
  };
});

import { type ReactNode, useId, useState } from 'react';
import { fixesFor } from '../../core/analysis/fixes';
import { suggestionFor } from '../../core/analysis/suggest';
import { isUnplaced } from '../../core/project/classes';
import { assigneesOf } from '../../core/project/requirements';
import { findingOf } from '../../core/review/agenda';
import { editsForChoice, type ReviewChoice, uncontestedCards } from '../../core/review/decide';
import { activeReview, openQuestions } from '../../core/review/reviews';
import type { Fix } from '../../core/rules/finding';
import { targetLabel } from '../../core/rules/suggestion';
import type { Translator } from '../../messages/translator';
import { message } from '../../messages/translator';
import type { ProjectClass } from '../../schemas/project-class';
import type { Command } from '../commands/command';
import { currentAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input } from '../ui/fields';
import { openLiveDialog } from '../ui/live-dialog';
import { agreeRestOfClass, currentClassId, currentItem, keyedOnSlide, placeOnSlide, recordDecision } from './meeting';
import styles from './presenter.module.css';

function isAllowed(choice: ReviewChoice): boolean {
  const item = currentItem();
  return item !== undefined && editsForChoice(currentProject(), item, choice) !== undefined;
}

function immediateCommand(
  kind: 'agree' | 'aside' | 'split' | 'resolve',
  key: string,
  label: Command['label'] = `choice.${kind}`,
): Command {
  return {
    id: `review.${kind}`,
    label,
    keys: [key],
    when: () => isAllowed({ kind }),
    perform: () => recordDecision({ kind }),
  };
}

/** Identifies what a reason would be given for: the slide's item, or the one problem or question of it that is shown. */
function questionOnScreen(kind: KindWithReason): string | undefined {
  const item = currentItem();
  if (item && kind === 'answer') return openQuestions(currentProject(), item.id)[0]?.id;
  return item && kind === 'waive' ? findingOf(currentProject(), item)?.key : item?.id;
}

function commandWithReason(kind: KindWithReason, key: string): Command {
  return {
    id: `review.${kind}`,
    label: `choice.${kind}`,
    keys: [key],
    when: () => isAllowed({ kind, reason: '' }),
    async perform() {
      const asked = questionOnScreen(kind);
      const find = (): true | undefined =>
        (questionOnScreen(kind) === asked && isAllowed({ kind, reason: '' })) || undefined;
      const choice = await openLiveDialog<true, ReviewChoice>(
        { find, gone: message('files.gone.decision') },
        (_, close) => <ReasonDialog kind={kind} close={close} />,
      );
      if (choice) recordDecision(choice);
    },
  };
}

function agreeLabel(t: Translator): string {
  const card = currentAnalysis().cards.get(currentItem()?.id ?? '');
  const project = currentProject();
  const suggestion = card && isUnplaced(project, card.requirement) && suggestionFor(project, card)?.target;
  return suggestion ? t('choice.agree-to', targetLabel(project, suggestion)) : t('choice.agree');
}

function bestFix(): Fix | undefined {
  const item = currentItem();
  const finding = item && findingOf(currentProject(), item);
  return finding && fixesFor(currentProject(), finding)[0];
}

function uncontestedCount(): number {
  const classId = currentClassId();
  return classId === undefined ? 0 : uncontestedCards(currentProject(), classId).length;
}

/** In the order of the presenter's buttons. */
export const DECISION_COMMANDS: readonly Command[] = [
  immediateCommand('agree', 'A', agreeLabel),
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
      if (fix) recordDecision({ kind: 'fix', fix });
    },
  },
  immediateCommand('resolve', 'V'),
  immediateCommand('split', 'S'),
  commandWithReason('waive', 'W'),
  commandWithReason('dispute', 'D'),
  commandWithReason('defer', 'L'),
  commandWithReason('ask', 'Q'),
  commandWithReason('answer', 'R'),
  commandWithReason('note', 'N'),
  immediateCommand('aside', 'X'),
  {
    id: 'review.agree-rest',
    label: (t) =>
      uncontestedCount() > 0 ? t('choice.agree-rest.count', { count: uncontestedCount() }) : t('choice.agree-rest'),
    keys: ['C'],
    when: () => uncontestedCount() > 0,
    perform: agreeRestOfClass,
  },
];

const numberKeys = Array.from({ length: 9 }, (_, index): Command => {
  const target = (): ProjectClass | undefined => keyedOnSlide()[index];
  const choice = (): ReviewChoice => ({ kind: 'move', classId: target()?.id ?? '' });
  return {
    id: `review.move-${index + 1}`,
    label: (t) => t('choice.move', { name: target()?.name ?? '' }),
    keys: [String(index + 1)],
    when: () => target() !== undefined && isAllowed(choice()),
    perform: () => recordDecision(choice()),
  };
});

export const MOVE_COMMANDS: readonly Command[] = [
  ...numberKeys,
  {
    id: 'review.move-search',
    label: 'choice.move-search',
    keys: ['P'],
    when: () => currentProject().requirements.has(currentItem()?.id ?? ''),
    async perform() {
      const id = currentItem()?.id ?? '';
      const chosen = await (await import('../cards/place-dialog')).askForClass([id], { onAnyMap: true });
      if (chosen && currentItem()?.id === id) placeOnSlide(chosen.id);
    },
  },
];

type KindWithReason = Extract<ReviewChoice, { reason: string }>['kind'];

function ReasonDialog({ kind, close }: { kind: KindWithReason; close(choice?: ReviewChoice): void }): ReactNode {
  const t = useT();
  const list = useId();
  const project = useProject();
  const [reason, setReason] = useState('');
  const [owner, setOwner] = useState('');
  const owners = new Set([...(activeReview(project)?.attendees ?? []), ...assigneesOf(project)]);
  const isComplete = (kind === 'defer' ? owner : reason).trim() !== '';
  return (
    <Dialog
      title={t(`choice.${kind}`).replace('…', '')}
      size="medium"
      onSubmit={() => close({ kind, reason: reason.trim(), owner: owner.trim() })}
      actions={
        <>
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          <Button type="submit" look="primary" disabled={!isComplete}>
            {t('choice.record')}
          </Button>
        </>
      }
    >
      <div className={styles.reason}>
        {kind === 'defer' && (
          <Field label={t('choice.owner')}>
            <Input list={list} value={owner} onChange={({ target }) => setOwner(target.value)} />
            <datalist id={list}>
              {[...owners].map((each) => (
                <option key={each} value={each} />
              ))}
            </datalist>
          </Field>
        )}
        <Field label={t(`choice.${kind}.prompt`)}>
          <Input value={reason} onChange={({ target }) => setReason(target.value)} />
        </Field>
      </div>
    </Dialog>
  );
}

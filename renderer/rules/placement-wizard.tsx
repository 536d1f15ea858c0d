import { Signpost } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { classByAnswers, nextQuestion, placeByAnswers } from '../../core/actions/answer-needs';
import { purposeOf } from '../../core/project/classes';
import type { Assessment } from '../../core/rules/finding';
import type { DecidingNeed } from '../../core/rules/possibilities';
import { decide, isOneClass } from '../../core/unreal/decision-tree';
import type { PlainId } from '../../messages/translator';
import { ABOUTS, AUDIENCES, CHANGERS, DURATIONS, KINDS, type Needs } from '../../schemas/needs';
import { editAndSelectNext } from '../cards/card-actions';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { selectedCards } from '../store/selection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { cardSubject, openLiveDialog } from '../ui/live-dialog';
import { Chip, ClassName } from '../ui/marks';
import { Hint, Key } from '../ui/section';
import styles from './rules.module.css';

interface WizardChoice {
  readonly value: Needs[DecidingNeed];
  readonly label: PlainId;
  /** What the answer means, with examples. */
  readonly hint: PlainId;
}

const yesOrNo = (name: 'walks' | 'reconnect' | 'ai'): WizardChoice[] => [
  { value: true, label: 'needs.yes', hint: `walk.${name}.yes` },
  { value: false, label: 'needs.no', hint: `walk.${name}.no` },
];

const CHOICES: Readonly<Record<DecidingNeed, readonly WizardChoice[]>> = {
  kind: KINDS.map((value) => ({ value, label: `need.kind.${value}`, hint: `walk.kind.${value}` })),
  about: ABOUTS.map((value) => ({ value, label: `need.about.${value}`, hint: `walk.about.${value}` })),
  seenBy: AUDIENCES.map((value) => ({ value, label: `need.seenBy.${value}`, hint: `walk.seenBy.${value}` })),
  lasts: DURATIONS.map((value) => ({ value, label: `need.lasts.${value}`, hint: `walk.lasts.${value}` })),
  changedBy: CHANGERS.map((value) => ({ value, label: `need.changedBy.${value}`, hint: `walk.changedBy.${value}` })),
  walks: yesOrNo('walks'),
  reconnect: yesOrNo('reconnect'),
  ai: yesOrNo('ai'),
};

/** Asks questions about the selected card until its class is known, then places it there. */
export async function openPlacementWizard(): Promise<void> {
  const [id] = selectedCards();
  if (id === undefined) return;
  const answers = await openLiveDialog<Assessment, Needs>(cardSubject(id), (card, close) => (
    <PlacementWizard card={card} close={close} />
  ));
  if (answers) editAndSelectNext(placeByAnswers(currentProject(), id, answers));
}

export function PlacementWizardButton({ card: { sure, requirement } }: { card: Assessment }): ReactNode {
  const t = useT();
  if (sure || requirement.skip) return null;
  return (
    <Button icon={Signpost} onClick={openPlacementWizard}>
      {t('walk.start')}
      <Key>W</Key>
    </Button>
  );
}

function PlacementWizard({ card, close }: { card: Assessment; close(answers: Needs): void }): ReactNode {
  const t = useT();
  const game = useProject((project) => project.game);
  /** The answers after each question, so that Back can undo the last one. */
  const [history, setHistory] = useState<readonly Needs[]>([]);
  const answers = history.at(-1) ?? {};
  const question = nextQuestion(answers, card.needs, game);
  const { best, path } = decide(answers, game);
  const actions = (
    <>
      <Button disabled={history.length === 0} onClick={() => setHistory(history.slice(0, -1))}>
        {t('walk.back')}
      </Button>
      {!question && best && (
        <Button look="primary" autoFocus onClick={() => close(answers)}>
          {best === 'split' ? t('split.command') : t('fix.place', { best })}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t('walk.title', { id: card.requirement.id })} actions={actions}>
      <blockquote className={styles.subject}>{card.requirement.text}</blockquote>
      {question ? (
        <WizardQuestion
          key={question}
          question={question}
          suggested={card.needs[question]}
          onAnswer={(value) => setHistory([...history, { ...answers, [question]: value }])}
        />
      ) : (
        <div className={styles.outcome} role="status">
          <Hint>{path.map((step) => t(`step.${step}`)).join(' → ')}</Hint>
          {isOneClass(best) ? (
            <>
              <h3>
                {t('walk.belongs')} <ClassName base={best} />
              </h3>
              <DestinationPurpose id={card.requirement.id} answers={answers} />
            </>
          ) : (
            <>
              <h3>{t('walk.split')}</h3>
              <p>{t('walk.split.hint')}</p>
            </>
          )}
        </div>
      )}
    </Dialog>
  );
}

function DestinationPurpose({ id, answers }: { id: string; answers: Needs }): ReactNode {
  const t = useT();
  const project = useProject();
  const destination = useMemo(() => classByAnswers(project, id, answers), [project, id, answers]);
  return destination && <p>{purposeOf(destination, t)}</p>;
}

interface WizardQuestionProps {
  readonly question: DecidingNeed;
  readonly suggested: WizardChoice['value'];
  onAnswer(value: WizardChoice['value']): void;
}

const ARROWS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** A number key picks an answer. The focus starts on the suggested answer, so Enter accepts it. */
function WizardQuestion({ question, suggested, onAnswer }: WizardQuestionProps): ReactNode {
  const t = useT();
  const group = useRef<HTMLFieldSetElement>(null);
  const choices = CHOICES[question];
  const first = Math.max(
    0,
    choices.findIndex(({ value }) => value === suggested),
  );
  useEffect(() => group.current?.querySelectorAll('button')[first]?.focus(), [first]);

  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const numbered = choices[Number(event.key) - 1];
    const step = ARROWS[event.key];
    if (numbered) onAnswer(numbered.value);
    else if (step) group.current?.querySelectorAll('button')[(index + step + choices.length) % choices.length]?.focus();
    if (numbered || step) event.preventDefault();
  };
  return (
    <fieldset ref={group} className={styles.question}>
      <legend>{t(`need.${question}`)}</legend>
      {choices.map(({ value, label, hint }, index) => (
        <button
          key={label}
          type="button"
          onClick={() => onAnswer(value)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          <Key>{index + 1}</Key>
          <strong>{t(label)}</strong>
          <span>{t(hint)}</span>
          {value === suggested && <Chip dashed>{t('walk.suggested')}</Chip>}
        </button>
      ))}
    </fieldset>
  );
}

import { Signpost } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { decide, isOneClass } from '../../core/framework/tree';
import type { Assessment } from '../../core/judge/analysis';
import { nextQuestion } from '../../core/judge/next-question';
import { placeByAnswers } from '../../core/judge/place-by-answers';
import type { Needs } from '../../schemas/needs';
import { sendSelection } from '../cards/card-actions';
import { currentAnalysis } from '../store/analysis';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { selectedCards } from '../store/selection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ClassName } from '../ui/marks';
import { Hint, Key } from '../ui/section';
import styles from './rules.module.css';
import { WalkQuestion } from './walk-question';

/** Asks questions about the selected card until its class is known, then places it there. */
export async function startWalk(): Promise<void> {
  const card = currentAnalysis().cards.get(selectedCards()[0] ?? '');
  const answers = card && (await openDialog<Needs>((close) => <WalkDialog card={card} close={close} />));
  if (answers) sendSelection(() => placeByAnswers(currentProject(), card.requirement.id, answers));
}

export function WalkButton({ card: { sure, requirement } }: { card: Assessment }): ReactNode {
  const t = useT();
  if (sure || requirement.skip) return null;
  return (
    <Button icon={Signpost} onClick={startWalk}>
      {t('walk.start')}
      <Key>W</Key>
    </Button>
  );
}

function WalkDialog({ card, close }: { card: Assessment; close(answers: Needs): void }): ReactNode {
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
        <WalkQuestion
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
              <p>{t(`base.${best}.summary`)}</p>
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

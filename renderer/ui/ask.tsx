import type { ReactNode } from 'react';
import type { Message, PlainId } from '../../messages/translator';
import { openDialog } from '../store/dialogs';
import { currentT, useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from './button';
import { Dialog } from './dialog';

interface AnswerButton<Answer> {
  readonly answer: Answer;
  readonly label: PlainId;
  readonly look?: 'primary' | 'danger';
}

/** A function is called again whenever the project changes, for a text that counts or names its parts. */
type QuestionText = Message | (() => Message);

function Explanation({ text }: { text: QuestionText }): ReactNode {
  const t = useT();
  return <p>{useProject(() => t(typeof text === 'function' ? text() : text))}</p>;
}

/** Asks a question with Cancel and a button for each answer. The focus starts on the primary button, or on Cancel. */
export function ask<const Answer>(
  title: Message,
  text: QuestionText,
  choices: readonly AnswerButton<Answer>[],
): Promise<Answer | undefined> {
  const t = currentT();
  return openDialog<Answer>((close) => {
    const buttons = choices.map(({ answer, label, look }) => (
      <Button key={label} look={look} autoFocus={look === 'primary'} onClick={() => close(answer)}>
        {t(label)}
      </Button>
    ));
    const cancel = <Button onClick={() => close()}>{t('app.cancel')}</Button>;
    return (
      <Dialog
        title={t(title)}
        actions={
          <>
            {cancel}
            {buttons}
          </>
        }
      >
        <Explanation text={text} />
      </Dialog>
    );
  });
}

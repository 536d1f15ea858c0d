import type { Message, PlainId } from '../../messages/translator';
import { openDialog } from '../store/dialogs';
import { currentT } from '../store/preferences';
import { Button } from './button';
import { Dialog } from './dialog';

interface AnswerButton<Answer> {
  readonly answer: Answer;
  readonly label: PlainId;
  readonly look?: 'primary' | 'danger';
}

/** Asks a question with Cancel and a button for each answer. The focus starts on the primary button, or on Cancel. */
export function ask<const Answer>(
  title: Message,
  text: Message,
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
        <p>{t(text)}</p>
      </Dialog>
    );
  });
}

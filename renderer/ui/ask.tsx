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

interface ChoicePrompt<Answer> {
  readonly title: Message;
  readonly detail: Message;
  /** Put the safe or default choice last. */
  readonly choices: readonly { readonly answer: Answer; readonly label: Message; readonly danger?: boolean }[];
}

/** Asks a question with a button for each answer. Cancel returns `undefined`. */
export function choose<const Answer extends string>({
  title,
  detail,
  choices,
}: ChoicePrompt<Answer>): Promise<Answer | undefined> {
  const t = currentT();
  return openDialog<Answer>((close) => (
    <Dialog
      title={t(title)}
      actions={
        <>
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          {choices.map(({ answer, label, danger }, index) => {
            const isUsual = index === choices.length - 1 && !danger;
            const look = isUsual ? 'primary' : danger ? 'danger' : 'plain';
            return (
              <Button key={answer} look={look} autoFocus={isUsual} onClick={() => close(answer)}>
                {t(label)}
              </Button>
            );
          })}
        </>
      }
    >
      <p>{t(detail)}</p>
    </Dialog>
  ));
}

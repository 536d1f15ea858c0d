import type { Message } from '../../messages/translator';
import { openDialog } from '../store/dialogs';
import { currentT } from '../store/preferences';
import { Button } from './button';
import { Dialog } from './dialog';

interface Question<Answer> {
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
}: Question<Answer>): Promise<Answer | undefined> {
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

import { type ReactNode, useState } from 'react';
import { type Answer, readAnswer } from '../../core/assistant/read-answer';
import type { Message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { TextArea } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import styles from './assistant.module.css';

interface Props {
  readonly label: string;
  /** Why the last answer, though it could be read, does not fit the project. */
  readonly refusal?: Message;
  onAnswer(answer: Answer): void;
}

/** What is pasted is read at once. What is typed waits for the button, since half of it would pass for a cut-off answer. */
export function AnswerField({ label, refusal, onAnswer }: Props): ReactNode {
  const t = useT();
  const [text, setText] = useState('');
  const [error, setError] = useState<Message>();
  const read = (given: string): void => {
    try {
      onAnswer(readAnswer(given));
      setText('');
    } catch (thrown) {
      if (!(thrown instanceof UserError)) throw thrown;
      setError(thrown.reason);
    }
  };
  const shown = error ?? refusal;
  return (
    <div className={styles.answer}>
      <TextArea
        className={styles.text}
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={({ target: { value }, nativeEvent }) => {
          setText(value);
          setError(undefined);
          if (nativeEvent instanceof InputEvent && nativeEvent.inputType === 'insertFromPaste') read(value);
        }}
      />
      {shown && (
        <p role="alert">
          <ToneIcon tone="error" label="" /> {t(shown)}
        </p>
      )}
      {text !== '' && !error && <Button onClick={() => read(text)}>{t('assistant.read')}</Button>}
    </div>
  );
}

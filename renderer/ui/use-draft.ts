import { type ChangeEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { isComposing } from '../commands/keys';
import { abandon } from '../store/project';

type Field = HTMLInputElement | HTMLTextAreaElement;

export interface DraftOptions {
  readonly value: string;
  /** Hand `gesture` to `edit`, so that one stay in the field is one undo step. */
  onCommit(value: string, gesture: object): void;
  /** Also commits at each key, so that what depends on the text keeps up. */
  readonly live?: boolean;
  /** After Enter or Escape. */
  onDone?(): void;
}

interface DraftProps {
  readonly value: string;
  onChange(event: ChangeEvent<Field>): void;
  onBlur(): void;
  onKeyDown(event: KeyboardEvent<Field>): void;
}

/** Only the field with the focus can hold a draft. */
let commitPending: (() => void) | undefined;

export function commitDraft(): void {
  const commit = commitPending;
  commitPending = undefined;
  commit?.();
}

/** A field's text until Enter, a command or leaving it commits the text. Escape takes it back. */
export function useDraft({ value, onCommit, live, onDone }: DraftOptions): DraftProps {
  const [draft, setDraft] = useState<string>();
  const gesture = useRef({});
  useEffect(() => commitDraft, []);

  const finish = (): void => {
    commitDraft();
    setDraft(undefined);
    gesture.current = {};
  };

  return {
    value: draft ?? value,
    onChange({ target, nativeEvent }) {
      const typed = target.value;
      setDraft(typed);
      commitPending = () => onCommit(typed, gesture.current);
      const isMidWord = nativeEvent instanceof InputEvent && nativeEvent.isComposing;
      if (live && !isMidWord) commitDraft();
    },
    onBlur: finish,
    onKeyDown(event) {
      const isEnter = event.key === 'Enter' && !event.shiftKey;
      if (isComposing(event.nativeEvent) || !(isEnter || event.key === 'Escape')) return;
      if (isEnter) {
        if (event.currentTarget instanceof HTMLTextAreaElement) event.preventDefault();
      } else {
        commitPending = undefined;
        abandon(gesture.current);
      }
      finish();
      onDone?.();
    },
  };
}

import { type ChangeEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { isComposing } from '../commands/keys';
import { abandon, useProjectStore } from '../store/project';

type TextControl = HTMLInputElement | HTMLTextAreaElement;

export interface DraftOptions {
  readonly value: string;
  /** Pass `gesture` to `edit`, so that everything typed before leaving the field is one undo step. */
  onCommit(value: string, gesture: object): void;
  /** Commits on every keystroke too, so that whatever depends on the text stays current. */
  readonly live?: boolean;
  /** Called after Enter or Escape. */
  onDone?(): void;
}

interface DraftProps {
  readonly value: string;
  onChange(event: ChangeEvent<TextControl>): void;
  onBlur(): void;
  onKeyDown(event: KeyboardEvent<TextControl>): void;
}

/** Only the field with the focus can hold a draft. */
let commitPending: (() => void) | undefined;

export function commitDraft(): void {
  const commit = commitPending;
  commitPending = undefined;
  commit?.();
}

/** Holds a field's text until Enter, a command or a blur commits it. Escape reverts it. */
export function useDraft({ value, onCommit, live, onDone }: DraftOptions): DraftProps {
  const [draft, setDraft] = useState<string>();
  const gesture = useRef({});
  useEffect(() => commitDraft, []);
  // A draft is committed before a reload. If it stayed on show, the next key would write it over the file's newer text.
  useEffect(
    () => useProjectStore.subscribe(({ reloads }, before) => reloads !== before.reloads && setDraft(undefined)),
    [],
  );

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
      const isImeComposing = nativeEvent instanceof InputEvent && nativeEvent.isComposing;
      if (live && !isImeComposing) commitDraft();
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

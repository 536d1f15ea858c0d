import { ChevronLeft, Sparkles, Undo2 } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { type ReactNode, type RefObject, useContext, useEffect, useRef } from 'react';
import type { Edit } from '../../schemas/edit';
import { own } from '../../schemas/json';
import { isComposing, isTyping, matchesKeys } from '../commands/keys';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Dismiss } from '../ui/dialog';
import { Hint, Key } from '../ui/section';
import styles from './walkthrough.module.css';

export const STAGES = ['game', 'classes', 'sections', 'implied'] as const;
export type Stage = (typeof STAGES)[number];

/** Where the walkthrough stands, and the ways to move in it. */
export interface Frame {
  readonly stage: Stage;
  /** Which section it is, and of how many. */
  readonly progress?: { readonly at: number; readonly count: number };
  /** Makes an undo step that returns to this step of the walkthrough. */
  edit(edits: readonly Edit[]): boolean;
  skip(): void;
  back?(): void;
  undo?(): void;
}

export interface StepProps {
  readonly frame: Frame;
  /** Applies the step as one undo step, and goes on. */
  onAccept(edits: readonly Edit[]): void;
}

interface Props extends Frame {
  readonly accept: string;
  /** What takes the keys at first, if not the button that accepts. */
  readonly focus?: RefObject<HTMLElement | null>;
  readonly children: ReactNode;
  onAccept(): void;
}

/** The stages above a step, and below it the buttons that accept, skip and undo. */
export function StepFrame({ stage, progress, skip, back, undo, accept, focus, onAccept, children }: Props): ReactNode {
  const t = useT();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => (focus?.current ?? button.current)?.focus(), [focus]);
  const dismiss = useContext(Dismiss);
  const askInstead = (): void => {
    // An assistant cannot name the game, so what stands on this step is kept.
    if (stage === 'game') onAccept();
    dismiss();
    runCommand('assistant.ask');
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, nativeEvent, currentTarget, defaultPrevented } = event;
    // A dialog that the step opens is its child for React, though not in the page.
    if (defaultPrevented || isComposing(nativeEvent) || !(target instanceof Element) || !currentTarget.contains(target))
      return;
    const moves = { ArrowRight: skip, ArrowLeft: back };
    const isFree = !isTyping(target) && !target.matches('select, [role="radio"], [type="radio"]');
    const move = matchesKeys(nativeEvent, 'Mod+Z') ? undo : own(moves, key);
    const action = key === 'Enter' && !target.matches('button') ? onAccept : isFree ? move : undefined;
    if (typeof action !== 'function') return;
    event.preventDefault();
    action();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only takes the keys that its controls leave
    <div className={styles.frame} onKeyDown={onKeyDown}>
      <ol className={styles.stages}>
        {STAGES.map((each) => (
          <li key={each} aria-current={each === stage ? 'step' : undefined}>
            {t(`walkthrough.stage.${each}`)}
            {each === stage && progress && ` ${progress.at} / ${progress.count}`}
          </li>
        ))}
      </ol>
      {children}
      <footer>
        <Button icon={ChevronLeft} disabled={!back} onClick={back}>
          {t('walkthrough.back')}
        </Button>
        <Button icon={Undo2} disabled={!undo} onClick={undo}>
          {t('app.undo')}
        </Button>
        <Hint>{t('walkthrough.leave')}</Hint>
        {stage !== 'sections' && (
          <Button icon={Sparkles} onClick={askInstead}>
            {t('assistant.ask')}
          </Button>
        )}
        <Button onClick={skip}>
          {t('walkthrough.skip')} <Key>→</Key>
        </Button>
        <Button ref={button} look="primary" onClick={onAccept}>
          {accept} <Key>Enter</Key>
        </Button>
      </footer>
    </div>
  );
}

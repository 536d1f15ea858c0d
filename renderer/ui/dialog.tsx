import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { createContext, type ReactNode, useContext, useState } from 'react';
import { isComposing } from '../commands/keys';
import { useT } from '../store/preferences';
import { useProjectStore } from '../store/project';
import { IconButton } from './button';
import styles from './dialog.module.css';
import { ToneIcon } from './marks';

export const Dismiss = createContext(() => {});

interface Props {
  readonly title: string;
  /** A `large` dialog has a fixed height and no padding, and its child fills it. */
  readonly size?: 'small' | 'medium' | 'large';
  /** The buttons, with the main one last. A `type="submit"` button calls `onSubmit`, as does Enter in a field. */
  readonly actions?: ReactNode;
  onSubmit?(): void;
  readonly children: ReactNode;
}

/** Show it with `openDialog`. The focus starts on the control with `autoFocus`, or else on the first control. */
export function Dialog({ title, size = 'small', actions, onSubmit, children }: Props): ReactNode {
  const t = useT();
  const dismiss = useContext(Dismiss);
  const [opener] = useState(document.activeElement);
  const reloads = useProjectStore((state) => state.reloads);
  const [reloadsAtFirst] = useState(reloads);
  return (
    <Radix.Root open onOpenChange={dismiss}>
      <Radix.Portal>
        <Radix.Overlay className={styles.scrim} />
        <Radix.Content
          className={clsx(styles.dialog, styles[size])}
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()}
          onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
          onCloseAutoFocus={() =>
            document.activeElement === document.body && opener instanceof HTMLElement && opener.focus()
          }
        >
          <form
            onSubmit={(event) => {
              event.preventDefault();
              onSubmit?.();
            }}
          >
            <Radix.Title className={styles.title}>{title}</Radix.Title>
            {reloads !== reloadsAtFirst && (
              <p key={reloads} className={styles.reloaded} role="alert">
                <ToneIcon tone="warning" /> {t('files.reloaded.in-dialog')}
              </p>
            )}
            <div className={styles.body}>{children}</div>
            {actions && <div className={styles.actions}>{actions}</div>}
          </form>
          <IconButton className={styles.close} icon={X} label={t('app.close')} onClick={dismiss} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

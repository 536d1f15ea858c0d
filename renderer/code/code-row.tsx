import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Place } from '../../core/code/scan';
import { type Tone, ToneIcon } from '../ui/marks';
import styles from './code.module.css';
import { useCode } from './scanned';

interface Props {
  /** The row's key in its list. */
  readonly row: string;
  readonly tone?: Tone;
  readonly toneLabel?: string;
  readonly title: ReactNode;
  /** Secondary lines shown under the title. */
  readonly details: readonly (string | undefined)[];
  readonly place?: Place;
  /** The rule id, if the row shows a finding. */
  readonly finding?: string;
  onSelect?(): void;
  readonly children?: ReactNode;
}

/** A row on any page of the Code view. Clicking it shows the source at its location. */
export function CodeRow({
  row,
  tone,
  toneLabel,
  title,
  details,
  place,
  finding,
  onSelect,
  children,
}: Props): ReactNode {
  const isShown = useCode(({ shown }) => shown?.row === row);
  const select = (): void => {
    useCode.setState({ shown: place && { row, place } });
    onSelect?.();
  };
  const content = (
    <>
      <span>{title}</span>
      {place && <code title={place.file}>{`${place.file.split('/').at(-1)}:${place.line}`}</code>}
      {details.map((detail) => detail && <small key={detail}>{detail}</small>)}
    </>
  );
  return (
    <div data-finding={finding} className={clsx(styles.row, isShown && styles.shown)}>
      {tone && <ToneIcon tone={tone} label={toneLabel} />}
      <div>
        {place || onSelect ? (
          <button type="button" className={styles.text} aria-current={isShown} onClick={select}>
            {content}
          </button>
        ) : (
          <div className={styles.text}>{content}</div>
        )}
        {children}
      </div>
    </div>
  );
}
